// How far counts are from the chances that they should follow.
import { sum } from "../base/lists.ts";

/**
 * Pearson's chi-squared as a normal deviate (Wilson and Hilferty, 1931), so that tables of different sizes can be set
 * side by side. It is a score and no more: with few counts it is far from normal.
 */
export function misfit(counts: readonly number[], chances: readonly number[]): number {
  const [n, freedom] = [sum(counts), counts.length - 1];
  let chiSquared = 0;
  for (let cell = 0; cell < counts.length; cell++) {
    const expected = n * chances[cell];
    chiSquared += ((counts[cell] - expected) * (counts[cell] - expected)) / expected;
  }
  const spread = 2 / (9 * freedom);
  return (Math.cbrt(chiSquared / freedom) - 1 + spread) / Math.sqrt(spread);
}

/**
 * A bound on the chance of counts this far out, which holds for any number of them: e^−t (et/f)^f, where t is the log
 * of the likelihood ratio and f the degrees of freedom (Agrawal, IEEE Transactions on Information Theory 66, 2020).
 */
export function misfitBound(counts: readonly number[], chances: readonly number[]): number {
  const [n, freedom] = [sum(counts), counts.length - 1];
  const t = sum(counts.map((count, cell) => (count === 0 ? 0 : count * Math.log(count / (n * chances[cell])))));
  return t <= freedom ? 1 : Math.exp(freedom * (1 + Math.log(t / freedom)) - t);
}
