// Compiles one rule's moves (press, regress, take down), as `Mover` in ../session/moves.ts plays them.
// settling.ts reports each win and loss here, and rolling.ts then applies the move.

import { times } from "../../../lib/base/lists.ts";
import { MemoryCell } from "../../../lib/wasm/cells.ts";
import { type Code, i32, i32x4, i64, select, v128 } from "../../../lib/wasm/instructions.ts";
import { Body } from "../../../lib/wasm/program.ts";
import type { ReadyRule } from "../session/layout.ts";
import { DOWN, Mover, NEXT_STAKE } from "../session/moves.ts";
import type { Amounts } from "./amounts.ts";
import { MOST_SUM, type StateCells } from "./cells.ts";
import { Context } from "./context.ts";
import { asDouble, ZERO } from "./money.ts";

const NEWEST = { none: 0, won: 1, lost: 2 };

export class KernelMover {
  readonly #context: Context;
  readonly #rule: ReadyRule;
  readonly #mover: Mover;
  /** The mover's two counts. No expression reads them, so they are i64s. */
  readonly #place: MemoryCell;
  readonly #next: MemoryCell;
  /** Collected during one roll: the newest bet's result, the total winnings, and the rule's own stake that won. */
  readonly #newest: MemoryCell;
  readonly #winnings: MemoryCell;
  readonly #ownStake: MemoryCell;

  constructor(context: Context, rule: ReadyRule, mover: Mover) {
    this.#context = context;
    this.#rule = rule;
    this.#mover = mover;
    [this.#place, this.#next] = [mover.place, mover.next].map((index) =>
      context.cells.state.table.counts[index].word(),
    );
    this.#newest = new MemoryCell(context.program, "byte");
    [this.#winnings, this.#ownStake] = times(2, () => new MemoryCell(context.program, "i64"));
  }

  hears(spot: number): boolean {
    return this.#mover.heard.includes(spot);
  }

  hear(f: Body, spot: number, decision: "won" | "lost", stake: Code, net: Code): void {
    this.#context.ifMadeBy(f, this.#mover.line, spot, () => {
      this.#newest.set(f, NEWEST[decision]);
      if (decision === "lost") return;
      this.#winnings.add(f, net);
      if (this.#mover.own.includes(spot)) this.#ownStake.set(f, stake);
    });
  }

  afterRoll(f: Body, amounts: Amounts, before: StateCells): void {
    f.if(this.#newest.value, () => {
      f.if(i32.eqz(this.#context.cells.state.table.stopped.value), () =>
        f.if(
          i32.eq(this.#newest.value, NEWEST.won),
          () => this.#move(f, this.#from(f, amounts, before)),
          () => this.#startAgain(f),
        ),
      );
      this.#newest.set(f, NEWEST.none);
      for (const cell of [this.#winnings, this.#ownStake]) cell.set(f, ZERO);
    });
  }

  afterSevenOut(f: Body): void {
    if (this.#mover.canComeDown) f.if(i64.eq(this.#next.value, i64.constant(DOWN)), () => this.#startAgain(f));
  }

  #startAgain(f: Body): void {
    for (const count of [this.#place, this.#next]) count.set(f, ZERO);
  }

  #from(f: Body, amounts: Amounts, before: StateCells): Code {
    const from = f.let("i64", this.#ownStake.value);
    if (!this.#mover.hearsOthers) return from;
    const { layout } = this.#context;
    const { line, own } = this.#mover;
    const takeStakeBefore = (): void => f.set(from, before.table.stakes[own[0]].value);
    f.if(i64.eqz(from), () => this.#context.ifMadeBy(f, line, own[0], takeStakeBefore, before));
    f.if(i64.eqz(from), () => {
      f.set(from, amounts.asked(f, this.#rule, layout.spots[this.#rule.spots[0]], { state: before }));
      this.#context.fallBackIfBeyond(f, from, MOST_SUM);
    });
    return from;
  }

  #move(f: Body, from: Code): void {
    const context = this.#context;
    const { written } = this.#rule;
    const { steps, unit } = this.#mover.moves;
    const at = f.let("i32", i64.low(this.#place.value));
    const options = steps.map((move, index) => {
      const named = f.vector(f.doubles(0));
      if ("dollars" in move) f.if(i32.eq(at, index), () => f.set(named, context.cents(f, move.dollars.tree, written)));
      return context.evaluate(
        f,
        NEXT_STAKE[move.kind],
        asDouble(f, from),
        asDouble(f, this.#winnings.value),
        unit,
        named,
      );
    });
    const cents = f.vector(
      options.reduce((earlier, option, index) =>
        v128.bitselect(option, earlier, i32x4.splat(i32.sub(0, i32.eq(at, index)))),
      ),
    );
    const fitted = context.fitted(f, written, cents);
    this.#next.set(f, select(fitted, i64.constant(DOWN), i64.gt(fitted, ZERO)));
    this.#place.set(f, i64.from(i32.add(at, i32.lt(at, steps.length - 1))));
  }
}
