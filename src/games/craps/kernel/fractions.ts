// Exact fractions for shares.ts: an i64 numerator (top) over a denominator (bottom) known at compile time. They can
// differ from the reference engine's doubles only exactly on a rounding boundary, so there the code uses doubles.

import { gcd } from "../../../lib/base/numbers.ts";
import { MemoryCell } from "../../../lib/wasm/cells.ts";
import { type Code, i64 } from "../../../lib/wasm/instructions.ts";
import type { Body, Jump } from "../../../lib/wasm/program.ts";
import { ZERO } from "./money.ts";

/** Emits the code for an i64. The code jumps to `useDoubles` if doubles might give a different result. */
export type EmitAmount = (f: Body, useDoubles: Jump) => Code;

export interface Fraction {
  top: EmitAmount;
  bottom: number;
  /** An upper bound on the absolute value of `top`. */
  most: number;
}

/** Within these bounds, an expression's floating-point errors and `ALLOWANCE` come to less than 1 in the numerator. */
const [MOST_TOP, MOST_BOTTOM] = [2 ** 43, 2 ** 26];

/** Marks a value that cannot be such a fraction. Like NaN, it spreads to every result computed from it. */
export const NONE: Fraction = { top: () => ZERO, bottom: 1, most: Number.NaN };

export const isSound = ({ most, bottom }: Fraction): boolean => most <= MOST_TOP && bottom <= MOST_BOTTOM;

const checked = (fraction: Fraction): Fraction => (isSound(fraction) ? fraction : NONE);

export function fixed(top: number, bottom: number): Fraction {
  return checked({ top: () => i64.constant(top), bottom, most: Math.abs(top) });
}

/** Multiplies by `over / under`. `under` must be positive. */
export function scaled({ top, bottom, most }: Fraction, over: number, under = 1): Fraction {
  const common = gcd(over, bottom);
  return checked({
    top: (f, useDoubles) => i64.mul(top(f, useDoubles), i64.constant(over / common)),
    bottom: (bottom / common) * under,
    most: most * Math.abs(over / common),
  });
}

/** Applies `join` (a sum, difference, min or max) to two fractions, over their common denominator. */
export function joined(join: (a: Code, b: Code) => Code, ...parts: [Fraction, Fraction]): Fraction {
  const bottom = (parts[0].bottom / gcd(parts[0].bottom, parts[1].bottom)) * parts[1].bottom;
  const [a, b] = parts.map((part) => scaled({ ...part, bottom: 1 }, bottom / part.bottom));
  return checked({
    top: (f, useDoubles) => join(f.let("i64", a.top(f, useDoubles)), f.let("i64", b.top(f, useDoubles))),
    bottom,
    most: a.most + b.most,
  });
}

export function floorOf({ top, bottom, most }: Fraction): Fraction {
  if (bottom === 1) return NONE;
  // The division is unsigned, so add this whole number first to make the value positive.
  const lift = Math.ceil(most / bottom) + 1;
  return checked({
    top: (f, useDoubles) => {
      const lifted = f.let("i64", i64.add(top(f, useDoubles), i64.constant(lift * bottom)));
      // Cache the last quotient, which usually repeats, with the least numerator that gives it. The cache starts at 0,
      // and no lifted numerator is low enough to hit that.
      const [start, last] = [new MemoryCell(f.program, "i64"), new MemoryCell(f.program, "i64")];
      const answer = f.let("i64", last.value);
      f.if(i64.gtUnsigned(i64.sub(lifted, start.value), i64.constant(bottom - 2)), () => {
        const wholes = f.let("i64", i64.div(lifted, i64.constant(bottom)));
        const edge = f.let("i64", i64.mul(wholes, i64.constant(bottom)));
        useDoubles(i64.eq(edge, lifted));
        start.set(f, i64.add(edge, i64.constant(1)));
        f.set(answer, i64.sub(wholes, i64.constant(lift)));
        last.set(f, answer);
      });
      return answer;
    },
    bottom: 1,
    most: lift,
  });
}
