import jStat from "jstat";

/** Beyond this, Student's t is the normal distribution to six digits, and jStat's own value degrades. */
const MANY = 1e6;

/** The two-sided critical value: 1.96 for 0.95. */
export function critical(confidence: number, freedom = Infinity): number {
  const p = 1 - (1 - confidence) / 2;
  return freedom > MANY ? jStat.normal.inv(p, 0, 1) : jStat.studentt.inv(p, freedom);
}

export function twoSidedP(t: number, freedom: number): number {
  if (!Number.isFinite(t)) return 0;
  const bounded = Math.min(freedom, MANY);
  // The incomplete beta function keeps its precision far into the tail, where 1 − cdf is 0.
  return Math.min(1, jStat.ibeta(bounded / (bounded + t * t), bounded / 2, 0.5));
}
