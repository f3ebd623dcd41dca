// "Theo", as casinos rate a player: each wager's expected result, added up as it is committed. Whatever the stop rule,
// its mean is that of the net (by the optional stopping theorem), and it has none of the luck of winning and losing.

import { sum } from "../../../base/lists.ts";
import { Books } from "./books.ts";
import { type Fate, fatesInLife, fatesOnRoll } from "./fates.ts";
import type { Layout } from "./layout.ts";
import { type RollsAt, rollsAt } from "./rolling.ts";
import { isOff, type State } from "./state.ts";

/** Theo is counted in whole millionths of a cent, so that it adds up alike in any order. */
export const PER_CENT = 1e6;

/** Past this many, the ratings remembered for one stand are forgotten. */
const MOST_STAKES = 4096;

interface Rating {
  net: number;
  wagered: number;
}

/** Rates a contract over the rest of its life, and any other bet over the next roll. */
export class Rater {
  readonly #layout: Layout;
  readonly #rolls: RollsAt;
  /** By spot; then by memory and point. */
  readonly #known: Map<number, { fates: Fate[]; byStake: Map<number, Rating> }>[];

  constructor(layout: Layout) {
    this.#layout = layout;
    this.#rolls = rollsAt(layout);
    this.#known = layout.spots.map(() => new Map());
  }

  rate(spot: number, stake: number, { point, memories }: State): Rating {
    const stand = 16 * memories[spot] + point;
    let known = this.#known[spot].get(stand);
    if (!known) {
      const fatesOf = this.#layout.spots[spot].contract ? fatesInLife : fatesOnRoll;
      known = {
        fates: fatesOf(this.#layout, this.#rolls, { spot, point, memory: memories[spot] }),
        byStake: new Map(),
      };
      this.#known[spot].set(stand, known);
    }
    const { fates, byStake } = known;
    let rating = byStake.get(stake);
    if (!rating) {
      const expected = (value: (fate: Fate) => number): number =>
        Math.round(sum(fates.map((fate) => fate.chance * value(fate))) * PER_CENT) + 0;
      rating = { net: expected(({ net }) => net(stake)), wagered: expected(() => stake) };
      if (byStake.size === MOST_STAKES) byStake.clear();
      byStake.set(stake, rating);
    }
    return rating;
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
    if (from > 0) this.#add(bet, this.#rater.rate(spot, from, state), -1);
    if (to > 0) this.#add(bet, this.#rater.rate(spot, to, state), 1);
  }

  rolling(state: State): void {
    const { stakes, onTable, net } = state;
    this.needed = Math.max(this.needed, onTable - net);
    for (let spot = 0; spot < stakes.length; spot++) {
      if (stakes[spot] === 0) continue;
      const { bet, contract } = this.layout.spots[spot];
      if (!contract && !isOff(state, spot)) this.#add(bet, this.#rater.rate(spot, stakes[spot], state), 1);
    }
  }

  #add(bet: number, { net, wagered }: Rating, sign: number): void {
    this.expectedNet[bet] += sign * net;
    this.expectedWagered[bet] += sign * wagered;
  }
}
