// Compiles one spot's payouts, commission and theo (its rating): `priced`, `netAt` and `Rater.rate`.
// settling.ts uses the payouts, staking.ts the commission, and staking.ts and rolling.ts the theo.

import { groupBy, unique } from "../../../lib/base/lists.ts";
import { type Code, f64x2, i32, i64, larger, type Operand, select } from "../../../lib/wasm/instructions.ts";
import { Body, type Jump, Program } from "../../../lib/wasm/program.ts";
import { Cache } from "../../../lib/wasm/tables.ts";
import { POINT_ROWS, statesOf } from "../rules/bet-states.ts";
import type { Ratio } from "../rules/options.ts";
import { OFF, POINTS } from "../rules/pass-line.ts";
import { canBeUp, pointsOpenTo, type Spot } from "../rules/spot.ts";
import { Layout } from "../session/layout.ts";
import { byRatio, type BetState } from "../session/bet-outcomes.ts";
import { PER_CENT, Rater } from "../simulation/theo.ts";
import { pairOf, rounded, stepsIn, stepsInStake, ZERO } from "./money.ts";

/** A spot caches the theo of 2,048 stakes, since a stake that follows the rail ranges over thousands of cents. */
const RATING_BITS = 11;

/** Swaps row 0 with the row at which most bets are rated, so that the usual cache key is just the stake. */
const usualFirst = (row: Code): Code => i32.xor(row, POINTS[0]);

export class Prices {
  /** All the ways in which the bet can be decided, in the order of `byRatio`. */
  readonly ratios: Ratio[];
  /** Whether the bet's theo over one roll depends on the table's point. */
  readonly readsPoint: boolean;
  /** Whether the bet's theo can change while it is up, other than by the puck going on or off. */
  readonly isRatedAfresh: boolean;
  readonly #spot: Spot;
  readonly #chip: number;
  /** Keyed by the stake, with the row for the bet's memory and the point in the high word. */
  readonly #ratings: Cache;

  constructor(program: Program, layout: Layout, rater: Rater, index: number, memories: number[], ratios: Ratio[]) {
    const { chip, crapless } = layout.plan.table;
    const spot = layout.offered[index];
    this.#spot = spot;
    this.#chip = chip;
    const betStates = statesToRate(layout, index, memories).map((betState) => ({
      ...betState,
      outcomes: rater.outcomesAt(betState),
    }));
    const all = [...ratios, ...betStates.flatMap(({ outcomes }) => outcomes.map(({ ratio }) => ratio))];
    this.ratios = [...groupBy(all, (ratio) => ratio.join()).values()].map(([ratio]) => ratio).sort(byRatio);
    this.readsPoint = !spot.contract && statesOf(spot, crapless).reads.point;
    // A bet that is never up on a come-out sees only one point, since a come-out lies between any two points.
    this.isRatedAfresh = !spot.contract && (memories.length > 1 || (this.readsPoint && canBeUp(spot, OFF)));

    const chances = new Float64Array(
      unique(betStates.map(({ memory }) => memory)).length * POINT_ROWS * this.ratios.length,
    );
    for (const { memory, point, outcomes } of betStates) {
      const row = (memories.indexOf(memory) * POINT_ROWS + point) * this.ratios.length;
      for (const { ratio, chance } of outcomes) chances[row + this.indexOf(ratio)] = chance;
    }
    const chancesAt = program.data(chances);
    this.#ratings = new Cache(program, RATING_BITS, (f, key) => {
      const stake = f.let("i64", i64.from(i64.low(key)));
      const row = f.let("i32", i32.mul(usualFirst(i64.low(i64.shr(key, i64.constant(32)))), 8 * this.ratios.length));
      const parts = this.nets(f, stake).map((net, at) =>
        f64x2.mul(f64x2.loadSplat(row, chancesAt + 8 * at), pairOf(f, net, stake)),
      );
      const total = parts.length > 0 ? parts.reduce((a, b) => f64x2.add(a, b)) : f.doubles(0);
      return rounded(f, f64x2.mul(total, f.doubles(PER_CENT)));
    });
  }

  indexOf(ratio: Ratio): number {
    return this.ratios.findIndex((own) => byRatio(own, ratio) === 0);
  }

  /** The commission paid when the bet is made; undefined if there is none. */
  fee(f: Body, stake: Code): Code | undefined {
    return this.#spot.fee && this.#owed(f, stake);
  }

  /** The stake's net at each of `ratios`. */
  nets(f: Body, stake: Code): Code[] {
    const owed = this.#spot.fee ? ZERO : this.#owed(f, stake);
    return this.ratios.map((ratio) =>
      ratio[0] > 0
        ? i64.sub(this.#inChips(stepsInStake(stake, ratio, this.#chip)), owed)
        : i64.mul(stake, i64.constant(ratio[0])),
    );
  }

  /** A stake's theo, as the pair (net, wagered). `memory` is an index. A cache miss jumps to `unknown`, if given. */
  rating(f: Body, stake: Code, point: Operand, memory: Operand = 0, unknown?: Jump): Code {
    const row = f.let("i32", usualFirst(i32.add(i32.mul(memory, POINT_ROWS), point)));
    const key = f.let("i64", i64.add(stake, i64.mul(i64.from(row), i64.constant(2 ** 32))));
    return this.#ratings.get(f, key, i32.add(i64.low(stake), row), unknown);
  }

  #inChips(count: Code): Code {
    return i64.mul(count, i64.constant(this.#chip));
  }

  /** `commissionOn`, compiled. */
  #owed(f: Body, stake: Code): Code {
    const { commission, pays = [1, 1] } = this.#spot;
    if (!commission) return ZERO;
    const chip = this.#chip;
    const cents = f.let("i64", commission.of === "win" ? this.#inChips(stepsIn(stake, pays, chip)) : stake);
    const millionths = Math.round(commission.rate * 1e6);
    const chips =
      commission.round === "nearest"
        ? stepsIn(stepsIn(cents, [2 * millionths, 1e6], chip), [1, 2], 1, "up")
        : stepsIn(cents, [millionths, 1e6], chip, commission.round);
    const owed = larger(f.let("i64", this.#inChips(chips)), i64.constant(commission.least));
    return f.let("i64", select(ZERO, owed, i64.eqz(cents)));
  }
}

/** The bet states that need a theo. Rating a contract is slow, so only where it can be made or taken down. */
function statesToRate(layout: Layout, spot: number, memories: readonly number[]): BetState[] {
  const { plan, spots, takeDowns } = layout;
  const { contract } = spots[spot];
  const takeDown = takeDowns.some((own) => own.spot === spot);
  const points = contract && !takeDown ? pointsOpenTo(spots[spot], plan.table.crapless) : layout.statesOf(spot).points;
  return (contract && !takeDown ? [0] : memories).flatMap((memory) => points.map((point) => ({ spot, point, memory })));
}
