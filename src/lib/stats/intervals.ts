// Estimates with confidence intervals: rates, means, ratios, standard deviations and quantiles.

import { critical } from "./distributions.ts";

/** A field is null where it is undefined, such as the standard error of a single game. */
export interface Interval {
  estimate: number | null;
  stderr: number | null;
  low: number | null;
  high: number | null;
  /** The part of `stderr` that allows for error that the sample variance cannot show, such as rounding. */
  slack?: number;
}

/** Sums over the games of a quantity x, and of its square. */
export interface Moments {
  n: number;
  x: bigint;
  xx: bigint;
}

/** The moments of two quantities, x and y, whose ratio is wanted. */
export interface PairMoments extends Moments {
  y: bigint;
  yy: bigint;
  xy: bigint;
}

/** An estimate without an interval. */
export function pointEstimate(estimate: number | null): Interval {
  return { estimate, stderr: null, low: null, high: null };
}

/** Student's interval. */
export function around(estimate: number, stderr: number, n: number, confidence: number): Interval {
  if (n < 2) return pointEstimate(estimate);
  const margin = critical(confidence, n - 1) * stderr;
  return { estimate, stderr, low: estimate - margin, high: estimate + margin };
}

export function withSlack({ estimate, stderr }: Interval, slack: number, n: number, confidence: number): Interval {
  if (estimate === null || stderr === null) return pointEstimate(estimate);
  return { ...around(estimate, Math.sqrt(stderr * stderr + slack * slack), n, confidence), slack };
}

/** Moves the ends out by `below` and `above`, for error that the sample cannot show. An infinite end becomes null. */
export function widened(interval: Interval, below: number, above: number, confidence: number): Interval {
  const { estimate, stderr, low, high, slack = 0 } = interval;
  if (stderr === null || low === null || high === null || below + above === 0) return interval;
  const closed = (end: number): number | null => (Number.isFinite(end) ? end : null);
  const more = Math.max(below, above) / critical(confidence);
  const error = more < Infinity ? { stderr: stderr + more, slack: slack + more } : { stderr: null };
  return { estimate, ...error, low: closed(low - below), high: closed(high + above) };
}

/** Wilson's score interval (JASA 22, 1927). */
export function rate(hits: number, n: number, confidence: number): Interval {
  if (n === 0) return pointEstimate(null);
  const z = critical(confidence);
  const p = hits / n;
  const shrink = 1 + (z * z) / n;
  const centre = (p + (z * z) / (2 * n)) / shrink;
  const margin = (z * Math.sqrt((p * (1 - p)) / n + (z * z) / (4 * n * n))) / shrink;
  const stderr = Math.sqrt((p * (1 - p)) / n);
  return { estimate: p, stderr, low: hits === 0 ? 0 : centre - margin, high: hits === n ? 1 : centre + margin };
}

/** The sample variance. The subtraction is done in integers, so nothing cancels. */
export function variance({ n, x, xx }: Moments): number {
  return Number(BigInt(n) * xx - x * x) / (n * (n - 1));
}

/** The mean of x / per. */
export function mean(moments: Moments, confidence: number, per = 1): Interval {
  const { n, x } = moments;
  if (n === 0) return pointEstimate(null);
  return around(Number(x) / (n * per), Math.sqrt(variance(moments) / n) / per, n, confidence);
}

/** −Σx / Σy, such as money lost over money wagered, by the delta method. */
export function lossRatio({ n, x, xx, y, yy, xy }: PairMoments, confidence: number): Interval {
  if (y === 0n) return pointEstimate(null);
  // Σ(xᵢ − R·yᵢ)², multiplied by (Σy)² to stay in integers.
  const residuals = Number(xx * y * y - 2n * xy * x * y + yy * x * x);
  return around(Number(-x) / Number(y), Math.sqrt((residuals * n) / (n - 1)) / Number(y * y), n, confidence);
}

export function momentsOf(
  { bins, counts }: Record<"bins" | "counts", Float64Array>,
  value = (key: number): number => key,
): Moments {
  const moments = { n: 0, x: 0n, xx: 0n };
  for (const [at, key] of bins.entries()) {
    const count = counts[at];
    const x = BigInt(value(key));
    moments.n += count;
    moments.x += x * BigInt(count);
    moments.xx += x * x * BigInt(count);
  }
  return moments;
}

export interface Bin {
  low: number;
  high: number;
  games: number;
}

/** The standard deviation of x / per, by the delta method. `bins`, in units of x / per, give the fourth moment. */
export function deviation(moments: Moments, bins: readonly Bin[], confidence: number, per: number): Interval {
  const { n, x } = moments;
  if (n < 2) return pointEstimate(null);
  const [average, spread] = [Number(x) / (n * per), Math.sqrt(variance(moments)) / per];
  if (bins.length === 0) return pointEstimate(spread);
  let fourth = 0;
  for (const { low, high, games } of bins) {
    const off = (low + high) / 2 - average;
    fourth += (games * off * off * off * off) / n;
  }
  const square = spread * spread;
  const stderr = spread && Math.sqrt(Math.max(0, fourth - (square * square * (n - 3)) / (n - 1)) / n) / (2 * spread);
  const interval = around(spread, stderr, n, confidence);
  return { ...interval, low: Math.max(0, interval.low ?? 0) };
}

/**
 * The ceil(qn)-th smallest value, with an interval between two order statistics. An end is null if there are too few
 * games to bound it.
 */
export function quantile(bins: readonly Bin[], n: number, q: number, confidence: number): Interval {
  const at = (rank: number): Bin | undefined => {
    let seen = 0;
    return rank < 1 ? undefined : bins.find((bin) => (seen += bin.games) >= rank);
  };
  // In whole percent, because 0.95 * 20 is a shade over 19 in doubles.
  const middle = at(Math.ceil((Math.round(q * 100) * n) / 100));
  if (!middle) return pointEstimate(null);
  const spread = critical(confidence) * Math.sqrt(n * q * (1 - q));
  return {
    estimate: middle.low === middle.high ? middle.low : (middle.low + middle.high) / 2,
    stderr: null,
    low: at(Math.floor(n * q - spread))?.low ?? null,
    high: at(Math.ceil(n * q + spread) + 1)?.high ?? null,
  };
}
