// Exact sums over an engine's outcomes, which hold one whole number per game.
import { addExtreme, addSum, type Tally } from "./tally.ts";

export type Column = Float64Array;

/** Σ aᵢ·bᵢ. Doubles are exact while Σ|aᵢ·bᵢ| stays below 2^53; past that the range is cut up. */
export function dot(a: Column, b: Column, end: number, start = 0): bigint {
  if (end - start === 1) return BigInt(a[start]) * BigInt(b[start]);
  let total = 0;
  let size = 0;
  for (let i = start; i < end; i++) {
    const product = a[i] * b[i];
    total += product;
    size += Math.abs(product);
  }
  if (size < 2 ** 53) return BigInt(total);
  const parts = Math.min(end - start, Math.ceil(size / 2 ** 51));
  const step = Math.ceil((end - start) / parts);
  let exact = 0n;
  for (let from = start; from < end; from += step) exact += dot(a, b, Math.min(end, from + step), from);
  return exact;
}

/** Adds Σx, Σx², Σy, Σy² and Σxy under the given name. */
export function addPairSums(tally: Tally, name: string, xs: Column, ys: Column, count: number): void {
  let [x, xx, y, yy, xy] = [0, 0, 0, 0, 0];
  for (let i = 0; i < count; i++) {
    x += xs[i];
    xx += xs[i] * xs[i];
    y += ys[i];
    yy += ys[i] * ys[i];
    xy += xs[i] * ys[i];
  }
  // The two sums of squares bound the other three.
  const ones = xx < 2 ** 53 && yy < 2 ** 53 ? undefined : new Float64Array(count).fill(1);
  const sums = ones
    ? [dot(xs, ones, count), dot(xs, xs, count), dot(ys, ones, count), dot(ys, ys, count), dot(xs, ys, count)]
    : [x, xx, y, yy, xy].map(BigInt);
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
  let [most, least] = [values[0], values[0]];
  let [mostAt, leastAt] = [0, 0];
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
