// Bins distributions of whole numbers at round widths, and chooses the range to draw.

import { sum, times } from "../../lib/base/lists.ts";
import type { Span } from "./marks.ts";

/** Each value with its share, in ascending order. */
export type Shares = readonly (readonly [value: number, share: number])[];

/** The share of each tail that is left outside a chart's range. */
export const TAIL_SHARE = 0.001;
/** A bar that lumps more than this together hides the shape. */
const CROWDED = 0.25;

/** The range of values that is left after trimming the share `tail` from each end. */
export function bodyOf(shares: Shares, tail = TAIL_SHARE): Span {
  const passing = (ordered: Shares): number => {
    let seen = 0;
    return (ordered.find(([, share]) => (seen += share) > tail) ?? ordered[0])[0];
  };
  return [passing(shares), passing(shares.toReversed())];
}

export interface Binning {
  /** Where each bin starts. They are aligned at zero. */
  starts: number[];
  width: number;
}

/** The width is a multiple of `grain`, the spacing of the values, or some bins would catch more values than others. */
export function binningOf([low, high]: Span, most: number, grain = 1): Binning {
  const least = Math.max(1, (high - low) / most / grain);
  const power = 10 ** Math.floor(Math.log10(least));
  const width = grain * power * ([1, 2, 5].find((step) => step * power >= least) ?? 10);
  const first = Math.floor(low / width);
  return { width, starts: times(Math.floor(high / width) - first + 1, (bin) => (first + bin) * width) };
}

/** The entries of each bin, with an underflow bin first and an overflow bin last. */
export function binned(shares: Shares, { starts, width }: Binning): Shares[] {
  const bins = times(starts.length + 2, (): Shares[number][] => []);
  for (const entry of shares) {
    const bin = Math.floor((entry[0] - starts[0]) / width) + 1;
    bins[Math.max(0, Math.min(bins.length - 1, bin))].push(entry);
  }
  return bins;
}

export const shareOf = (shares: Shares): number => sum(shares.map(([, share]) => share));

/** Whether any bin merges several values into a share above `most`. A tall bar of one value hides nothing. */
export function isCrowded(shares: Shares, binning: Binning, most = CROWDED): boolean {
  return binned(shares, binning)
    .slice(1, -1)
    .some((bin) => bin.length > 1 && shareOf(bin) > most);
}

/** The range to draw: `bodyOf`, or a range near the middle half if a long tail would crowd the rest into one bar. */
export function windowOn(shares: Shares, most: number, grain: number): Span {
  const body = bodyOf(shares);
  const [first, third] = bodyOf(shares, 0.25);
  const near = (reaches: number): Span => {
    const reach = reaches * Math.max(third - first, 2 * grain);
    return [Math.max(body[0], first - reach), Math.min(body[1], third + reach)];
  };
  return [body, near(10)].find((span) => !isCrowded(shares, binningOf(span, most, grain))) ?? near(4);
}
