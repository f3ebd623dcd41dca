// Exact fractions in the kernel: an i64 over a bottom that is known beforehand. They stand in for doubles, and so give
// up wherever a value lies on the very edge of a rounding, which is the only place where the two can differ.

import { gcd } from "../../../lib/base/numbers.ts";
import { MemoryCell } from "../../../lib/wasm/cells.ts";
import { type Code, i64 } from "../../../lib/wasm/instructions.ts";
import type { Body, Jump } from "../../../lib/wasm/program.ts";
import { ZERO } from "./money.ts";

/** Writes the code for an i64. It jumps to `doubt` if doubles might give another. */
export type EmitAmount = (f: Body, doubt: Jump) => Code;

export interface Fraction {
  top: EmitAmount;
  bottom: number;
  /** The most that the size of the top can be. */
  most: number;
}

/** Within these, the errors of all an expression's doubles, and its allowance, come to less than one in the top. */
const [MOST_TOP, MOST_BOTTOM] = [2 ** 43, 2 ** 26];

/** Stands for what is not such a fraction, and spoils whatever is made from it. */
export const NONE: Fraction = { top: () => ZERO, bottom: 1, most: Number.NaN };

export const isSound = ({ most, bottom }: Fraction): boolean => most <= MOST_TOP && bottom <= MOST_BOTTOM;

const checked = (fraction: Fraction): Fraction => (isSound(fraction) ? fraction : NONE);

export function fixed(top: number, bottom: number): Fraction {
  return checked({ top: () => i64.constant(top), bottom, most: Math.abs(top) });
}

/** Times `over / under`, of which the second is positive. */
export function scaled({ top, bottom, most }: Fraction, over: number, under = 1): Fraction {
  const common = gcd(over, bottom);
  return checked({
    top: (f, doubt) => i64.mul(top(f, doubt), i64.constant(over / common)),
    bottom: (bottom / common) * under,
    most: most * Math.abs(over / common),
  });
}

export function joined(join: (a: Code, b: Code) => Code, ...parts: [Fraction, Fraction]): Fraction {
  const bottom = (parts[0].bottom / gcd(parts[0].bottom, parts[1].bottom)) * parts[1].bottom;
  const [a, b] = parts.map((part) => scaled({ ...part, bottom: 1 }, bottom / part.bottom));
  return checked({
    top: (f, doubt) => join(f.let("i64", a.top(f, doubt)), f.let("i64", b.top(f, doubt))),
    bottom,
    most: a.most + b.most,
  });
}

export function floorOf({ top, bottom, most }: Fraction): Fraction {
  if (bottom === 1) return NONE;
  // The division is unsigned, so this many wholes are added first.
  const lift = Math.ceil(most / bottom) + 1;
  return checked({
    top: (f, doubt) => {
      const lifted = f.let("i64", i64.add(top(f, doubt), i64.constant(lift * bottom)));
      // Most often the answer is the last one again, whose tops start here. No top is that low at first.
      const [start, last] = [new MemoryCell(f.program, "i64"), new MemoryCell(f.program, "i64")];
      const answer = f.let("i64", last.value);
      f.if(i64.gtUnsigned(i64.sub(lifted, start.value), i64.constant(bottom - 2)), () => {
        const wholes = f.let("i64", i64.div(lifted, i64.constant(bottom)));
        const edge = f.let("i64", i64.mul(wholes, i64.constant(bottom)));
        doubt(i64.eq(edge, lifted));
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
