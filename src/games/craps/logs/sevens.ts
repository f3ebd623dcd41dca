// The sevens-to-rolls ratio, by which dice setters measure their skill. Fair dice have 6.
import { critical } from "../../../lib/stats/distributions.ts";
import { bare, type Interval } from "../../../lib/stats/intervals.ts";
import { POWER_80 } from "../../../lib/stats/significance.ts";

export const FAIR_SRR = 6;

/** The share of sevens, turned over. Without a seven it has only a lower end. */
export function srrOf({ estimate, stderr, low, high }: Interval): Interval {
  const over = (share: number | null): number | null => (share ? 1 / share : null);
  const spread = estimate && stderr !== null ? stderr / (estimate * estimate) : null;
  return { estimate: over(estimate), stderr: spread, low: over(high), high: over(low) };
}

/** The fresh rolls that would tell this ratio from a fair one four times in five. Null if it shows no skill. */
export function rollsToShow(srr: number | null, confidence: number): number | null {
  if (srr === null || srr <= FAIR_SRR + 1e-9) return null;
  const [fair, own] = [1 / FAIR_SRR, 1 / srr];
  const spread = (share: number): number => Math.sqrt(share * (1 - share));
  const root = (critical(confidence) * spread(fair) + POWER_80 * spread(own)) / (fair - own);
  return Math.ceil(root * root);
}

/** Over the ratio's interval. There is no upper end while that includes fair dice. */
export function rollsToShowSkill({ estimate, low, high }: Interval, confidence: number): Interval {
  const rolls = rollsToShow(estimate, confidence);
  if (rolls === null) return bare(null);
  return { estimate: rolls, stderr: null, low: rollsToShow(high, confidence), high: rollsToShow(low, confidence) };
}
