// Compiles `ReadyRule.amount` and `limitOn` for betting.ts: the stake that a rule asks for, and the limit on it.
// An amount in dollars is a constant if possible, or else a fraction (shares.ts), or else a double (formulas.ts).

import { groupBy, times } from "../../../lib/base/lists.ts";
import type { Expression } from "../../../lib/expression/tree.ts";
import { type Code, f64x2, i32, i64, larger, select, smaller } from "../../../lib/wasm/instructions.ts";
import { Body } from "../../../lib/wasm/program.ts";
import { levelsOf } from "../optimal/goal.ts";
import { POINT_ROWS } from "../rules/bet-states.ts";
import { oddsRatio } from "../rules/bets.ts";
import type { OddsMultiple, Ratio } from "../rules/options.ts";
import { OFF, pointsAt } from "../rules/pass-line.ts";
import { oddsStep, properStakes } from "../rules/proper.ts";
import type { ActiveSpot, ReadyRule } from "../session/layout.ts";
import { AFRESH } from "../session/moves.ts";
import type { State } from "../session/state.ts";
import { stakeRounderOf, type Rule } from "../strategy/plan.ts";
import { Context } from "./context.ts";
import { KernelFormulas } from "./formulas.ts";
import { asDouble, asWhole, BEYOND_ALL, chosen, inSteps, rounded, stepsIn, ZERO } from "./money.ts";
import { isMonotonic, readsNet } from "./net-trace.ts";
import type { StateView } from "./readings.ts";
import { Shares } from "./shares.ts";

export class Amounts {
  readonly shares: Shares;
  readonly #context: Context;
  readonly #formulas: KernelFormulas;

  constructor(context: Context) {
    this.#context = context;
    this.#formulas = new KernelFormulas(context);
    this.shares = new Shares(context, this.#formulas);
  }

  asked(f: Body, rule: ReadyRule, spot: ActiveSpot, view: StateView = this.#context.cells): Code {
    if (!rule.mover) return this.unmoved(f, rule, spot, view);
    const next = f.let("i64", view.state.table.counts[rule.mover.next].word().value);
    const [isAfresh, cents] = [
      i64.eq(next, i64.constant(AFRESH)),
      f.let("i64", rule.mover.canComeDown ? larger(next, ZERO) : next),
    ];
    const unmoved = (): Code => this.unmoved(f, rule, spot, view);
    if (this.isSafe(rule)) f.set(cents, select(unmoved(), cents, isAfresh));
    else f.if(isAfresh, () => f.set(cents, unmoved()));
    return cents;
  }

  /** Whether the rule's amount is cheap and cannot fault, and so may be computed even when it is not needed. */
  isSafe({ written }: ReadyRule): boolean {
    return written.rungs.every((rung) => rung.kind !== "dollars" || this.#isCheap(rung.dollars.tree, written));
  }

  /** Whether the rule's amount is always a multiple of the line bet that its odds back. */
  isMultiple({ written, mover }: ReadyRule): boolean {
    return !mover && written.rungs.every(({ kind }) => kind === "times" || kind === "multiple");
  }

  #isCheap(tree: Expression, rule: Rule): boolean {
    const { readings, cells } = this.#context;
    if (tree.kind !== "if") return this.#fixed(tree, rule) !== undefined;
    const isQuick = readings.quickTest(tree.condition, rule, cells) !== undefined;
    return isQuick && this.#isCheap(tree.yes, rule) && this.#isCheap(tree.no, rule);
  }

  /** The most that the table takes on a spot; undefined if there is no limit. */
  limit(f: Body, spot: ActiveSpot): Code | undefined {
    const { odds, max } = this.#context.layout.plan.table;
    if (spot.backs) return this.#odds(f, spot, this.#context.cells, odds);
    return max === Infinity ? undefined : i64.constant(max);
  }

  unmoved(f: Body, rule: ReadyRule, spot: ActiveSpot, view: StateView): Code {
    const { rungs } = rule.written;
    if (rule.rung === undefined) return this.#rung(f, rule, 0, spot, view);
    const rung = f.let("i32", i64.low(asWhole(f, view.state.table.counts[rule.rung].value)));
    const fixed = rungs.flatMap((own) =>
      own.kind === "dollars" ? (this.#fixed(own.dollars.tree, rule.written) ?? []) : [],
    );
    if (fixed.length === rungs.length)
      return f.let("i64", i64.load(i32.shl(rung, 3), f.program.data(BigInt64Array.from(fixed, BigInt))));
    const cents = f.local("i64");
    for (const index of rungs.keys())
      f.if(i32.eq(rung, index), () => f.set(cents, this.#rung(f, rule, index, spot, view)));
    return cents;
  }

  #rung(f: Body, rule: ReadyRule, index: number, spot: ActiveSpot, view: StateView): Code {
    const amount = rule.written.rungs[index];
    switch (amount.kind) {
      case "dollars":
        return this.#dollars(f, amount.dollars.tree, rule.written, view);
      case "times":
        return this.#times(f, spot, view, amount.times, rule.written.proper);
      case "multiple": {
        const multiple = amount.multiple === "max" ? this.#context.layout.plan.table.odds : amount.multiple;
        return this.#odds(f, spot, view, multiple, rule.written.proper);
      }
      case "policy":
        return this.#policy(f, (state) => rule.rungs[index](state, spot), view);
    }
  }

  /** An `if` between fixed amounts, the commonest amount that varies, needs no rounding at run time. */
  #dollars(f: Body, tree: Expression, rule: Rule, view: StateView): Code {
    const context = this.#context;
    const fixed = this.#fixed(tree, rule);
    if (fixed !== undefined) return i64.constant(fixed);
    if (tree.kind !== "if") return this.#computed(f, tree, rule, view);
    const holds = f.let("i32", context.holds(f, tree.condition, rule, view));
    const [yes, no] = [tree.yes, tree.no].map((part) => (): Code => this.#dollars(f, part, rule, view));
    if (this.#isCheap(tree, rule)) return f.let("i64", select(yes(), no(), holds));
    const cents = f.local("i64");
    f.if(
      holds,
      () => f.set(cents, yes()),
      () => f.set(cents, no()),
    );
    return cents;
  }

  #computed(f: Body, tree: Expression, rule: Rule, view: StateView): Code {
    const context = this.#context;
    const cents = this.shares.stake(f, tree, rule, view) ?? this.#formulas.stake(f, tree, rule, view);
    if (!readsNet(tree)) return cents;
    // The rounded stake holds for more nets than the amount does. But an amount below the minimum may be raised past the next stakes.
    const { min, least, step } = properStakes(rule.bet, context.layout.plan.table);
    if (isMonotonic(tree) && (!rule.proper || least < min + step)) context.trace.add(f, () => [cents]);
    else context.traceReadsIn(f, tree, rule, view);
    return cents;
  }

  /** The cents of an amount that never varies, and has no fault. */
  #fixed(tree: Expression, rule: Rule): number | undefined {
    const { readings, layout } = this.#context;
    const cents = stakeRounderOf(
      rule,
      layout.plan.table,
    )(Math.round(100 * (readings.constant(tree, rule) ?? Number.NaN)));
    return Math.abs(cents) < BEYOND_ALL ? cents : undefined;
  }

  #times(f: Body, { backs }: ActiveSpot, view: StateView, multiple: number, proper?: boolean): Code {
    if (!backs) return ZERO;
    const line = view.state.table.stakes[backs.spot].value;
    const isWhole = Number.isInteger(multiple) && multiple < 2 ** 20;
    const cents = isWhole
      ? f.let("i64", i64.mul(line, i64.constant(multiple)))
      : this.#context.whole(f, rounded(f, f64x2.mul(asDouble(f, line), f.doubles(multiple))));
    return isWhole && !proper ? cents : this.#byNumber(f, backs, view, cents, () => [1, 1], proper);
  }

  /** `oddsStake`, compiled. */
  #odds(f: Body, { backs }: ActiveSpot, view: StateView, multiple: OddsMultiple, proper?: boolean): Code {
    if (!backs) return ZERO;
    const line = f.let("i64", view.state.table.stakes[backs.spot].value);
    return this.#byNumber(f, backs, view, line, (number) => oddsRatio(multiple, number, backs.dont), proper);
  }

  /** Cents × the ratio for the number that the odds back, rounded down to that number's `oddsStep`. */
  #byNumber(
    f: Body,
    backs: NonNullable<ActiveSpot["backs"]>,
    { state }: StateView,
    cents: Code,
    ratioAt: (number: number) => Ratio,
    proper?: boolean,
  ): Code {
    const { table } = this.#context.layout.plan;
    const numbers = backs.number === undefined ? pointsAt(table.crapless) : [backs.number];
    const stepAt = (number: number): number => {
      const [[top, bottom], step] = [ratioAt(number), oddsStep(table, number, backs.dont, proper)];
      // The line bet is a multiple of the stake step, so most odds need no rounding and can skip the division.
      return top > bottom && (table.stakeStep * top) % (bottom * step) === 0 ? 1 : step;
    };
    const alike = [...groupBy(numbers, (number) => [ratioAt(number), stepAt(number)].join()).values()];
    const stakes = alike.map(([number]) => inSteps(cents, stepAt(number), ratioAt(number)));
    if (alike.length === 1) return f.let("i64", stakes[0]);
    const byPoint = Uint8Array.from(times(POINT_ROWS, (point) => alike.findIndex((own) => own.includes(point))));
    return f.let("i64", chosen(f.let("i32", i32.load8(state.table.point.value, f.program.data(byPoint))), stakes));
  }

  /** `Policy.stake`, as a lookup table by level and point. Row 0 serves for every level below 0. */
  #policy(f: Body, stakeAt: (state: State) => number, { state: { net, table } }: StateView): Code {
    const { plan } = this.#context.layout;
    const { chip, min, crapless } = plan.table;
    const { start, count } = levelsOf(plan);
    this.#context.trace.add(f, () => [net.value]);
    const opening = this.#context.layout.opening();
    const lowest = -(start + 1) * chip;
    const stakes = new BigInt64Array((count + 1) * POINT_ROWS);
    for (let row = 0; row <= count; row++) {
      for (const point of [OFF, ...pointsAt(crapless)])
        stakes[row * POINT_ROWS + point] = BigInt(stakeAt({ ...opening, net: lowest + row * chip, point }));
    }
    const above = larger(f.let("i64", i64.sub(net.value, i64.constant(lowest))), ZERO);
    const row = i64.low(smaller(f.let("i64", stepsIn(above, [1, 1], chip)), i64.constant(count)));
    const stake = i64.load(i32.shl(i32.add(i32.mul(row, POINT_ROWS), table.point.value), 3), f.program.data(stakes));
    return f.let("i64", select(stake, ZERO, i64.ge(net.value, i64.constant(min - plan.bankroll))));
  }
}
