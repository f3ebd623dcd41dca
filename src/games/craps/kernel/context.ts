// What all the kernel's code emitters share: the program, its memory cells and the dealer's tables, with methods that
// compile the strategy's expressions, update its counts, and request a fallback to the reference engine.

import { Compiler } from "../../../lib/expression/compiler.ts";
import type { Shared } from "../../../lib/expression/shared.ts";
import type { Expression } from "../../../lib/expression/tree.ts";
import type { MemoryCell } from "../../../lib/wasm/cells.ts";
import {
  type Code,
  f64x2,
  i32,
  i64,
  i64x2,
  larger,
  type Operand,
  select,
  v128,
} from "../../../lib/wasm/instructions.ts";
import { Body, type FunctionCall, type Jump, type Local, Program, type Type } from "../../../lib/wasm/program.ts";
import { OFF, POINTS } from "../rules/pass-line.ts";
import { properStakes } from "../rules/proper.ts";
import { Layout } from "../session/layout.ts";
import { Rater } from "../simulation/theo.ts";
import type { BetEvent } from "../strategy/names.ts";
import type { Rule } from "../strategy/plan.ts";
import { type Cells, cellsOf, MOST_STAKE, MOST_SUM, MOST_WIN, FALLBACK } from "./cells.ts";
import { Dealer } from "./dealer.ts";
import { Draws } from "./draws.ts";
import { asDouble, asWhole, inSteps, pairOf, rounded, stepsIn, ZERO } from "./money.ts";
import { monotonicParts, NetTrace } from "./net-trace.ts";
import { type Part, partsOf } from "./parts.ts";
import { Readings, type StateView } from "./readings.ts";
import { VariantCells } from "./shape.ts";

/** V8's compile time and memory grow faster than a function's size, measured here by its count of locals. */
const MOST_LOCALS = 1000;

export class Context {
  readonly program: Program;
  readonly layout: Layout;
  readonly draws: Draws;
  readonly dealer: Dealer;
  readonly cells: Cells;
  readonly readings: Readings;
  /** The largest stake played: small enough that no product with a ratio overflows, and no win passes `MOST_WIN`. */
  readonly mostStake: number;
  readonly variant: VariantCells;
  readonly parts: Part[];
  readonly trace: NetTrace;

  constructor(program: Program, layout: Layout, rater: Rater) {
    this.program = program;
    this.layout = layout;
    this.draws = new Draws(program, layout);
    this.dealer = new Dealer(program, layout, rater, this.draws);
    this.cells = cellsOf(program, layout);
    this.variant = new VariantCells(program, layout, this.cells.state.table);
    this.parts = partsOf(layout);
    this.trace = new NetTrace(program);
    this.readings = new Readings(layout, this.variant.bankroll.value);
    const ratios = this.dealer.spots.flatMap(({ prices }) => prices.ratios);
    const bounds = ratios.map(([top, bottom]) => Math.min(MOST_SUM, MOST_WIN * bottom) / Math.max(1, top));
    this.mostStake = Math.floor(Math.min(MOST_STAKE, ...bounds));
  }

  define(takes: number | readonly Type[], write: (f: Body, ...params: Local[]) => Operand): FunctionCall {
    return this.program.define(takes, (f, ...params) => {
      f.keepsConstants = false;
      return write(f, ...params);
    });
  }

  /** Emits code for each item: inline until `MOST_LOCALS` is reached, and then in further functions. */
  forEach<T>(f: Body, items: readonly T[], write: (f: Body, item: T, index: number) => void): void {
    let next = 0;
    const fill = (body: Body): number => {
      for (; next < items.length && body.localCount < MOST_LOCALS; next++) write(body, items[next], next);
      return 0;
    };
    fill(f);
    while (next < items.length) f.call(this.define(0, fill)());
  }

  /** Sets bits in a bet's byte of shortfalls. */
  mark(f: Body, bet: number, bits: Operand): void {
    const cell = this.cells.played.shortfalls[bet];
    cell.set(f, i32.or(cell.value, bits));
  }

  fallBackIf(f: Body, condition: Code): void {
    f.if(condition, () => this.mark(f, 0, FALLBACK));
  }

  /** Falls back if the absolute value of the i64 `whole` exceeds `most`. */
  fallBackIfBeyond(f: Body, whole: Code, most: number): void {
    this.fallBackIf(f, i64.gtUnsigned(i64.add(whole, i64.constant(most)), i64.constant(2 * most)));
  }

  /** Converts each bet's i64s (returned, wagered) to a pair of doubles (net, wagered), ready to be added up. */
  closeBooks(f: Body): void {
    for (const pair of this.cells.played.bets)
      pair.set(f, pairOf(f, i64.sub(pair.word(0).value, pair.word(1).value), pair.word(1).value));
  }

  /** `Layout.tell`, compiled: updates the counts at the indices `heard` for an event of a bet. */
  tell(f: Body, heard: readonly number[], event: BetEvent, bet?: { spot: number; stake: Code; net: Code }): void {
    for (const index of heard) {
      const [{ afterBet, line }, count] = [this.layout.counts[index], this.cells.state.table.counts[index]];
      const next = afterBet?.[event];
      if (!next) continue;
      const [stake, net] = bet ? [asDouble(f, bet.stake), asDouble(f, bet.net)] : [0, 0];
      const update = (): void => count.set(f, this.evaluate(f, next, count.value, stake, net));
      if (bet) this.ifMadeBy(f, line, bet.spot, update);
      else update();
    }
  }

  /** The cell for `Layout.makerOf`. No expression reads it, so it is an i64. */
  makerOf(spot: number, state = this.cells.state): MemoryCell | undefined {
    const { maker } = this.layout.spots[spot];
    return maker === undefined ? undefined : state.table.counts[maker].word();
  }

  /** Emits code that runs if this line of the strategy made the stake on the spot; or always, without a line. */
  ifMadeBy(f: Body, line: number | undefined, spot: number, then: () => void, state = this.cells.state): void {
    const maker = this.makerOf(spot, state);
    if (line === undefined || !maker) then();
    else f.if(i64.eq(maker.value, i64.constant(line)), then);
  }

  /** 1 if the spot's bet works on the come-out. */
  works(spot: number): Operand {
    return this.cells.state.table.working[spot]?.value ?? Number(!this.layout.spots[spot].offOnComeOut);
  }

  /** The theo of a stake on a spot, at the current point and memory. A cache miss jumps to `unknown`, if given. */
  rating(f: Body, spot: number, stake: Code, unknown?: Jump): Code {
    const { point, memories } = this.cells.state.table;
    return this.dealer.spots[spot].prices.rating(f, stake, point.value, memories[spot]?.value, unknown);
  }

  /** Stores the theo of a new stake in `Cells.ratings`, so that each roll only has to add it. */
  rateAhead(f: Body, spot: number, stake: Code, unknown?: Jump): void {
    const { prices } = this.dealer.spots[spot];
    if (prices.isRatedAfresh) return;
    const points = prices.readsPoint ? [this.cells.state.table.point.value] : [POINTS[0], OFF];
    for (const [kind, cell] of this.cells.ratings[spot].slice(0, points.length).entries())
      cell.set(f, stake === ZERO ? v128.zero : prices.rating(f, stake, points[kind], 0, unknown));
  }

  /** `Shared.of`, compiled: evaluates the formula of a count or a move, in doubles. */
  evaluate(f: Body, { tree, names }: Shared, ...values: (Code | number)[]): Code {
    const given = values.map((value) => (typeof value === "number" ? f.doubles(value) : value));
    const compiler = new Compiler(f, false, (part) =>
      part.kind === "leaf" ? given[names.indexOf(part.name)] : undefined,
    );
    return f.vector(compiler.value(tree, f.bytes(255)));
  }

  value(f: Body, tree: Expression, rule?: Rule, view: StateView = this.cells): Code {
    return this.#compile(f, "value", tree, rule, view);
  }

  holds(f: Body, tree: Expression, rule: Rule, view: StateView = this.cells): Code {
    this.traceReadsIn(f, tree, rule, view);
    return this.readings.quickTest(tree, rule, view) ?? v128.any(this.#compile(f, "test", tree, rule, view));
  }

  /** Call this wherever an expression's value is used, so that the memo knows how a step depends on the net. */
  traceReadsIn(f: Body, tree: Expression, rule?: Rule, view: StateView = this.cells, condition?: Operand): void {
    const parts = monotonicParts(tree);
    const bitsOf = (part: Expression): Code => i64x2.low(this.#compiler(f, rule, view).value(part, f.bytes(255)));
    if (parts.length > 0) this.trace.add(f, () => parts.map(bitsOf), condition);
  }

  /** An amount in dollars, to the nearest cent, as a double. */
  cents(f: Body, dollars: Expression, rule: Rule, view?: StateView): Code {
    return rounded(f, f64x2.mul(this.value(f, dollars, rule, view), f.doubles(100)));
  }

  /** Converts a whole double to an i64. Falls back if the double is too large, or is NaN. */
  whole(f: Body, double: Code): Code {
    this.fallBackIf(f, i32.eqz(v128.any(f64x2.lt(f64x2.abs(double), f.doubles(MOST_SUM / 2)))));
    return f.let("i64", asWhole(f, double));
  }

  /** `stakeRounderOf`, compiled: rounds a double of cents to a stake that the table takes. */
  fitted(f: Body, { bet, proper }: Rule, double: Code): Code {
    const cents = this.whole(f, double);
    const { stakeStep } = this.layout.plan.table;
    if (!proper && stakeStep === 1) return cents;
    if (!proper) {
      const whole = larger(f.let("i64", inSteps(cents, stakeStep)), i64.constant(stakeStep));
      return f.let("i64", select(cents, whole, i64.le(cents, ZERO)));
    }
    const { min, least, step } = properStakes(bet, this.layout.plan.table);
    const raised = i64.mul(stepsIn(cents, [1, 1], step, "up"), i64.constant(step));
    return f.let(
      "i64",
      select(cents, select(i64.constant(least), raised, i64.lt(cents, i64.constant(min))), i64.le(cents, ZERO)),
    );
  }

  #compiler(f: Body, rule: Rule | undefined, view: StateView): Compiler {
    return new Compiler(f, false, (part) =>
      part.kind === "leaf" ? f.vector(this.readings.double(f, part, rule, view)) : undefined,
    );
  }

  #compile(f: Body, as: "value" | "test", tree: Expression, rule: Rule | undefined, view: StateView): Code {
    const compiler = this.#compiler(f, rule, view);
    const result = compiler[as](tree, f.bytes(255));
    if (compiler.faulty) this.fallBackIf(f, v128.any(compiler.faulty));
    return result;
  }
}
