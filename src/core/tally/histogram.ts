import type { Bin } from "../stats/intervals.ts";
/** How often each whole number came. Bin k holds those from k × width up to, but not including, (k + 1) × width. */
export interface Histogram {
  /** Amounts of money have too many values to keep apart, so their bins widen. Lengths keep a width of 1. */
  widens: boolean;
  width: number;
  counts: Map<number, number>;
}

const MOST_BINS = 65_536;

export function emptyHistogram(widens = false): Histogram {
  return { widens, width: 1, counts: new Map() };
}

export function addCount({ width, counts }: Histogram, value: number, count: number): void {
  const bin = Math.floor(value / width);
  counts.set(bin, (counts.get(bin) ?? 0) + count);
}

/** Each bin that is occupied, with its count. */
export function ascending({ counts }: Histogram): [bin: number, count: number][] {
  return [...counts].sort((a, b) => a[0] - b[0]);
}

/** Its bins, in units of `per`: 100 turns cents into dollars. Both ends of a bin are in it. */
export function binsOf(histogram: Histogram, per: number): Bin[] {
  const { width } = histogram;
  return ascending(histogram).map(([bin, games]) => ({
    low: (bin * width) / per,
    high: ((bin + 1) * width - 1) / per,
    games,
  }));
}

function widen(histogram: Histogram): void {
  const { width, counts } = histogram;
  histogram.width = 2 * width;
  histogram.counts = new Map();
  for (const [bin, count] of counts) addCount(histogram, bin * width, count);
}

/** Widens to the smallest power of two that leaves few enough bins occupied. */
export function fit(histogram: Histogram): void {
  while (histogram.widens && histogram.counts.size > MOST_BINS) widen(histogram);
}

export function addHistogram(total: Histogram, { width, counts }: Histogram): void {
  while (total.width < width) widen(total);
  for (const [bin, count] of counts) addCount(total, bin * width, count);
  fit(total);
}

/** Fills histograms from an engine's outcomes. Small numbers are counted in an array, which is far quicker than a Map. */
export class HistogramFiller {
  readonly #reach: number;
  readonly #near: Int32Array;
  readonly #seen: number[] = [];
  #histogram: Histogram;

  /** The array holds the numbers from −reach up to reach. */
  constructor(reach: number, widens = false) {
    this.#reach = reach;
    this.#near = new Int32Array(2 * reach);
    this.#histogram = emptyHistogram(widens);
  }

  add(values: Float64Array | Int32Array, count: number): void {
    const near = this.#near;
    const reach = this.#reach;
    for (let i = 0; i < count; i++) {
      const value = values[i];
      if (value < -reach || value >= reach) addCount(this.#histogram, value, 1);
      else if (near[(value | 0) + reach]++ === 0) this.#seen.push(value | 0);
    }
    fit(this.#histogram);
  }

  /** All that was added since the last call. */
  take(): Histogram {
    const taken = this.#histogram;
    for (const value of this.#seen.splice(0)) {
      addCount(taken, value, this.#near[value + this.#reach]);
      this.#near[value + this.#reach] = 0;
    }
    fit(taken);
    this.#histogram = emptyHistogram(taken.widens);
    return taken;
  }
}
