// Arithmetic on money for the whole kernel: conversions, rounding and division. Cents are i64s, while expressions and
// books use doubles in SIMD lanes.

import { gcd } from "../../../lib/base/numbers.ts";
import { type Code, f64x2, i32, i64, i64x2, type Operand, select, v128 } from "../../../lib/wasm/instructions.ts";
import { Body } from "../../../lib/wasm/program.ts";
import type { Ratio } from "../rules/options.ts";
import { MOST_STAKE } from "./cells.ts";

export const ZERO = i64.constant(0);
/** More cents than any bankroll or limit, yet small enough that adding to it does not overflow an i64. */
export const BEYOND_ALL = 2 ** 60;

/**
 * Adding this to an integer below 2^51 leaves the integer in the double's low bits, which converts either way. The
 * conversion instructions are slower: V8 passes them all through one register, so each waits for the one before.
 */
const LOW_BITS = 2 ** 52 + 2 ** 51;

const asDoubles = (f: Body, wholes: Code): Code =>
  f64x2.sub(i64x2.add(wholes, f.doubles(LOW_BITS)), f.doubles(LOW_BITS));
export const asDouble = (f: Body, whole: Code): Code => asDoubles(f, i64x2.splat(whole));
export const pairOf = (f: Body, net: Code, wagered: Code): Code =>
  asDoubles(f, i64x2.withHigh(i64x2.splat(net), wagered));

export function asWhole(f: Body, double: Code): Code {
  return i64.sub(i64x2.low(f64x2.add(double, f.doubles(LOW_BITS))), i64.constant(0x4338000000000000n));
}

/** `Math.round`. The simpler floor(x + 0.5) would be wrong for the double just below 0.5. */
export function rounded(f: Body, double: Code): Code {
  const exact = f.vector(double);
  const up = f.vector(f64x2.ceil(exact));
  return f.vector(f64x2.sub(up, v128.and(f64x2.gt(f64x2.sub(up, f.doubles(0.5)), exact), f.doubles(1))));
}

/** How many whole steps there are in cents × ratio, rounded down or up. Neither may be negative. */
export function stepsIn(cents: Code, [top, bottom]: Ratio, step: number, round: "down" | "up" = "down"): Code {
  const common = gcd(top, bottom);
  const divisor = BigInt(Math.min(BEYOND_ALL, (bottom / common) * step));
  const product = i64.mul(cents, i64.constant(top / common));
  return i64.div(round === "up" ? i64.add(product, i64.constant(divisor - 1n)) : product, i64.constant(divisor));
}

/** Cents × ratio, rounded down to a multiple of the step. */
export function inSteps(cents: Code, step: number, ratio: Ratio = [1, 1]): Code {
  return i64.mul(stepsIn(cents, ratio, step), i64.constant(step));
}

/**
 * `stepsIn` for a stake, by multiplying with a reciprocal where that cannot overflow. The error in the reciprocal,
 * times the largest stake, is too small to reach the next whole number (Granlund and Montgomery, 1994).
 */
export function stepsInStake(stake: Code, [top, bottom]: Ratio, step: number): Code {
  const divisor = BigInt(bottom) * BigInt(step);
  const shift = BigInt((BigInt(MOST_STAKE) * divisor).toString(2).length);
  const reciprocal = ((BigInt(top) << shift) + divisor - 1n) / divisor;
  if (divisor === 1n || shift > 63n || reciprocal * BigInt(MOST_STAKE) >= 2n ** 64n)
    return stepsIn(stake, [top, bottom], step);
  return i64.shr(i64.mul(stake, i64.constant(reciprocal)), i64.constant(shift));
}

/** Selects `options[index]` without a branch. */
export function chosen(index: Operand, options: readonly Code[]): Code {
  if (typeof index === "number") return options[index];
  return options.reduce((earlier, option, at) => select(option, earlier, i32.eq(index, at)));
}
