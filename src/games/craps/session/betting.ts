// The pure step before a roll: goes through the strategy's rules, and changes the stakes to what they ask for.

import { GameFault } from "../../../lib/base/errors.ts";
import { LIMITS } from "../../../lib/base/limits.ts";
import { oddsStake } from "../rules/bets.ts";
import type { ActiveSpot, Layout, ReadyRule } from "./layout.ts";
import { copyOf, type Ledger, setMemory, type State } from "./state.ts";

export interface Placed {
  state: State;
  /** With at least this much money, on the rail and the table together, the rail does not limit the betting. */
  need: number;
  /** Nothing is on the table, and the rail covers none of the bets asked for, or no bet at all. */
  ruined: boolean;
}

export function checkMoney(cents: number): void {
  if (!(Math.abs(cents) < LIMITS.cents)) {
    throw new GameFault(
      "the money passed the limit of 2^53 cents (about $90 trillion); set a smaller bankroll or table.max",
    );
  }
}

/** The most that the table takes on a spot. */
export function limitOn({ plan: { table } }: Layout, { backs }: ActiveSpot, { stakes, point }: State): number {
  if (!backs) return table.max;
  return oddsStake(stakes[backs.spot], table.odds, backs.number ?? point, backs.dont, table.stakeStep);
}

/** The largest stake, up to `wanted`, that these funds cover with its commission. */
function mostCovered({ fee }: ActiveSpot, wanted: number, funds: number): number {
  let [covered, most] = [0, Math.min(wanted, funds)];
  if (!fee || most + fee(most) <= funds) return most;
  while (most - covered > 1) {
    const middle = Math.floor((covered + most) / 2);
    if (middle + fee(middle) > funds) most = middle;
    else covered = middle;
  }
  return covered;
}

export class Betting {
  readonly state: State;
  need = 0;
  refused = false;
  readonly #layout: Layout;
  readonly #ledger: Ledger | undefined;
  readonly #bankroll: number;
  readonly #netBefore: number;
  /** Bets that the rail could not cover in their turn. Later rules may yet take money down for them. */
  #waiting: [index: number, wanted: number][] | undefined;

  constructor(layout: Layout, before: State, ledger: Ledger | undefined, bankroll: number) {
    this.state = copyOf(before);
    this.#layout = layout;
    this.#ledger = ledger;
    this.#bankroll = bankroll;
    this.#netBefore = before.net;
  }

  stake(index: number, to: number): void {
    const { state } = this;
    const from = state.stakes[index];
    if (to === from) return;
    const spot = this.#layout.spots[index];
    checkMoney(to);
    const fee = spot.fee ? spot.fee(to) - spot.fee(from) : 0;
    state.stakes[index] = to;
    state.onTable += to - from;
    state.net -= fee;
    state.shooterNet -= fee;
    this.need = Math.max(this.need, state.onTable + this.#netBefore - state.net);
    if (from === 0) this.#layout.tell(state, spot.counts, "made");
    this.#ledger?.staked(index, from, to, fee, state);
    if (to === 0) setMemory(state, index, 0);
  }

  follow(rule: ReadyRule, index: number): void {
    const { state } = this;
    const spot = this.#layout.spots[index];
    this.#ledger?.ruled?.(index, rule.line);
    const works = typeof rule.working === "function" ? rule.working(state) : (rule.working ?? !spot.offOnComeOut);
    const working = works === 0 || works === false ? 0 : 1;
    if (state.working[index] !== working) state.working = state.working.with(index, working);
    if (spot.maker !== undefined) state.counts[spot.maker] = rule.line;

    const asked = rule.amount(state, spot);
    if (Number.isNaN(asked)) throw new GameFault(`the amount for ${spot.name} is not a number`);
    const limit = limitOn(this.#layout, spot, state);
    let wanted = Math.max(0, Math.min(asked, limit));
    if (asked > limit) this.#ledger?.fellShort(index, asked, "above the limit");
    if (wanted > 0 && wanted < spot.min) {
      this.#ledger?.fellShort(index, asked, "below the minimum");
      wanted = 0;
    }
    if (this.#reach(index, wanted)) return;
    this.#waiting ??= [];
    this.#waiting.push([index, wanted]);
  }

  finish(): void {
    if (!this.#waiting) return;
    for (const [index, wanted] of this.#waiting) {
      if (this.#reach(index, wanted)) continue;
      this.refused = true;
      const allIn = this.#layout.plan.allIn && this.state.stakes[index] > 0;
      this.#ledger?.fellShort(index, wanted, allIn ? "all in" : "not covered");
    }
  }

  /**
   * Sets the wanted stake, and returns true, if the rail covers it. If not, an all-in player bets what the rail covers.
   */
  #reach(index: number, wanted: number): boolean {
    const { state } = this;
    const from = state.stakes[index];
    if (wanted <= from || this.#bankroll === Infinity) {
      this.stake(index, wanted);
      return true;
    }
    const spot = this.#layout.spots[index];
    const most = mostCovered(spot, wanted, this.#bankroll + state.net - state.onTable + from + (spot.fee?.(from) ?? 0));
    const { allIn, table } = this.#layout.plan;
    const whole = most - (most % table.stakeStep);
    if (most === wanted || (allIn && whole >= spot.min)) this.stake(index, whole);
    return most === wanted;
  }
}

export function placeBets(layout: Layout, before: State, ledger?: Ledger, bankroll = layout.plan.bankroll): Placed {
  const betting = new Betting(layout, before, ledger, bankroll);
  const { state } = betting;
  const { rules, spots } = layout;
  for (const { spot, odds, line, holds } of layout.takeDowns) {
    if (before.stakes[spot] === 0 || !holds(before)) continue;
    for (const own of odds >= 0 ? [odds, spot] : [spot]) {
      ledger?.ruled?.(own, line);
      betting.stake(own, 0);
    }
  }
  let claimed: boolean[] | undefined;
  for (let order = 0; order < rules.length; order++) {
    const rule = rules[order];
    let holds: boolean | undefined;
    for (const index of rule.spots) {
      const spot = spots[index];
      if (claimed?.[index] || (spot.contract && state.stakes[index] > 0) || !spot.isOpen(state)) continue;
      holds ??= !rule.when || rule.when(state) !== 0;
      if (holds) betting.follow(rule, index);
      if (spot.lastRule === order) {
        if (!holds) betting.stake(index, 0);
      } else if (holds) {
        claimed ??= spots.map(() => false);
        claimed[index] = true;
      }
    }
  }
  betting.finish();
  if (state.onTable > 0) return { state, need: betting.need, ruined: false };
  // An amount such as min(rail, 25) falls to 0 with the rail. No bet is then refused, yet the player is ruined.
  const { leastBet } = layout;
  const need = Math.max(betting.need, leastBet + before.net - state.net);
  return { state, need, ruined: betting.refused || bankroll + state.net < leastBet };
}

/** When the player stops, every bet comes down except the contracts and their odds. */
export function takeDown(layout: Layout, before: State, ledger?: Ledger): State {
  const betting = new Betting(layout, before, ledger, Infinity);
  layout.spots.forEach(({ contract, backs }, index) => {
    if (!contract && !backs) betting.stake(index, 0);
  });
  return betting.state;
}
