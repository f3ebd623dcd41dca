// The dice stream, version 1 (docs/dice-stream.md). People share seeds, so its output must never change.
import { type Chances, type Dice, indexFor } from "./chances.ts";

export type Key = readonly [number, number, number, number];

/** A lane is one of a game's independent streams: one for the dice, and one for computer players' random choices. */
export const DICE_LANE = 0;
export const COIN_LANE = 1;
export const ROUNDS = 13;
export const ROTATIONS = [10, 26, 11, 21, 13, 27, 23, 5, 6, 20, 17, 11, 25, 10, 18, 20];

const rotl = (x: number, bits: number): number => (x << bits) | (x >>> (32 - bits));

export function keySchedule(key: Key): Int32Array {
  return Int32Array.of(...key, 0x1bd11bda ^ key[0] ^ key[1] ^ key[2] ^ key[3]);
}

/** The random generator for one lane. `open` moves it to the start of a game. */
export class Stream {
  /** The generator's state. A typed array keeps V8 from boxing the words. */
  readonly state = new Int32Array(4);
  readonly #schedule: Int32Array;
  readonly #lane: number;

  constructor(key: Key, lane: number) {
    this.#schedule = keySchedule(key);
    this.#lane = lane;
  }

  /** Threefry-4x32-13 (Salmon, Moraes, Dror and Shaw, SC11) of the game's number. */
  open(game: number): this {
    const k = this.#schedule;
    let a = ((game >>> 0) + k[0]) | 0;
    let b = (Math.floor(game / 2 ** 32) + k[1]) | 0;
    let c = (this.#lane + k[2]) | 0;
    let d = k[3];
    for (let round = 0; round < ROUNDS; round++) {
      const first = ROTATIONS[(2 * round) & 15];
      const second = ROTATIONS[(2 * round + 1) & 15];
      if (round % 2 === 0) {
        a = (a + b) | 0;
        b = rotl(b, first) ^ a;
        c = (c + d) | 0;
        d = rotl(d, second) ^ c;
      } else {
        a = (a + d) | 0;
        d = rotl(d, first) ^ a;
        c = (c + b) | 0;
        b = rotl(b, second) ^ c;
      }
      if (round % 4 === 3) {
        const n = (round + 1) >> 2;
        a = (a + k[n % 5]) | 0;
        b = (b + k[(n + 1) % 5]) | 0;
        c = (c + k[(n + 2) % 5]) | 0;
        d = (d + k[(n + 3) % 5] + n) | 0;
      }
    }
    const s = this.state;
    s[0] = a;
    s[1] = b;
    s[2] = c;
    s[3] = d;
    return this;
  }

  /** xoshiro128++ 1.0 (Blackman and Vigna), as a signed word. */
  word(): number {
    const s = this.state;
    const s0 = s[0];
    const s1 = s[1];
    const s2 = s[2] ^ s0;
    const s3 = s[3] ^ s1;
    const word = (rotl((s0 + s[3]) | 0, 7) + s0) | 0;
    s[0] = s0 ^ s3;
    s[1] = s1 ^ s2;
    s[2] = s2 ^ (s1 << 9);
    s[3] = rotl(s3, 11);
    return word;
  }

  /** Exactly uniform on 0 … n − 1, for n up to 256: Lemire's method on the top 24 bits. */
  below(n: number): number {
    for (;;) {
      const m = Math.imul(this.word() >>> 8, n);
      const low = m & 0xffffff;
      if (low >= n || low >= 0x1000000 % n) return m >>> 24;
    }
  }

  throw({ throws, weighted }: Chances): Dice {
    return throws[weighted ? indexFor(weighted.bounds, this.word() >>> 0) : this.below(throws.length)];
  }

  /** Uniform on 0 … 2^24 − 1; heads is below `headsBelow(chance)`. */
  coin(): number {
    return this.word() >>> 8;
  }
}

export function headsBelow(chance: number): number {
  return Math.round(chance * 2 ** 24);
}
