// The running totals of one session, which kernel.ts updates after each step, whether cached in the memo or run.
// They stay in locals until the session ends, and are then written to the columns of ../simulation/outcomes.ts.

import { LIMITS } from "../../../lib/base/limits.ts";
import { times } from "../../../lib/base/lists.ts";
import { MemoryCell } from "../../../lib/wasm/cells.ts";
import { type Code, f64, f64x2, i32, i64, type Operand, select, v128 } from "../../../lib/wasm/instructions.ts";
import { Body, type Local } from "../../../lib/wasm/program.ts";
import { COLUMN_BYTES, FLAGS, LAYOUT, shortfallBytes } from "../simulation/outcomes.ts";
import { type Cells, FALLBACK, MOST_SUM, STOP_BIT, TICK, ticksOf } from "./cells.ts";
import { Context } from "./context.ts";
import { asWhole, pairOf, ZERO } from "./money.ts";
import type { VariantCells } from "./shape.ts";

export const swingOf = (f: Body, gain: Code): Code => pairOf(f, i64.sub(ZERO, gain), gain);

export class Totals {
  readonly flags: Local;
  readonly #f: Body;
  readonly #cells: Cells;
  readonly #scratch: MemoryCell;
  readonly #ticks: Local;
  readonly #variant: VariantCells;
  /**
   * A pair: how far the net is below its peak; and the money in hand, bets included at cost, of a player who came with
   * just the bankroll needed so far. One SIMD max and one addition update both.
   */
  readonly #fallAndSpare: Local;
  /** In lane 0, the largest fall from a peak so far. */
  readonly #drawdown: Local;
  /** Net and wagered, for each bet. */
  readonly #played: Local[];
  readonly #expected: Local[];
  /** A byte for each bet, sixteen to a vector. */
  readonly #shortfalls: Local[];

  constructor(f: Body, { layout, cells, variant }: Context) {
    this.#f = f;
    this.#cells = cells;
    this.#scratch = new MemoryCell(f.program, "pair");
    this.flags = f.let("i32", 0);
    this.#variant = variant;
    this.#ticks = f.let("i64", variant.ticks.value);
    [this.#fallAndSpare, this.#drawdown] = times(2, () => f.vector(f.doubles(0)));
    [this.#played, this.#expected] = times(2, () => layout.bets.map(() => f.vector(f.doubles(0))));
    this.#shortfalls = times(shortfallBytes(layout.bets.length) / 16, () => f.vector(f.bytes(0)));
  }

  get isTimeUp(): Code {
    return i64.ne(i64.and(this.#ticks, i64.constant(ticksOf(STOP_BIT, STOP_BIT, STOP_BIT))), ZERO);
  }

  get isEndless(): Code {
    return i32.ge(this.rolls, LIMITS.rolls);
  }

  /** Whether the net is as far below its peak as the trailing stop. */
  get hasFallen(): Code {
    return f64.ge(f64x2.lane(this.#fallAndSpare, 0), f64.load(0, this.#variant.trailing.address));
  }

  get net(): Code {
    return asWhole(this.#f, this.#sum(this.#played));
  }

  /** Whether the reference engine must play this session instead. */
  get needsFallback(): Code {
    const f = this.#f;
    const size = this.#sum([...this.#played, ...this.#expected].map((pair) => f64x2.abs(pair)));
    const marks = v128.and(this.#shortfalls[0], f.bytes(FALLBACK));
    return i32.or(this.isEndless, v128.any(v128.or(marks, f64x2.gt(size, f.doubles(MOST_SUM)))));
  }

  get rolls(): Code {
    return i32.and(i64.low(i64.sub(this.#ticks, this.#variant.ticks.value)), TICK.sevenOut - 1);
  }

  /** Updates the drawdown, the bankroll needed and the clocks for one step. */
  step(swing: Code, atStake: Code, tick: Code): void {
    const f = this.#f;
    f.set(this.#fallAndSpare, f64x2.add(f64x2.plainMax(this.#fallAndSpare, atStake), swing));
    f.set(this.#drawdown, f64x2.plainMax(this.#drawdown, this.#fallAndSpare));
    f.set(this.#ticks, i64.add(this.#ticks, tick));
  }

  /** Adds these bets' books, which are at the addresses. */
  addBooks(bets: readonly number[], playedAt: Operand, expectedAt: Operand): void {
    const f = this.#f;
    const { played, expected } = this.#cells;
    const add = (sums: Local, pair: Code): void => {
      f.set(sums, f64x2.add(sums, pair));
      // Nothing reads this store. Without it V8 loads all the pairs before it adds any, and runs out of registers.
      if (this.#played.length > 2) this.#scratch.set(f, sums);
    };
    for (const bet of bets) add(this.#expected[bet], expected.bets[bet].valueIn(expected, expectedAt));
    for (const bet of bets) add(this.#played[bet], played.bets[bet].valueIn(played, playedAt));
  }

  addShortfalls(playedAt: Operand): void {
    const { played } = this.#cells;
    for (const [part, met] of this.#shortfalls.entries())
      this.#f.set(met, v128.or(met, v128.load(playedAt, played.shortfalls[16 * part].address - played.address)));
  }

  /** Writes the session's outcome at `index` in the columns that start at the address `base`. */
  writeOutcome(index: Code, base: number): void {
    const f = this.#f;
    const bets = this.#played.length;
    const at = f.let("i32", i32.shl(index, 3));
    const write = (column: number, value: Code): void => f.do(f64.store(at, base + column, value));
    const writePair = (column: number, pair: Code): void => {
      write(column, f64x2.lane(pair, 0));
      write(column + COLUMN_BYTES, f64x2.lane(pair, 1));
    };
    const total = f.vector(this.#sum(this.#played));
    writePair(LAYOUT.played(), total);
    writePair(LAYOUT.expected(), f.vector(this.#sum(this.#expected)));
    for (let bet = 0; bet < bets; bet++) {
      writePair(LAYOUT.played(bet), this.#played[bet]);
      writePair(LAYOUT.expected(bet), this.#expected[bet]);
    }
    const short = select(FLAGS.short, 0, v128.any(this.#shortfalls.reduce<Code>((a, b) => v128.or(a, b), f.bytes(0))));
    write(LAYOUT.rolls, f64.from(i64.from(this.rolls)));
    write(LAYOUT.drawdown, f64x2.lane(this.#drawdown, 0));
    write(LAYOUT.peak, f64x2.lane(f64x2.add(total, f64x2.max(this.#fallAndSpare, f.doubles(0))), 0));
    write(LAYOUT.needed, f64.sub(f64x2.lane(this.#fallAndSpare, 1), f64x2.lane(total, 0)));
    write(LAYOUT.flags, f64.from(i64.from(i32.or(this.flags, short))));
    const row = i32.mul(index, shortfallBytes(bets));
    for (const [part, met] of this.#shortfalls.entries())
      f.do(v128.store(row, base + LAYOUT.shortfalls(bets) + 16 * part, met));
  }

  #sum(pairs: readonly Code[]): Code {
    return pairs.reduce<Code>((a, b) => f64x2.add(a, b), this.#f.doubles(0));
  }
}
