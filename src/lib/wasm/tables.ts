// Tables that a kernel fills as it runs: a cache of computed values, and a table that numbers distinct keys.

import { type Block, MemoryCell, copy } from "./cells.ts";
import { type Code, i32, i64, v128 } from "./instructions.ts";
import type { Body, FunctionCall, Jump, Program } from "./program.ts";

/** An entry is a vector, and then its key. */
const [ENTRY_BITS, KEY_AT] = [5, 16];

/** A function from an i64 to a vector, which remembers recent answers. Each key has one place, which others share. */
export class Cache {
  readonly #bits: number;
  readonly #start: number;
  readonly #fill: FunctionCall;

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

/** 2^64 over the golden ratio, for Fibonacci hashing (Knuth, volume 3, section 6.4). */
const GOLDEN = i64.constant(BigInt.asIntN(64, 0x9e3779b97f4a7c15n));

/** Copies of a block, in which equal ones are kept once. */
export class UniqueCopies {
  /** Gives the address of the copy of the block as it is now. It is 0 if there is none, and no room for one. */
  readonly keep: FunctionCall;
  readonly #count: MemoryCell;
  readonly #most: number;

  /** Each copy is followed by `extra` bytes for the caller, zeroes at first. All take about `bytes`. */
  constructor(program: Program, { address, size }: Block, bytes: number, extra = 0) {
    this.#most = Math.floor(bytes / (size + extra));
    this.#count = new MemoryCell(program, "i32");
    let places = 2;
    while (places < 2 * this.#most) places *= 2;
    const [start, index] = [program.reserve(bytes), program.reserve(4 * places)];

    this.keep = program.define(0, (f) => {
      const hash = f.let("i64", i64.constant(0));
      f.for(size, 8, (at) => {
        f.set(hash, i64.mul(i64.xor(i64.rotl(hash, i64.constant(29)), i64.load(at, address)), GOLDEN));
      });
      const place = f.let("i32", i64.low(i64.shr(hash, i64.constant(32))));
      const kept = f.local("i32");
      f.block((full) =>
        f.loop((again) => {
          f.set(place, i32.and(i32.add(place, 4), 4 * (places - 1)));
          f.set(kept, i32.load(place, index));
          f.if(i32.eqz(kept), () => {
            full(i32.eqz(this.hasRoomFor(1)));
            f.set(kept, i32.add(start, i32.mul(this.#count.value, size + extra)));
            this.#count.add(f, 1);
            f.do(i32.store(place, index, kept));
            copy(f, kept, address, size);
          });
          f.for(size, 16, (at) => again(v128.any(v128.xor(v128.load(i32.add(kept, at)), v128.load(at, address)))));
        }),
      );
      return kept;
    });
  }

  hasRoomFor(copies: number): Code {
    return i32.ge(this.#most - copies, this.#count.value);
  }
}
