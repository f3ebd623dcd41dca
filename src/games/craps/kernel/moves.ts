// Compiles one rule's moves (press, regress, take down), as `Mover` in ../session/moves.ts plays them.
// settling.ts reports each win and loss here, and rolling.ts then applies the move.

import { unique } from "../../../lib/base/lists.ts";
import { MemoryCell } from "../../../lib/wasm/cells.ts";
import { type Code, f64x2, i32, i32x4, i64, select, v128 } from "../../../lib/wasm/instructions.ts";
import { Body } from "../../../lib/wasm/program.ts";
import type { ActiveSpot, ReadyRule } from "../session/layout.ts";
import { AFRESH, DOWN, Mover, NEXT_STAKE, type Result, type Step } from "../session/moves.ts";
import type { StakeMove } from "../strategy/plan.ts";
import type { Amounts } from "./amounts.ts";
import { MOST_SUM, type StateCells } from "./cells.ts";
import { Context } from "./context.ts";
import { asDouble, ZERO } from "./money.ts";

const NEWEST = { none: 0, won: 1, lost: 2 };

type Heard = Record<"winnings" | "ownStake", MemoryCell>;

export class KernelMover {
  readonly #context: Context;
  readonly #rule: ReadyRule;
  readonly #mover: Mover;
  /** The mover's two counts. No expression reads them, so they are i64s. */
  readonly #place: MemoryCell;
  readonly #next: MemoryCell;
  /**
   * Collected during one roll: the newest bet's result; and for each result that has moves, how much was won or
   * lost, and the rule's own stake.
   */
  readonly #newest: MemoryCell;
  readonly #heard: Partial<Record<Result, Heard>> = {};

  constructor(context: Context, rule: ReadyRule, mover: Mover) {
    this.#context = context;
    this.#rule = rule;
    this.#mover = mover;
    [this.#place, this.#next] = [mover.place, mover.next].map((index) =>
      context.cells.state.table.counts[index].word(),
    );
    this.#newest = new MemoryCell(context.program, "byte");
    const cell = (): MemoryCell => new MemoryCell(context.program, "i64");
    for (const result of ["won", "lost"] as const)
      if (mover.moves[result]) this.#heard[result] = { winnings: cell(), ownStake: cell() };
  }

  /** Whether a move reads the state before the roll, which must then be copied. */
  get looksBack(): boolean {
    const { hearsOthers, hasFloor, moves } = this.#mover;
    return hearsOthers || hasFloor || moves.fromAsked === true;
  }

  hears(spot: number): boolean {
    return this.#mover.heard.includes(spot);
  }

  hear(f: Body, spot: number, decision: "won" | "lost", stake: Code, net: Code): void {
    this.#context.ifMadeBy(f, this.#mover.line, spot, () => {
      this.#newest.set(f, NEWEST[decision]);
      const heard = this.#heard[decision];
      heard?.winnings.add(f, decision === "won" ? net : stake);
      if (this.#mover.own.includes(spot)) heard?.ownStake.set(f, stake);
    });
  }

  afterRoll(f: Body, amounts: Amounts, before: StateCells): void {
    f.if(this.#newest.value, () => {
      f.if(i32.eqz(this.#context.cells.state.table.stopped.value), () =>
        f.if(
          i32.eq(this.#newest.value, NEWEST.won),
          () => this.#move(f, "won", amounts, before),
          () => this.#move(f, "lost", amounts, before),
        ),
      );
      this.#newest.set(f, NEWEST.none);
      for (const cell of Object.values(this.#heard).flatMap((heard) => Object.values(heard))) cell.set(f, ZERO);
    });
  }

  afterSevenOut(f: Body): void {
    if (this.#mover.canComeDown) f.if(i64.eq(this.#next.value, i64.constant(DOWN)), () => this.#startAgain(f));
  }

  #startAgain(f: Body): void {
    for (const count of [this.#place, this.#next]) count.set(f, ZERO);
  }

  #from(f: Body, { ownStake }: Heard, amounts: Amounts, before: StateCells): Code {
    const { line, own, hearsOthers, moves } = this.#mover;
    const from = f.let("i64", moves.fromAsked ? ZERO : ownStake.value);
    if (!hearsOthers && !moves.fromAsked) return from;
    const takeStakeBefore = (): void => f.set(from, before.table.stakes[own[0]].value);
    if (!moves.fromAsked) f.if(i64.eqz(from), () => this.#context.ifMadeBy(f, line, own[0], takeStakeBefore, before));
    f.if(i64.eqz(from), () => {
      f.set(from, amounts.asked(f, this.#rule, this.#spot, { state: before }));
      this.#context.fallBackIfBeyond(f, from, MOST_SUM);
    });
    return from;
  }

  get #spot(): ActiveSpot {
    return this.#context.layout.spots[this.#rule.spots[0]];
  }

  /** The amount that the step at the place `at` names, in cents, as a double. Fixed amounts come from a table. */
  #named(f: Body, steps: readonly Step[], at: Code): Code {
    const [context, { written }] = [this.#context, this.#rule];
    const trees = steps.map(({ move }) => ("dollars" in move ? move.dollars.tree : undefined));
    const fixed = trees.map((tree) => (tree ? context.readings.constant(tree, written) : 0));
    const table = f.program.data(Float64Array.from(fixed, (dollars) => Math.round(100 * (dollars ?? 0))));
    const named = f.vector(f64x2.loadSplat(i32.shl(at, 3), table));
    trees.forEach((tree, place) => {
      if (!tree || fixed[place] !== undefined) return;
      f.if(i32.eq(at, place), () => {
        context.traceReadsIn(f, tree, written);
        f.set(named, context.cents(f, tree, written));
      });
    });
    return named;
  }

  #move(f: Body, result: Result, amounts: Amounts, before: StateCells): void {
    const [context, heard, steps] = [this.#context, this.#heard[result], this.#mover.steps[result]];
    if (!heard) return this.#startAgain(f);
    const at = f.let("i32", i64.low(this.#place.value));
    const kinds = unique(steps.map(({ move }) => move.kind));
    const lookUp = (of: (step: Step) => number): Code =>
      f.let("i32", i32.load8(at, f.program.data(Uint8Array.from(steps, of))));
    const kind = lookUp(({ move }) => kinds.indexOf(move.kind));
    const is = (wanted: StakeMove["kind"]): Code => i32.eq(kind, kinds.indexOf(wanted));
    const [from, winnings] = [this.#from(f, heard, amounts, before), heard.winnings.value].map((own) =>
      asDouble(f, own),
    );
    const named = this.#named(f, steps, at);
    const cents = kinds
      .map((own) => context.evaluate(f, NEXT_STAKE[own], from, winnings, this.#mover.moves.unit, named))
      .reduce((earlier, option, index) =>
        v128.bitselect(option, earlier, i32x4.splat(i32.sub(0, i32.eq(kind, index)))),
      );
    const fitted = context.fitted(f, this.#rule.written, f.vector(cents));
    const next = f.let("i64", select(fitted, i64.constant(DOWN), i64.gt(fitted, ZERO)));
    const afreshIf = (condition: Code): void => f.set(next, select(i64.constant(AFRESH), next, condition));
    if (kinds.includes("reset")) afreshIf(is("reset"));
    if (kinds.includes("less") && this.#mover.hasFloor)
      f.if(is("less"), () => afreshIf(i64.le(fitted, amounts.unmoved(f, this.#rule, this.#spot, { state: before }))));
    this.#next.set(f, next);
    this.#place.set(f, i64.from(lookUp(({ to }) => to)));
  }
}
