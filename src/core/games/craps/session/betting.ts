// The pure step before a roll: the player goes through the rules and moves the table toward them.
import { GameFault } from "../../../base/failures.ts";
import { LIMITS } from "../../../base/limits.ts";
import { OFF } from "../rules.ts";
import { oddsStake } from "../table/bets.ts";
import type { ActiveSpot, Layout, ReadyRule } from "./layout.ts";
import { copyOf, type Ledger, type State } from "./state.ts";

export interface Placed {
  state: State;
  /** With at least this much, on the rail and the table together, the rail makes no difference. */
  need: number;
  /** Nothing is on the table, and the rail covers none of the bets asked for, or no bet at all. */
  ruined: boolean;
}

export function checkMoney(cents: number): void {
  if (!(Math.abs(cents) < LIMITS.cents)) {
    throw new GameFault("the money passed the limit of 2^53 cents (about $90 trillion); set a bankroll or table.max");
  }
}

function isOpen({ opens, contract, backs }: ActiveSpot, spot: number, state: State): boolean {
  if (contract && state.stakes[spot] > 0) return false;
  if (backs) return state.stakes[backs.place] > 0 && (backs.number ?? state.point) !== OFF;
  if (opens === "come-out") return state.point === OFF;
  if (opens === "point on") return state.point !== OFF;
  if (opens === "new shooter") return state.shooterRolls === 0;
  return opens === "always" || state.totals === 0;
}

class Betting {
  readonly state: State;
  need = 0;
  refused = false;
  readonly #layout: Layout;
  readonly #ledger: Ledger | undefined;
  readonly #bankroll: number;
  readonly #netBefore: number;
  /** Bets that the rail could not cover in their turn. Later rules may yet take money down for them. */
  #waiting: [spot: number, wanted: number][] | undefined;

  constructor(layout: Layout, before: State, ledger: Ledger | undefined, bankroll: number) {
    this.state = copyOf(before);
    this.#layout = layout;
    this.#ledger = ledger;
    this.#bankroll = bankroll;
    this.#netBefore = before.net;
  }

  stake(spot: number, to: number): void {
    const { state } = this;
    const from = state.stakes[spot];
    if (to === from) return;
    const place = this.#layout.places[spot];
    checkMoney(to);
    const fee = place.fee ? place.fee(to) - place.fee(from) : 0;
    state.stakes[spot] = to;
    state.onTable += to - from;
    state.net -= fee;
    state.shooterNet -= fee;
    this.need = Math.max(this.need, state.onTable + this.#netBefore - state.net);
    if (from === 0)
      for (const watch of place.watches) if (this.#layout.watches[watch].kind === "made") state.counts[watch]++;
    this.#ledger?.staked(spot, from, to, fee);
  }

  follow(rule: ReadyRule, spot: number): void {
    const { state } = this;
    const place = this.#layout.places[spot];
    const { table } = this.#layout.plan;
    const working = (rule.working ?? !place.offOnComeOut) ? 1 : 0;
    if (state.working[spot] !== working) state.working = state.working.with(spot, working);

    const asked = rule.amount(state, place);
    if (Number.isNaN(asked)) throw new GameFault(`the amount for ${place.name} is not a number`);
    const { backs } = place;
    const limit = backs
      ? oddsStake(state.stakes[backs.place], table.odds, backs.number ?? state.point, backs.dont)
      : table.max;
    let wanted = Math.max(0, Math.min(asked, limit));
    if (asked > limit) this.#ledger?.fellShort(spot, asked, "above the limit");
    if (wanted > 0 && wanted < place.min) {
      this.#ledger?.fellShort(spot, asked, "below the minimum");
      wanted = 0;
    }
    if (this.#reach(spot, wanted)) return;
    this.#waiting ??= [];
    this.#waiting.push([spot, wanted]);
  }

  finish(): void {
    if (!this.#waiting) return;
    for (const [spot, wanted] of this.#waiting) {
      if (this.#reach(spot, wanted)) continue;
      this.refused = true;
      const allIn = this.#layout.plan.allIn && this.state.stakes[spot] > 0;
      this.#ledger?.fellShort(spot, wanted, allIn ? "all in" : "not covered");
    }
  }

  /** Gets to the wanted stake if the rail covers it. If not, an all-in player gets as near as it does. */
  #reach(spot: number, wanted: number): boolean {
    const { state } = this;
    const from = state.stakes[spot];
    if (wanted <= from || this.#bankroll === Infinity) {
      this.stake(spot, wanted);
      return true;
    }
    const { fee, min } = this.#layout.places[spot];
    const funds = this.#bankroll + state.net - state.onTable + from + (fee?.(from) ?? 0);
    let most = Math.min(wanted, funds);
    if (fee && most + fee(most) > funds) {
      let covered = from;
      while (most - covered > 1) {
        const middle = Math.floor((covered + most) / 2);
        if (middle + fee(middle) > funds) most = middle;
        else covered = middle;
      }
      most = covered;
    }
    if (most === wanted || (this.#layout.plan.allIn && most >= min)) this.stake(spot, most);
    return most === wanted;
  }
}

export function placeBets(layout: Layout, before: State, ledger?: Ledger, bankroll = layout.plan.bankroll): Placed {
  const betting = new Betting(layout, before, ledger, bankroll);
  const { state } = betting;
  const { rules, places } = layout;
  let claimed: boolean[] | undefined;
  for (let index = 0; index < rules.length; index++) {
    const rule = rules[index];
    let holds: boolean | undefined;
    for (const spot of rule.places) {
      const place = places[spot];
      if (claimed?.[spot] || !isOpen(place, spot, state)) continue;
      holds ??= !rule.when || rule.when(state) !== 0;
      if (holds) betting.follow(rule, spot);
      if (place.lastRule === index) {
        if (!holds) betting.stake(spot, 0);
      } else if (holds) {
        claimed ??= places.map(() => false);
        claimed[spot] = true;
      }
    }
  }
  betting.finish();
  if (state.onTable > 0) return { state, need: betting.need, ruined: false };
  // An amount such as min(rail, 25) falls to 0 with the rail, so no bet is refused, and yet none can follow.
  const { leastBet } = layout;
  const need = Math.max(betting.need, leastBet + before.net - state.net);
  return { state, need, ruined: betting.refused || bankroll + state.net < leastBet };
}

/** What a player who stops does: all comes down but the contracts and their odds. */
export function takeDown(layout: Layout, before: State, ledger?: Ledger): State {
  const betting = new Betting(layout, before, ledger, Infinity);
  layout.places.forEach(({ contract, backs }, spot) => {
    if (!contract && !backs) betting.stake(spot, 0);
  });
  return betting.state;
}
