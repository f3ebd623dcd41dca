// Compiles a change of one spot's stake, for betting.ts: applies the table's limits and the rail, and updates the books
// and the theo. It mirrors `Betting` in ../session/betting.ts, and `RatedBooks.staked`.

import { MemoryCell } from "../../../lib/wasm/cells.ts";
import { type Code, f64x2, i32, i64, larger, select, smaller } from "../../../lib/wasm/instructions.ts";
import { Body, type FunctionCall, type Jump, type Local } from "../../../lib/wasm/program.ts";
import type { ActiveSpot } from "../session/layout.ts";
import type { Shortfall } from "../session/state.ts";
import { PER_CENT } from "../simulation/theo.ts";
import { Amounts } from "./amounts.ts";
import { bitOf, FALLBACK } from "./cells.ts";
import { Context } from "./context.ts";
import { inSteps, pairOf, stepsIn, ZERO } from "./money.ts";
import { Prices } from "./prices.ts";

export class Staking {
  /**
   * The slow path: takes the cents asked for, applies the limits, and stakes. Returns whether the rail covered the bet.
   */
  readonly reach: FunctionCall;
  /** The stake that was wanted, after the limits, if the rail did not cover it. */
  readonly wanted: MemoryCell;
  readonly #context: Context;
  readonly #amounts: Amounts;
  readonly #index: number;
  readonly #spot: ActiveSpot;
  readonly #prices: Prices;

  constructor(context: Context, amounts: Amounts, index: number) {
    const {
      lowestRail,
      state: { net, table },
    } = context.cells;
    const hasRail = context.layout.plan.bankroll < Infinity;
    this.#context = context;
    this.#amounts = amounts;
    this.#index = index;
    this.#spot = context.layout.spots[index];
    this.#prices = context.dealer.spots[index].prices;
    this.wanted = new MemoryCell(context.program, "i64");

    this.reach = context.define(["i64"], (f, asked) => {
      const wanted = this.#withinLimits(f, asked, amounts.limit(f, this.#spot));
      const from = f.let("i64", table.stakes[index].value);
      const to = hasRail ? this.#covered(f, from, wanted) : wanted;
      f.block((done) => {
        f.block((tooLarge) => {
          tooLarge(i64.gt(to, i64.constant(context.mostStake)));
          done(i64.eq(to, from));
          this.#stake(f, from, to, this.#onTableWith(f, from, to));
          if (hasRail)
            lowestRail.set(f, smaller(lowestRail.value, f.let("i64", i64.sub(net.value, table.onTable.value))));
          done();
        });
        context.mark(f, 0, FALLBACK);
      });
      return i64.eq(to, wanted);
    });
  }

  /** The inline fast path, for a stake within the limits and the rail whose theo is cached. Others run `otherwise`. */
  changeFast(f: Body, to: Code, otherwise: () => void): void {
    const { layout, cells, mostStake } = this.#context;
    const { net, table } = cells.state;
    const { min, fee } = this.#spot;
    if (fee) return otherwise();
    const from = f.let("i64", table.stakes[this.#index].value);
    const limit = this.#amounts.limit(f, this.#spot);
    f.block((done) => {
      f.block((slowPath) => {
        slowPath(i64.gtUnsigned(to, i64.constant(mostStake)));
        if (limit) slowPath(i64.gt(to, limit));
        // Above 0, but below the minimum.
        if (min > 1) slowPath(i64.gtUnsigned(i64.constant(min - 1), i64.sub(to, i64.constant(1))));
        const onTable = this.#onTableWith(f, from, to);
        if (layout.plan.bankroll < Infinity) slowPath(i64.lt(i64.sub(net.value, onTable), cells.lowestRail.value));
        this.#stake(f, from, to, onTable, slowPath);
        done();
      });
      otherwise();
    });
  }

  #withinLimits(f: Body, asked: Local, limit: Code | undefined): Local {
    const { bet, min } = this.#spot;
    const wanted = f.let("i64", larger(asked, ZERO));
    const cutIf = (condition: Code, why: Shortfall, to: Code): void =>
      f.if(condition, () => {
        this.#context.mark(f, bet, bitOf(why));
        f.set(wanted, to);
      });
    if (limit) cutIf(i64.gt(wanted, limit), "above the limit", limit);
    if (min > 0) cutIf(i32.and(i64.gt(wanted, ZERO), i64.lt(wanted, i64.constant(min))), "below the minimum", ZERO);
    return wanted;
  }

  /** The stake that the rail lets the player get to. */
  #covered(f: Body, from: Local, wanted: Local): Local {
    const context = this.#context;
    const { allIn } = context.layout.plan;
    const { net, table } = context.cells.state;
    const costOf = (stake: Code): Code => i64.add(stake, this.#prices.fee(f, stake) ?? ZERO);
    const rail = i64.add(context.cells.funds.value, i64.sub(net.value, table.onTable.value));
    const funds = f.let("i64", i64.add(rail, costOf(from)));
    const [most, to] = [f.let("i64", smaller(wanted, funds)), f.let("i64", wanted)];
    if (this.#spot.fee) context.fallBackIf(f, i64.gt(most, i64.constant(context.mostStake)));

    f.if(this.#spot.fee ? i32.or(i64.gt(wanted, funds), i64.gt(costOf(most), funds)) : i64.gt(wanted, funds), () => {
      this.wanted.set(f, wanted);
      if (!allIn) return f.set(to, from);
      // The binary search of `mostCovered`, for a stake with a commission.
      f.if(i64.gt(costOf(most), funds), () => {
        const covered = f.let("i64", ZERO);
        f.while(i64.gt(i64.sub(most, covered), i64.constant(1)), () => {
          const middle = f.let("i64", stepsIn(i64.add(covered, most), [1, 2], 1));
          f.if(
            i64.gt(costOf(middle), funds),
            () => f.set(most, middle),
            () => f.set(covered, middle),
          );
        });
        f.set(most, covered);
      });
      f.set(most, inSteps(most, context.layout.plan.table.stakeStep));
      f.set(to, select(most, from, i64.ge(most, i64.constant(this.#spot.min))));
    });
    return to;
  }

  #onTableWith(f: Body, from: Local, to: Code): Local {
    return f.let("i64", i64.add(this.#context.cells.state.table.onTable.value, i64.sub(to, from)));
  }

  /**
   * Sets the stake. If its theo is not cached and `unrated` is given, jumps there before changing anything that counts.
   */
  #stake(f: Body, from: Local, to: Code, total: Local, unrated?: Jump): void {
    const [context, index] = [this.#context, this.#index];
    const { bet, contract, counts } = this.#spot;
    const { state, played, expected } = context.cells;
    const { stakes, onTable, memories } = state.table;
    if (contract) {
      const sums = expected.bets[bet];
      sums.add(f, context.rating(f, index, to, unrated));
      f.if(i64.ne(from, ZERO), () => sums.set(f, f64x2.sub(sums.value, context.rating(f, index, from))));
    } else context.rateAhead(f, index, to, unrated);
    stakes[index].set(f, to);
    onTable.set(f, total);

    const [refund, fee] = [from, to].map((stake) => this.#prices.fee(f, stake));
    if (refund && fee) {
      const gain = f.let("i64", i64.sub(refund, fee));
      const pair = f.vector(pairOf(f, gain, ZERO));
      state.net.add(f, gain);
      state.table.shooterNet?.add(f, gain);
      played.bets[bet].word().add(f, gain);
      expected.bets[bet].add(f, f64x2.mul(pair, f.doubles(PER_CENT)));
    }
    if (counts.length > 0) f.if(i64.eqz(from), () => context.tell(f, counts, "made"));
    const memory = memories[index];
    memory?.set(f, select(0, memory.value, i64.eqz(to)));
  }
}
