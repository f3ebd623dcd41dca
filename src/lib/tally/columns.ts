// Exact sums over an engine's outcomes, which hold one whole number per game.
// Each running sum has its own `let`: V8 would box one that was destructured from an array, on every iteration.
import { addExtreme, addSum, type Tally } from "./tally.ts";

export type Column = Float64Array;

/** Numbers too large to multiply in doubles are split into a high and a low part, at this size. */
const SPLIT = 2 ** 20;

/** Adding and then subtracting this rounds to a whole number, faster than `Math.round`. */
const ROUNDER = 2 ** 52 + 2 ** 51;

function joinedParts(high: number, mixed: number, low: number): bigint {
  return (BigInt(high) * BigInt(SPLIT) + BigInt(mixed)) * BigInt(SPLIT) + BigInt(low);
}

/**
 * Σ aᵢ·bᵢ, from high and low parts. Doubles are exact while the magnitudes sum to less than 2^53. Past that, the range
 * is split and summed in pieces.
 */
function splitDot(a: Column, b: Column, start: number, end: number): bigint {
  if (end - start === 1) return BigInt(a[start]) * BigInt(b[start]);
  let high = 0;
  let mixed = 0;
  let low = 0;
  let size = 0;
  for (let i = start; i < end; i++) {
    const aHigh = a[i] / SPLIT + ROUNDER - ROUNDER;
    const bHigh = b[i] / SPLIT + ROUNDER - ROUNDER;
    const aLow = a[i] - aHigh * SPLIT;
    const bLow = b[i] - bHigh * SPLIT;
    high += aHigh * bHigh;
    mixed += aHigh * bLow + aLow * bHigh;
    low += aLow * bLow;
    size += (Math.abs(aHigh) + Math.abs(aLow)) * (Math.abs(bHigh) + Math.abs(bLow));
  }
  if (size < 2 ** 53) return joinedParts(high, mixed, low);
  const step = Math.ceil((end - start) / Math.min(end - start, Math.ceil(size / 2 ** 51)));
  let exact = 0n;
  for (let from = start; from < end; from += step) exact += splitDot(a, b, from, Math.min(end, from + step));
  return exact;
}

/** Σ aᵢ·bᵢ, exactly. */
export function dot(a: Column, b: Column, count: number): bigint {
  let total = 0;
  let size = 0;
  for (let i = 0; i < count && size < 2 ** 53; i++) {
    const product = a[i] * b[i];
    total += product;
    size += Math.abs(product);
  }
  return size < 2 ** 53 ? BigInt(total) : splitDot(a, b, 0, count);
}

export function sumOfColumn(values: Column, count: number): bigint {
  let all = 0;
  let size = 0;
  for (let i = 0; i < count; i++) {
    all += values[i];
    size += Math.abs(values[i]);
  }
  return size < 2 ** 53 ? BigInt(all) : splitDot(values, new Float64Array(count).fill(1), 0, count);
}

/** Σx, Σx², Σy, Σy² and Σxy in one pass, if they are small enough. */
function smallSums(xs: Column, ys: Column, count: number): bigint[] | undefined {
  let x = 0;
  let xx = 0;
  let y = 0;
  let yy = 0;
  let xy = 0;
  for (let i = 0; i < count; i++) {
    x += xs[i];
    xx += xs[i] * xs[i];
    y += ys[i];
    yy += ys[i] * ys[i];
    xy += xs[i] * ys[i];
    // The two sums of squares bound the other three.
    if (xx + yy >= 2 ** 53) return undefined;
  }
  return [x, xx, y, yy, xy].map(BigInt);
}

/**
 * The same five sums as high, mixed and low parts, for as many games from `start` as doubles hold exactly. BigInts are
 * left to the caller: once one outgrows 64 bits, V8 deoptimises the function, possibly for good.
 */
function splitSums(xs: Column, ys: Column, start: number, count: number): { parts: number[][]; end: number } {
  let xH = 0;
  let xL = 0;
  let xxH = 0;
  let xxM = 0;
  let xxL = 0;
  let yH = 0;
  let yL = 0;
  let yyH = 0;
  let yyM = 0;
  let yyL = 0;
  let xyH = 0;
  let xyM = 0;
  let xyL = 0;
  let i = start;
  for (; i < count; i++) {
    const a = xs[i] / SPLIT + ROUNDER - ROUNDER;
    const b = xs[i] - a * SPLIT;
    const c = ys[i] / SPLIT + ROUNDER - ROUNDER;
    const d = ys[i] - c * SPLIT;
    // The sums of squares bound all the others.
    if (xxH + xxL + (yyH + yyL) + (a * a + c * c) >= 2 ** 52) break;
    xH += a;
    xL += b;
    yH += c;
    yL += d;
    xxH += a * a;
    xxM += a * b;
    xxL += b * b;
    yyH += c * c;
    yyM += c * d;
    yyL += d * d;
    xyH += a * c;
    xyM += a * d + b * c;
    xyL += b * d;
  }
  const parts = [
    [0, xH, xL],
    [xxH, 2 * xxM, xxL],
    [0, yH, yL],
    [yyH, 2 * yyM, yyL],
    [xyH, xyM, xyL],
  ];
  return { parts, end: i };
}

function largeSums(xs: Column, ys: Column, count: number): bigint[] {
  const sums = [0n, 0n, 0n, 0n, 0n];
  for (let from = 0; from < count; ) {
    const { parts, end } = splitSums(xs, ys, from, count);
    for (const [at, [high, mixed, low]] of parts.entries()) sums[at] += joinedParts(high, mixed, low);
    from = end;
    if (from === count) break;
    // Add the game that did not fit as BigInts, since it may be too large even alone.
    const [x, y] = [BigInt(xs[from]), BigInt(ys[from++])];
    for (const [at, amount] of [x, x * x, y, y * y, x * y].entries()) sums[at] += amount;
  }
  return sums;
}

/** Adds Σx, Σx², Σy, Σy² and Σxy under the given name. */
export function addPairSums(tally: Tally, name: string, xs: Column, ys: Column, count: number): void {
  const sums = smallSums(xs, ys, count) ?? largeSums(xs, ys, count);
  pairSumNames(name).forEach((key, index) => {
    addSum(tally, key, sums[index]);
  });
}

export function pairSumNames(name: string): string[] {
  return ["x", "xx", "y", "yy", "xy"].map((part) => `${name}.${part}`);
}

/** Keeps the games with the highest and the lowest value. */
export function addExtremes(
  tally: Tally,
  [highest, lowest]: readonly [string, string],
  values: ArrayLike<number>,
  first: number,
  count: number,
): void {
  let most = values[0];
  let least = values[0];
  let mostAt = 0;
  let leastAt = 0;
  for (let i = 1; i < count; i++) {
    const value = values[i];
    if (value > most) {
      most = value;
      mostAt = i;
    } else if (value < least) {
      least = value;
      leastAt = i;
    }
  }
  addExtreme(tally, highest, { score: most, game: first + mostAt });
  addExtreme(tally, lowest, { score: 0 - least, game: first + leastAt });
}

export const BY_LENGTH = ["longest", "shortest"] as const;
export const BY_NET = ["best", "worst"] as const;
/** The games that run.json names, for `replay`. */
export const NOTABLE: readonly string[] = [...BY_LENGTH, ...BY_NET];
