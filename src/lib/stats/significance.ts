import { critical, twoSidedP } from "./distributions.ts";

/** The critical value for one of many comparisons, by Bonferroni's bound. */
export function criticalAmong(comparisons: number, confidence: number, freedom = Infinity): number {
  return critical(1 - (1 - confidence) / Math.max(1, comparisons), freedom);
}

/**
 * Whether one of k shares of the same n games is really above another, even if the two were picked after
 * looking. The test is McNemar's, with a continuity correction.
 */
export function shareExceeds(a: number, b: number, n: number, k: number, confidence: number): boolean {
  return n * (a - b) - 1 > criticalAmong((k * (k - 1)) / 2, confidence) * Math.sqrt(n * (a + b));
}

/** Chernoff's bound on the chance of a share this far from the truth. It holds for rare events too. */
export function rateSurprise(share: number, truth: number, n: number): number {
  const term = (seen: number, expected: number): number => (seen === 0 ? 0 : seen * Math.log(seen / expected));
  return Math.min(1, 2 * Math.exp(-n * (term(share, truth) + term(1 - share, Math.max(0, 1 - truth)))));
}

export function meanSurprise(estimate: number, stderr: number, truth: number, n: number): number {
  return twoSidedP((estimate - truth) / stderr, n - 1);
}

/** The normal deviate that is passed one time in five. */
export const POWER_80 = 0.8416;

/** The games that would show a difference of this size four times in five. */
export function gamesToSettle(difference: number, stderr: number, n: number, threshold: number): number {
  return n * (((threshold + POWER_80) * stderr) / difference) ** 2;
}
