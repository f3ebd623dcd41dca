// Hash tables that a kernel fills as it runs: a cache of computed values, and a set of distinct memory blocks.

import { type Block, MemoryCell, copy } from "./cells.ts";
import { type Code, i32, i64, v128 } from "./instructions.ts";
import type { Body, FunctionCall, Jump, Program } from "./program.ts";

/** A cache entry takes 2^ENTRY_BITS bytes: a vector, and then its key at the offset KEY_AT. */
const [ENTRY_BITS, KEY_AT] = [5, 16];

/** A direct-mapped cache for a function from an i64 to a vector. Keys that share a slot evict each other. */
export class Cache {
  readonly #bits: number;
  readonly #start: number;
  readonly #fill: FunctionCall;

  /** The cache has 2^`bits` slots. They start as zeroes, so the answer for the key 0 must be zero. */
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

  /** `slot` is an i32 hash of the key, of which only the low bits count. Given `unknown`, a miss jumps there. */
  get(f: Body, key: Code, slot: Code, unknown?: Jump): Code {
    const entry = f.let("i32", i32.shl(i32.and(slot, 2 ** this.#bits - 1), ENTRY_BITS));
    const misses = i64.ne(i64.load(entry, this.#start + KEY_AT), key);
    if (unknown) unknown(misses);
    else f.if(misses, () => f.set(entry, this.#fill(entry, key)));
    return f.vector(v128.load(entry, this.#start));
  }
}

/** 2^64 over the golden ratio, for Fibonacci hashing (Knuth, volume 3, section 6.4). */
const GOLDEN = i64.constant(BigInt.asIntN(64, 0x9e3779b97f4a7c15n));

/** A hash, with one more i64 mixed into it. */
export const hashedIn = (hash: Code, word: Code): Code =>
  i64.mul(i64.xor(i64.rotl(hash, i64.constant(29)), word), GOLDEN);

/** Interns copies of a memory block, in a hash table with linear probing. Equal copies are stored once. */
export class UniqueCopies {
  /** Returns the address of the copy of the block's current contents, adding one if needed; 0 if there is no room. */
  readonly keep: FunctionCall;
  /** Zeroing this memory empties the table. */
  readonly contents: Block;
  readonly #count: MemoryCell;
  readonly #most: number;

  /** Each copy is followed by `extra` zeroed bytes, a multiple of 16, for the caller. The copies take about `bytes` in all. */
  constructor(program: Program, { address, size }: Block, bytes: number, extra = 0) {
    this.#most = Math.floor(bytes / (size + extra));
    let slots = 2;
    while (slots < 2 * this.#most) slots *= 2;
    const [start, index] = [program.reserve(bytes), program.reserve(4 * slots + 4)];
    this.#count = new MemoryCell(index + 4 * slots, "i32");
    this.contents = { address: index, size: 4 * slots + 4 };

    this.keep = program.define(0, (f) => {
      const hash = f.let("i64", i64.constant(0));
      f.for(size, 8, (at) => {
        f.set(hash, hashedIn(hash, i64.load(at, address)));
      });
      const slot = f.let("i32", i64.low(i64.shr(hash, i64.constant(32))));
      const kept = f.local("i32");
      f.block((full) =>
        f.loop((again) => {
          f.set(slot, i32.and(i32.add(slot, 4), 4 * (slots - 1)));
          f.set(kept, i32.load(slot, index));
          f.if(i32.eqz(kept), () => {
            full(i32.eqz(this.hasRoomFor(1)));
            f.set(kept, i32.add(start, i32.mul(this.#count.value, size + extra)));
            this.#count.add(f, 1);
            f.do(i32.store(slot, index, kept));
            copy(f, kept, address, size);
            for (let at = 0; at < extra; at += 16) f.do(v128.store(kept, size + at, v128.zero));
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
