// Critical values and p-values of the normal distribution and Student's t.

import jStat from "jstat";

/** Above this many degrees of freedom, Student's t is normal to six digits, and jStat's own value degrades. */
const MANY = 1e6;

/**
 * The x at which the incomplete beta function I(x; a, ½) is p, by Halley's method (Numerical Recipes, 3rd edition,
 * section 6.4). Not jStat's own inverse: that starts from Math.pow, whose last digit differs between Node.js versions.
 */
function betaQuantile(p: number, a: number): number {
  const b = 0.5;
  // The first guess treats the density as x^(a − 1) below its mean, and (1 − x)^(b − 1) above.
  const [below, above] = [a, b].map((own) => Math.exp(own * Math.log(own / (a + b))) / own);
  const whole = below + above;
  const fromTop = b * whole * (1 - p);
  let x = p < below / whole ? Math.exp(Math.log(a * whole * p) / a) : 1 - fromTop * fromTop;

  const logScale = -jStat.gammaln(a) - jStat.gammaln(b) + jStat.gammaln(a + b);
  for (let round = 0; round < 10 && x > 0 && x < 1; round++) {
    const density = Math.exp((a - 1) * Math.log(x) + (b - 1) * Math.log(1 - x) + logScale);
    const newton = (jStat.ibeta(x, a, b) - p) / density;
    const step = newton / (1 - 0.5 * Math.min(1, newton * ((a - 1) / x - (b - 1) / (1 - x))));
    x -= step;
    if (x <= 0) x = 0.5 * (x + step);
    if (x >= 1) x = 0.5 * (x + step + 1);
    if (round > 0 && Math.abs(step) < 1e-8 * x) break;
  }
  return x;
}

/** The two-sided critical value: 1.96 for 0.95. */
export function critical(confidence: number, freedom = Infinity): number {
  const p = 1 - (1 - confidence) / 2;
  if (freedom > MANY) return jStat.normal.inv(p, 0, 1);
  const x = betaQuantile(2 * (1 - p), freedom / 2);
  return Math.sqrt((freedom * (1 - x)) / x);
}

export function twoSidedP(t: number, freedom: number): number {
  if (!Number.isFinite(t)) return 0;
  const bounded = Math.min(freedom, MANY);
  // The incomplete beta function keeps its precision far into the tail, where 1 − cdf is 0.
  return Math.min(1, jStat.ibeta(bounded / (bounded + t * t), bounded / 2, 0.5));
}
