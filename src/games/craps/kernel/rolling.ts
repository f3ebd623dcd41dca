// The compiled roll step: `rollDice` of ../session/rolling.ts for one strategy, with `RatedBooks.rolling`.
// It adds the theo, has settling.ts settle each spot, and then updates the puck, counts, moves and variables.

import { copy } from "../../../lib/wasm/cells.ts";
import { type Code, f64x2, i32, i32x4, i64, larger, v128 } from "../../../lib/wasm/instructions.ts";
import { Body, type FunctionCall } from "../../../lib/wasm/program.ts";
import { OFF } from "../rules/pass-line.ts";
import { canBeUp } from "../rules/spot.ts";
import type { Count } from "../strategy/names.ts";
import { Amounts } from "./amounts.ts";
import { stateCells } from "./cells.ts";
import { Context } from "./context.ts";
import { CALL } from "./dealer.ts";
import type { Case } from "./effect-table.ts";
import { asDouble, ZERO } from "./money.ts";
import { KernelMover } from "./moves.ts";
import { RollTotals, Settling } from "./settling.ts";

export class Rolling {
  /** Takes the two values from `Dealer.lookUp`, and leaves the roll's tick in `cells.played.tick`. */
  readonly rollDice: FunctionCall;
  readonly #context: Context;

  constructor(context: Context, amounts: Amounts) {
    const { program, layout, dealer, cells } = context;
    const { table, net } = cells.state;
    const { shooterNet, peak } = table;
    this.#context = context;
    const movers = layout.rules.flatMap((rule) => (rule.mover ? [new KernelMover(context, rule, rule.mover)] : []));
    const settlings = layout.spots.map((_, index) => new Settling(context, index, movers));
    const before = stateCells(program, layout);

    this.rollDice = context.define(2, (f, word, inCase) => {
      const point = f.let("i32", table.point.value);
      const called = (byte: number): Code => i32.load8(word, dealer.calls + byte);
      if (movers.some(({ looksBack }) => looksBack)) copy(f, before.address, cells.state.address, before.size);
      this.#forget(f, "roll", ZERO);
      const netBefore = f.let("i64", net.value);
      const settleAll = (on: Case) => (): void =>
        context.forEach(f, [on], (body) => {
          const rollTotals = new RollTotals(body, cells.state);
          for (const spot of settlings) spot.settle(body, on, rollTotals);
          rollTotals.close();
        });
      const play = (cases: Case[]) => (): void => {
        this.#rate(f, cases[0].isComeOut);
        f.switch(inCase, cases.map(settleAll));
      };
      f.if(point, play(dealer.cases.onPoint), play(dealer.cases.comeOut));
      shooterNet?.add(f, i64.sub(net.value, netBefore));
      peak?.set(f, larger(peak.value, net.value));
      if (peak) context.trace.add(f, () => [peak.value]);
      table.point.set(f, called(CALL.point));
      cells.played.tick.set(f, i64.load(i32.shl(word, 1), dealer.ticks));

      const heard = [called(CALL.total), i32.eq(point, called(CALL.total)), called(CALL.sevenOut)].map((own) =>
        asDouble(f, i64.from(own)),
      );
      layout.counts.forEach(({ afterRoll }, index) => {
        if (afterRoll) table.counts[index].set(f, context.evaluate(f, afterRoll, table.counts[index].value, ...heard));
      });
      context.forEach(f, movers, (body, mover) => mover.afterRoll(body, amounts, before));
      if (movers.length > 0)
        f.if(called(CALL.sevenOut), () => context.forEach(f, movers, (body, mover) => mover.afterSevenOut(body)));
      const sameShooter = f.let("i64", i64.from(i32.sub(called(CALL.sevenOut), 1)));
      shooterNet?.set(f, i64.and(shooterNet.value, sameShooter));
      this.#forget(f, "shooter", sameShooter);
      f.if(i32.eqz(table.stopped.value), () =>
        context.forEach(f, layout.plan.strategy.vars, (body, { next }, index) => {
          if (!next) return;
          context.traceReadsIn(body, next.tree);
          table.vars[index].set(body, context.value(body, next.tree));
          if (index === layout.phaseBeginsVariable)
            body.if(v128.any(table.vars[index].value), () => this.#forgetPhase(body));
        }),
      );
      return 0;
    });
  }

  /** `RatedBooks.rolling`, compiled: adds one roll's theo for each working bet that is not a contract. */
  #rate(f: Body, isComeOut: boolean): void {
    const context = this.#context;
    const { layout, dealer, cells } = context;
    for (const [bet, sums] of cells.expected.bets.entries()) {
      const ratings = layout.spots.flatMap((spot, index) => {
        const works = isComeOut ? context.works(index) : 1;
        if (spot.bet !== bet || spot.contract || works === 0 || (isComeOut && !canBeUp(spot, OFF))) return [];
        const ahead = cells.ratings[index].at(isComeOut ? -1 : 0)?.value ?? [];
        const rating = dealer.spots[index].prices.isRatedAfresh
          ? context.rating(f, index, f.let("i64", cells.state.table.stakes[index].value))
          : ahead;
        return [works === 1 ? rating : v128.and(rating, i32x4.splat(i32.sub(0, works)))];
      });
      if (ratings.length > 0)
        sums.add(
          f,
          ratings.reduce((a, b) => f64x2.add(a, b)),
        );
    }
  }

  #forgetPhase(f: Body): void {
    const { layout, cells } = this.#context;
    for (const [index, count] of cells.state.table.counts.entries())
      if (layout.counts[index].phased) count.word().set(f, ZERO);
  }

  /** Zeroes the counts that last until `over` ends, unless the mask `kept` is all ones. */
  #forget(f: Body, over: Count["lasts"], kept: Code): void {
    const { layout, cells } = this.#context;
    for (const [index, count] of cells.state.table.counts.entries())
      if (layout.counts[index].lasts === over) count.word().set(f, i64.and(count.word().value, kept));
  }
}
