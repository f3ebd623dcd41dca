// Theo, as casinos rate a player: the sum of each wager's expected result, added when the wager is committed. Under any
// stop rule its mean equals the mean net (optional stopping theorem), without the luck of wins and losses.

import { sum } from "../../../lib/base/lists.ts";
import type { Ratio } from "../rules/options.ts";
import { Books } from "../session/books.ts";
import type { Layout } from "../session/layout.ts";
import { type RollsAt, rollsAt } from "../session/rolling.ts";
import { isOff, type State } from "../session/state.ts";
import { type BetOutcome, outcomesOverLife, outcomesOnRoll, netAt, type BetState } from "../session/bet-outcomes.ts";

/** Theo is counted in whole millionths of a cent, so that it adds up alike in any order. */
export const PER_CENT = 1e6;

/** The cache of ratings for one bet state is cleared when it holds this many stakes. */
const MOST_STAKES = 4096;

/** The theo of one stake: its expected net and expected amount wagered, in millionths of a cent. */
interface Rating {
  net: number;
  wagered: number;
}

interface Known {
  outcomes: BetOutcome[];
  byStake: Map<number, Rating>;
}

/** Rates a contract over the rest of its life, and any other bet over the next roll. */
export class Rater {
  readonly #layout: Layout;
  readonly #rolls: RollsAt;
  readonly #ignoresPoint: boolean[];
  /** By spot; then by memory and point. */
  readonly #known: Map<number, Known>[];

  constructor(layout: Layout) {
    this.#layout = layout;
    this.#rolls = rollsAt(layout);
    this.#ignoresPoint = layout.spots.map((_, spot) => layout.ignoresPoint(spot));
    this.#known = layout.spots.map(() => new Map());
  }

  outcomesAt(betState: BetState): BetOutcome[] {
    return this.#at(betState).outcomes;
  }

  rate(betState: BetState, stake: number): Rating {
    const { outcomes, byStake } = this.#at(betState);
    let rating = byStake.get(stake);
    if (!rating) {
      const spot = this.#layout.spots[betState.spot];
      const expected = (value: (ratio: Ratio) => number): number =>
        Math.round(sum(outcomes.map(({ chance, ratio }) => chance * value(ratio))) * PER_CENT) + 0;
      rating = { net: expected((ratio) => netAt(spot, stake, ratio)), wagered: expected(() => stake) };
      if (byStake.size === MOST_STAKES) byStake.clear();
      byStake.set(stake, rating);
    }
    return rating;
  }

  #at(betState: BetState): Known {
    const key = 16 * betState.memory + (this.#ignoresPoint[betState.spot] ? 0 : betState.point);
    let known = this.#known[betState.spot].get(key);
    if (!known) {
      const outcomesFrom = this.#layout.spots[betState.spot].contract ? outcomesOverLife : outcomesOnRoll;
      known = { outcomes: outcomesFrom(this.#layout, this.#rolls, betState), byStake: new Map() };
      this.#known[betState.spot].set(key, known);
    }
    return known;
  }
}

/** Books that keep each bet's theo too, and the bankroll that the bets call for. */
export class RatedBooks extends Books {
  readonly expectedNet: number[];
  readonly expectedWagered: number[];
  /** The most that has been off the rail at a roll, in cents. */
  needed: number;
  readonly #rater: Rater;

  constructor(layout: Layout, rater: Rater, from?: RatedBooks) {
    super(layout, from);
    this.#rater = rater;
    this.expectedNet = from ? from.expectedNet.slice() : layout.bets.map(() => 0);
    this.expectedWagered = from ? from.expectedWagered.slice() : layout.bets.map(() => 0);
    this.needed = from?.needed ?? 0;
  }

  override staked(spot: number, from: number, to: number, fee: number, state: State): void {
    super.staked(spot, from, to, fee, state);
    const { bet, contract } = this.layout.spots[spot];
    this.expectedNet[bet] -= fee * PER_CENT;
    if (!contract) return;
    if (from > 0) this.#rate(spot, from, state, -1);
    if (to > 0) this.#rate(spot, to, state, 1);
  }

  rolling(state: State): void {
    const { stakes, onTable, net } = state;
    this.needed = Math.max(this.needed, onTable - net);
    for (let spot = 0; spot < stakes.length; spot++) {
      if (stakes[spot] === 0) continue;
      if (!this.layout.spots[spot].contract && !isOff(state, spot)) this.#rate(spot, stakes[spot], state, 1);
    }
  }

  #rate(spot: number, stake: number, { point, memories }: State, sign: number): void {
    const { bet } = this.layout.spots[spot];
    const { net, wagered } = this.#rater.rate({ spot, point, memory: memories[spot] }, stake);
    this.expectedNet[bet] += sign * net;
    this.expectedWagered[bet] += sign * wagered;
  }
}
