// The dice stream in WebAssembly, for one game at a time or four.
import { times } from "../base/lists.ts";
import { type Code, i32, i32x4, type Instruction, type Operand, v128 } from "../wasm/instructions.ts";
import type { Body, Local } from "../wasm/program.ts";
import { type Key, keySchedule, ROTATIONS, ROUNDS } from "./stream.ts";

/** Emits arithmetic on 32-bit words, either as scalars or in four SIMD lanes. */
export interface WordArithmetic {
  f: Body;
  keep(value: Operand): Local;
  constant(value: number): Operand;
  spread(word: Code): Code;
  rotl(value: Local, bits: number): Code;
  add: Instruction;
  xor: Instruction;
  shl: Instruction;
}

export function oneGame(f: Body): WordArithmetic {
  const { add, xor, shl, rotl } = i32;
  return { f, add, xor, shl, rotl, keep: (v) => f.let("i32", v), constant: (v) => v, spread: (word) => word };
}

export function fourGames(f: Body): WordArithmetic {
  return {
    f,
    add: i32x4.add,
    xor: v128.xor,
    shl: i32x4.shl,
    rotl: (value, bits) => v128.or(i32x4.shl(value, bits), i32x4.shr(value, 32 - bits)),
    keep: (value) => f.let("v128", value),
    constant: (value) => f.words(value),
    spread: i32x4.splat,
  };
}

/** Every key-derived word that Threefry uses, in the order in which `openerFrom` indexes them. */
export function keyWords(key: Key, lane: number): number[] {
  const k = keySchedule(key);
  const injections = times(Math.floor(ROUNDS / 4), (before) =>
    times(4, (i) => k[(before + 1 + i) % 5] + (i === 3 ? before + 1 : 0)),
  );
  return [k[0], k[1], lane + k[2] + k[3], k[3], ...injections.flat()];
}

/** Emits the generator state for each given low word of a game number. Rounds are interleaved to hide latency. */
type Opener = (...lows: Code[]) => Local[][];

export function opener(w: WordArithmetic, key: Key, high: Code, lane: number): Opener {
  const words = keyWords(key, lane);
  return openerFrom(w, (index) => w.constant(words[index]), high);
}

/**
 * Threefry for games whose numbers share a high word. Call this outside the game loop and the returned function inside
 * it, so that whatever does not depend on the low word is computed once.
 */
export function openerFrom(w: WordArithmetic, keyWord: (index: number) => Operand, high: Code): Opener {
  const b0 = w.keep(w.add(w.spread(high), keyWord(1)));
  const offset = w.keep(w.add(b0, keyWord(0)));
  const turned = w.keep(w.rotl(b0, ROTATIONS[0]));
  const c1 = w.keep(keyWord(2));
  const d1 = w.keep(w.xor(w.rotl(w.keep(keyWord(3)), ROTATIONS[1]), c1));
  const d1Turned = w.keep(w.rotl(d1, ROTATIONS[2]));

  return (...lows) => {
    const states = lows.map((low) => {
      const a = w.keep(w.add(low, offset));
      return [a, w.keep(w.xor(turned, a)), c1, d1];
    });
    for (let round = 1; round < ROUNDS; round++) {
      const mixes = round % 2 === 0 ? [1, 3] : [3, 1];
      for (const x of states) {
        mixes.forEach((from, half) => {
          const to = 2 * half;
          const rotated = x[from] === d1 ? d1Turned : w.rotl(x[from], ROTATIONS[(2 * round + half) & 15]);
          x[to] = w.keep(w.add(x[to], x[from]));
          x[from] = w.keep(w.xor(rotated, x[to]));
        });
        if (round % 4 !== 3) continue;
        for (let i = 0; i < 4; i++) x[i] = w.keep(w.add(x[i], keyWord(round + 1 + i)));
      }
    }
    return states;
  };
}

/** One step of xoshiro128++: moves the state on and returns the word. */
export function nextWord(w: WordArithmetic, [s0, s1, s2, s3]: readonly Local[]): Local {
  const word = w.keep(w.add(w.rotl(w.keep(w.add(s0, s3)), 7), s0));
  const shifted = w.keep(w.shl(s1, 9));
  w.f.set(s2, w.xor(s2, s0));
  w.f.set(s3, w.xor(s3, s1));
  w.f.set(s1, w.xor(s1, s2));
  w.f.set(s0, w.xor(s0, s3));
  w.f.set(s2, w.xor(s2, shifted));
  w.f.set(s3, w.rotl(s3, 11));
  return word;
}

/** `Stream.below(n)` for one game. After a rejected word it jumps to `retry`, which must lead back here. */
export function belowOr(f: Body, state: readonly Local[], n: number, retry: (condition: Code) => void): Code {
  const scaled = f.let("i32", i32.mul(i32.shr(nextWord(oneGame(f), state), 8), n));
  retry(i32.lt(i32.and(scaled, 0xffffff), 2 ** 24 % n));
  return i32.shr(scaled, 24);
}

export function below(f: Body, state: readonly Local[], n: number): Code {
  const drawn = f.local("i32");
  f.loop((again) => f.set(drawn, belowOr(f, state, n, again)));
  return drawn;
}

/** Draws `below(n)` for four games, assuming that no word is rejected. `rejected` tells where that was wrong. */
export class SpeculativeDraws {
  readonly #f: Body;
  readonly #n: number;
  #least: Local | undefined;

  constructor(f: Body, n: number) {
    this.#f = f;
    this.#n = n;
  }

  /** The drawn number is the top byte of each SIMD lane. */
  draw(state: readonly Local[]): Local {
    const f = this.#f;
    const scaled = f.vector(i32x4.mul(i32x4.shr(nextWord(fourGames(f), state), 8), f.words(this.#n)));
    const low = v128.and(scaled, f.words(0xffffff));
    if (this.#least) f.set(this.#least, i32x4.minUnsigned(this.#least, low));
    else this.#least = f.vector(low);
    return scaled;
  }

  /** Call this before a loop that draws, so that rejections are tracked across its iterations. */
  prepare(): this {
    this.#least = this.#f.vector(this.#f.words(0xffffff));
    return this;
  }

  /** A mask of the lanes in which a word should have been rejected. */
  rejected(): Code {
    return i32x4.gt(this.#f.words(2 ** 24 % this.#n), this.#least ?? this.#f.words(0xffffff));
  }
}
