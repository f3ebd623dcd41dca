import { type Code, i32, i64, v128 } from "./instructions.ts";
import type { Body, Call, Jump, Program } from "./program.ts";

/** An entry is a vector, and then its key. */
const [ENTRY_BITS, KEY_AT] = [5, 16];

/** A function from an i64 to a vector, which remembers recent answers. Each key has one place, which others share. */
export class Cache {
  readonly #bits: number;
  readonly #start: number;
  readonly #fill: Call;

  /** It has 2^`bits` places. They start as zeroes, so that must be the answer for 0. */
  constructor(program: Program, bits: number, answer: (f: Body, key: Code) => Code) {
    this.#bits = bits;
    this.#start = program.reserve(2 ** (bits + ENTRY_BITS));
    this.#fill = program.define(["i32", "i64"], (f, entry, key) => {
      f.keepsConstants = false;
      f.do(v128.store(entry, this.#start, answer(f, key)));
      f.do(i64.store(entry, this.#start + KEY_AT, key));
      return entry;
    });
  }

  /** `place` is an i32 that follows from the key, of which only the low bits count. Given `unknown`, a miss jumps there. */
  get(f: Body, key: Code, place: Code, unknown?: Jump): Code {
    const entry = f.let("i32", i32.shl(i32.and(place, 2 ** this.#bits - 1), ENTRY_BITS));
    const misses = i64.ne(i64.load(entry, this.#start + KEY_AT), key);
    if (unknown) unknown(misses);
    else f.if(misses, () => f.set(entry, this.#fill(entry, key)));
    return f.vector(v128.load(entry, this.#start));
  }
}
