// Compiles the throw of the dice for kernel.ts: turns the next 32-bit word of a session's random stream into a roll,
// the same roll that the reference engine would draw.

import { times, unique } from "../../../lib/base/lists.ts";
import { type Chances, type Dice, indexFor } from "../../../lib/dice/chances.ts";
import { belowOr, nextWord, oneGame } from "../../../lib/dice/kernel.ts";
import { type Code, i32 } from "../../../lib/wasm/instructions.ts";
import type { Body, Local, Program } from "../../../lib/wasm/program.ts";
import type { Layout } from "../session/layout.ts";
import { rollKeyOf } from "../session/rolling.ts";

/**
 * A weighted draw first looks up the word's top bits in a guide table. That gives the roll, unless a bound between two
 * rolls lies among the words with those bits.
 */
const GUIDE_BITS = 12;
const GUIDE_STEP = 2 ** (32 - GUIDE_BITS);

/** The dice that one random word gives on the come-out, and with a point on. */
type Pair = [comeOut: Dice, onPoint: Dice];

const wordsOf = (values: readonly number[]): Uint8Array => new Uint8Array(Uint32Array.from(values).buffer);

/** The kernel identifies a roll by its byte offset in a row of 32-bit entries. Offset 0 stands for no roll. */
export const offsetOfRoll = (index: number): number => 4 * (index + 1);

export class Draws {
  /** The draws that the layout can tell apart. */
  readonly rolls: Pair[] = [];
  /** Emits a draw, giving the roll's offset. A rejected word jumps to `retry`, which must lead back to the draw. */
  readonly draw: (f: Body, state: readonly Local[], retry: (condition: Code) => void) => Code;
  readonly #known = new Map<string, number>();
  readonly #keyOf: (dice: Dice) => number;

  constructor(program: Program, layout: Layout) {
    const { comeOut, onPoint } = layout.plan.shooter;
    this.#keyOf = rollKeyOf(layout);
    if (comeOut.weighted && onPoint.weighted) {
      this.draw = this.#weighted(program, [comeOut, onPoint], [comeOut.weighted.bounds, onPoint.weighted.bounds]);
      return;
    }
    const offsets = program.data(wordsOf(comeOut.throws.map((dice) => this.#offsetOf([dice, dice]))));
    this.draw = (f, state, retry) => i32.load(i32.shl(belowOr(f, state, comeOut.throws.length, retry), 2), offsets);
  }

  #offsetOf(pair: Pair): number {
    const key = pair.map(this.#keyOf).join();
    const index = this.#known.get(key) ?? this.rolls.push(pair) - 1;
    this.#known.set(key, index);
    return offsetOfRoll(index);
  }

  #weighted(program: Program, dice: readonly Chances[], bounds: readonly (readonly number[])[]): Draws["draw"] {
    const offsetFor = (word: number): number =>
      this.#offsetOf([dice[0].throws[indexFor(bounds[0], word)], dice[1].throws[indexFor(bounds[1], word)]]);
    // The ranges of words that give the same roll, each identified by its last word.
    const lasts = unique(bounds.flat())
      .filter((bound) => bound > 0)
      .sort((a, b) => a - b)
      .map((bound) => bound - 1);
    const ranges = lasts
      .map((last) => ({ last, offset: offsetFor(last) }))
      .filter(({ offset }, index, all) => offset !== all[index + 1]?.offset);
    const guide = times(2 ** GUIDE_BITS, (slot) => {
      const range = ranges.find(({ last }) => last >= slot * GUIDE_STEP);
      return range && range.last >= (slot + 1) * GUIDE_STEP - 1 ? range.offset : 0;
    });
    const [guideAt, rangesAt] = [guide, ranges.flatMap(({ last, offset }) => [last, offset])].map((own) =>
      program.data(wordsOf(own)),
    );

    return (f, state) => {
      const word = nextWord(oneGame(f), state);
      const offset = f.let("i32", i32.load(i32.shl(i32.shr(word, 32 - GUIDE_BITS), 2), guideAt));
      f.if(i32.eqz(offset), () => {
        const at = f.let("i32", 0);
        f.while(i32.ltUnsigned(i32.load(at, rangesAt), word), () => f.set(at, i32.add(at, 8)));
        f.set(offset, i32.load(at, rangesAt + 4));
      });
      return offset;
    };
  }
}
