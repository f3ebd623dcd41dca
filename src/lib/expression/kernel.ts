// Compiles a condition to SIMD code for 16 games at once. Small whole numbers, the usual case, go through
// 16-bit lanes; anything else goes through doubles.

import { sum, times, unique } from "../base/lists.ts";
import { type Code, code, f64x2, i32, i32x4, i8x16, narrowWords, v128 } from "../wasm/instructions.ts";
import type { Body, FunctionCall, Local, Program } from "../wasm/program.ts";
import { Compiler } from "./compiler.ts";
import { boundOfGiven, isGiven, readGiven } from "./given-numbers.ts";
import { childrenOf, type Expression, isTest, leavesOf, type Written } from "./tree.ts";

export interface Lanes {
  /** A name's value, from 0 to `most`, as two vectors of eight 16-bit lanes. */
  read(name: string): Code[];
  most: number;
  /** The address of the given numbers. */
  given: number;
}

/** Masks of byte lanes. A lane is `faulty` if the reference engine must decide, as after a division by zero. */
export interface LaneMasks {
  holds: Code;
  faulty?: Code;
}

/** A bound on the absolute value; Infinity unless the value is an integer whose operands all fit 16 bits. */
function bound(tree: Expression, most: number): number {
  const parts = childrenOf(tree).map((part) => bound(part, most));
  if (parts.some((part) => part > 32_767)) return Infinity;
  if (tree.kind === "leaf") return isGiven(tree) ? boundOfGiven(tree) : most;
  if (tree.kind === "number") return Number.isInteger(tree.value) ? Math.abs(tree.value) : Infinity;
  if (isTest(tree)) return 1;
  if (tree.kind !== "binary" || tree.operator === "min" || tree.operator === "max") return Math.max(...parts);
  if (tree.operator === "*") return parts[0] * parts[1];
  return tree.operator === "+" || tree.operator === "-" ? parts[0] + parts[1] : Infinity;
}

/** A power's code size, in plain operators. */
const POWER_SIZE = 6;
const HIGH_HALF = [8, 9, 10, 11, 12, 13, 14, 15, 8, 9, 10, 11, 12, 13, 14, 15];
const EVEN_WORDS = [0, 1, 2, 3, 8, 9, 10, 11, 16, 17, 18, 19, 24, 25, 26, 27];

/** Converts lanes 2 × pair and 2 × pair + 1 of sixteen 16-bit lanes to doubles. */
function doublesOf(f: Body, halves: Code[], pair: number): Code {
  const words = f.vector((pair & 2 ? i32x4.high : i32x4.low)(halves[pair >> 2]));
  return f.vector(f64x2.from(pair & 1 ? i8x16.shuffle(words, words, HIGH_HALF) : words));
}

/** Packs two vectors of 16-bit masks, or eight of 64-bit masks, into one vector of byte masks. */
function narrowed(masks: Code[]): Code {
  if (masks.length === 2) return i8x16.narrow(...masks);
  const words = times(4, (i) => i8x16.shuffle(masks[2 * i], masks[2 * i + 1], EVEN_WORDS));
  return narrowWords(words);
}

/** An estimate of the size of the code that `inlineCondition` emits. */
export function inlineSize(tree: Expression, most: number): number {
  const size = (part: Expression): number =>
    (part.kind === "binary" && part.operator === "**" ? POWER_SIZE : 1) + sum(childrenOf(part).map(size));
  return size(tree) * (bound(tree, most) <= 32_767 ? 2 : 8);
}

/** The fastest form of a condition: inlined where it is used, once for each vector of lanes. */
export function inlineCondition(f: Body, tree: Expression, lanes: Lanes): LaneMasks {
  const isWhole = (part: Expression): boolean => bound(part, lanes.most) <= 32_767;
  const all = f.bytes(255);
  const inHalves = times(
    2,
    (half) =>
      new Compiler(f, true, (part) => {
        if (part.kind !== "leaf") return undefined;
        return isGiven(part) ? readGiven(part, lanes.given, "whole") : lanes.read(part.name)[half];
      }),
  );
  if (isWhole(tree)) return { holds: narrowed(inHalves.map((compiler) => compiler.test(tree, all))) };

  // Integer subtrees are still computed eight lanes at a time, and only then converted to doubles.
  const wholes = new Map<Expression, Code[]>();
  const halvesOf = (part: Expression): Code[] => {
    const halves = wholes.get(part) ?? inHalves.map((compiler) => compiler.value(part, all));
    wholes.set(part, halves);
    return halves;
  };
  const parts = times(8, (pair) => {
    const compiler = new Compiler(f, false, (part) => {
      if (part.kind === "leaf" && isGiven(part)) return readGiven(part, lanes.given, "double");
      return isWhole(part) ? doublesOf(f, halvesOf(part), pair) : undefined;
    });
    return { holds: compiler.test(tree, all), faulty: compiler.faulty };
  });
  const faults = parts.flatMap(({ faulty }) => (faulty ? [faulty] : []));
  return { holds: narrowed(parts.map(({ holds }) => holds)), faulty: faults.length ? narrowed(faults) : undefined };
}

/**
 * The most compact form, for many conditions or long ones: each is emitted once, as a function that loops over the
 * lanes two at a time, in doubles.
 */
export class CalledConditions {
  readonly #names: string[];
  readonly #calls = new Map<string, FunctionCall>();
  /** Addresses of sixteen doubles for each name, and of sixteen masks. */
  readonly #values: number;
  readonly #holds: number;
  readonly #faulty: number;
  readonly #given: number;

  constructor(program: Program, conditions: readonly Written[], given: number) {
    this.#given = given;
    this.#names = unique(
      conditions.flatMap(({ tree }) => leavesOf(tree).flatMap((own) => (isGiven(own) ? [] : [own.name]))),
    );
    [this.#values, this.#holds, this.#faulty] = [this.#names.length, 1, 1].map((arrays) =>
      program.reserve(128 * arrays),
    );
    for (const { text, tree } of conditions) {
      if (!this.#calls.has(text))
        this.#calls.set(
          text,
          program.define(1, (f, asked) => this.#decide(f, tree, asked)),
        );
    }
  }

  /** Evaluates each condition in its `asked` lanes, which must not overlap. The other lanes' results are undefined. */
  ask(f: Body, lanes: Lanes, questions: readonly { when: Written; asked: Code }[]): LaneMasks {
    for (const name of this.#names) {
      for (let pair = 0; pair < 8; pair++)
        f.do(v128.store(16 * pair, this.#addressOf(name), doublesOf(f, lanes.read(name), pair)));
    }
    for (const { when, asked } of questions) {
      const bits = f.let("i32", i8x16.bitmask(asked));
      f.if(bits, () => f.call(this.#calls.get(when.text)?.(bits) ?? code(0)));
    }
    const masksAt = (address: number): Code => f.vector(narrowed(times(8, (pair) => v128.load(16 * pair, address))));
    return { holds: masksAt(this.#holds), faulty: masksAt(this.#faulty) };
  }

  #addressOf(name: string): number {
    return this.#values + 128 * this.#names.indexOf(name);
  }

  #decide(f: Body, tree: Expression, asked: Local): number {
    const laneBits = f.constant(Uint32Array.of(1, 1, 2, 2));
    f.for(16, 2, (lane) => {
      const bits = f.let("i32", i32.and(i32.shr(asked, lane), 3));
      f.if(bits, () => {
        const at = f.let("i32", i32.shl(lane, 3));
        const own = f.vector(i32x4.eq(v128.and(i32x4.splat(bits), laneBits), laneBits));
        const answer = (address: number, mask: Code): void =>
          f.do(v128.store(at, address, v128.bitselect(mask, v128.load(at, address), own)));
        const compiler = new Compiler(f, false, (part) => {
          if (part.kind !== "leaf") return undefined;
          return isGiven(part) ? readGiven(part, this.#given, "double") : v128.load(at, this.#addressOf(part.name));
        });
        answer(this.#holds, compiler.test(tree, own));
        answer(this.#faulty, compiler.faulty ?? f.bytes(0));
      });
    });
    return 0;
  }
}
