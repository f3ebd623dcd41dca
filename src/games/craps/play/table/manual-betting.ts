// Bets that a person makes by hand. They obey the same rules as a strategy's bets, and a refusal gives the reason.

import { statesOf } from "../../rules/bet-states.ts";
import type { Opening } from "../../rules/options.ts";
import { OFF } from "../../rules/pass-line.ts";
import { canBeUp } from "../../rules/spot.ts";
import { Betting, limitOn } from "../../session/betting.ts";
import type { Layout } from "../../session/layout.ts";
import type { State } from "../../session/state.ts";
import { Journal, type JournalEntry } from "../journal.ts";
import { railOf } from "../session.ts";

/** Money is in cents. */
export type Refusal = { bet: string } & (
  | { why: "closed"; opens: Opening }
  | { why: "contract"; mayGo: "up" | "down" | undefined }
  | { why: "above the limit"; wanted: number; most: number }
  | { why: "below the minimum"; wanted: number; least: number }
  | { why: "not whole chips"; wanted: number; step: number }
  | { why: "not covered"; needed: number; rail: number }
  | { why: "no faces" }
  | { why: "nothing there" }
);

/** Whether the player can call this bet on or off for the come-out. */
export function canBeCalled({ spots }: Layout, spot: number): boolean {
  return !spots[spot].contract && canBeUp(spots[spot], OFF);
}

export class ManualBetting {
  table: State;
  readonly #layout: Layout;
  readonly #journal: Journal;
  readonly #stakesAfterRoll: readonly number[];
  readonly #hasFaces: boolean;

  /** `stakesAfterRoll` is what the last roll left on each spot. A contract bet locks only once it has seen a roll. */
  constructor(layout: Layout, table: State, stakesAfterRoll: readonly number[], hasFaces: boolean) {
    this.table = table;
    this.#layout = layout;
    this.#journal = new Journal(layout, 0);
    this.#stakesAfterRoll = stakesAfterRoll;
    this.#hasFaces = hasFaces;
  }

  /** The journal's entries since the last call. */
  take(): JournalEntry[] {
    return this.#journal.take();
  }

  isLocked(spot: number): boolean {
    return this.#layout.spots[spot].contract && this.#stakesAfterRoll[spot] > 0 && this.table.stakes[spot] > 0;
  }

  /** Sets the stake on a spot to `to` cents; or returns a refusal, and changes nothing. */
  stake(spot: number, to: number): Refusal | undefined {
    const refusal = this.#whyNot(spot, to);
    if (refusal) return refusal;
    const layout = this.#layout;
    const betting = new Betting(layout, this.table, this.#journal, layout.plan.bankroll);
    betting.stake(spot, to);
    const odds = this.#oddsBehind(spot);
    if (odds >= 0 && this.table.stakes[odds] > 0)
      betting.stake(odds, Math.min(this.table.stakes[odds], limitOn(layout, layout.spots[odds], betting.state)));
    this.table = betting.state;
    return undefined;
  }

  /** Lowers a stake by `cents`. A remainder below the minimum comes off too. */
  takeOff(spot: number, cents: number): Refusal | undefined {
    const left = this.table.stakes[spot] - cents;
    return this.stake(spot, left < this.#layout.spots[spot].min ? 0 : left);
  }

  /** Raises each spot to its entry in `stakes`, skipping locked contract bets. Returns the refusals. */
  raiseTo(stakes: readonly number[]): Refusal[] {
    const isShort = (stake: number, spot: number): boolean => stake > this.table.stakes[spot] && !this.isLocked(spot);
    return stakes.flatMap((stake, spot) => (isShort(stake, spot) && this.stake(spot, stake)) || []);
  }

  /** Takes down all but the locked contract bets. A don't bet with a point stays too, as it is then the favourite. */
  clear(): undefined {
    this.table.stakes.forEach((stake, spot) => {
      if (stake > 0 && !this.isLocked(spot)) this.stake(spot, 0);
    });
  }

  /** A line bet with a point may change only in the house's favour: a pass bet up, and a don't bet down. */
  allowedChange(spot: number): "up" | "down" | undefined {
    const backs = this.#layout.spots[this.#oddsBehind(spot)]?.backs;
    return backs && (backs.dont ? "down" : "up");
  }

  #oddsBehind(spot: number): number {
    return this.#layout.spots.findIndex(({ backs }) => backs?.spot === spot);
  }

  #whyNot(index: number, to: number): Refusal | undefined {
    const [layout, { table }] = [this.#layout, this];
    const spot = layout.spots[index];
    const [bet, from] = [spot.name, table.stakes[index]];
    if (to === from) return to === 0 ? { bet, why: "nothing there" } : undefined;
    const [isLocked, mayGo] = [this.isLocked(index), this.allowedChange(index)];
    if (isLocked && mayGo !== (to > from ? "up" : "down")) return { bet, why: "contract", mayGo };
    if (to === 0) return undefined;
    if (!isLocked && !spot.isOpen(table)) return { bet, why: "closed", opens: spot.opens };
    if (!this.#canBeSettled(index)) return { bet, why: "no faces" };
    const most = limitOn(layout, spot, table);
    if (to > most) return { bet, why: "above the limit", wanted: to, most };
    if (to < spot.min) return { bet, why: "below the minimum", wanted: to, least: spot.min };
    const step = layout.plan.table.stakeStep;
    if (to % step !== 0) return { bet, why: "not whole chips", wanted: to, step };
    const [needed, rail] = [to - from + (spot.fee ? spot.fee(to) - spot.fee(from) : 0), railOf(layout.plan, table)];
    return needed > rail ? { bet, why: "not covered", needed, rail } : undefined;
  }

  /** A log of totals may still mark its hard ways. `checkFaces` has already verified that for the strategy's bets. */
  #canBeSettled(index: number): boolean {
    const { offered, plan } = this.#layout;
    if (this.#hasFaces || !statesOf(offered[index], plan.table.crapless).reads.faces) return true;
    return this.#layout.betsNeedingFaces.includes(offered[index].bet);
  }
}
