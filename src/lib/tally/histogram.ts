// Sparse histograms of whole numbers, which can be added together.

import { times } from "../base/lists.ts";
import type { Bin } from "../stats/intervals.ts";

/**
 * Bin k counts the whole numbers from k × width up to, but not including, (k + 1) × width. The bins are two arrays
 * rather than a Map for speed: the main thread receives and adds a histogram for every task.
 */
export interface Histogram {
  /** Whether the bins may widen, as for money, which has too many distinct values. Lengths keep a width of 1. */
  widens: boolean;
  width: number;
  /** The occupied bins in ascending order, and the count of each. */
  bins: Float64Array;
  counts: Float64Array;
}

const MOST_BINS = 65_536;

/** Builds a histogram from values in ascending order, which may repeat. */
function fromSorted(widens: boolean, width: number, values: Float64Array, weights?: Float64Array): Histogram {
  const [bins, counts] = [new Float64Array(values.length), new Float64Array(values.length)];
  let size = 0;
  for (let i = 0; i < values.length; i++) {
    const bin = Math.floor(values[i] / width) + 0;
    if (size === 0 || bin !== bins[size - 1]) bins[size++] = bin;
    counts[size - 1] += weights ? weights[i] : 1;
  }
  return { widens, width, bins: bins.slice(0, size), counts: counts.slice(0, size) };
}

export function emptyHistogram(widens = false): Histogram {
  return fromSorted(widens, 1, new Float64Array());
}

/** Builds a histogram from values in any order, each with its count. */
export function histogramFrom(entries: readonly (readonly [value: number, count: number])[], width = 1): Histogram {
  const sorted = entries.toSorted((a, b) => a[0] - b[0]);
  const [values, counts] = [0, 1].map((part) => Float64Array.from(sorted, (entry) => entry[part]));
  return fromSorted(false, width, values, counts);
}

/** Builds a histogram from a dense array of counts, whose first is the count of `lowest`. */
export function histogramOfCounts(all: Int32Array, lowest = 0): Histogram {
  const [bins, counts]: number[][] = [[], []];
  for (let at = 0; at < all.length; at++) {
    if (all[at] === 0) continue;
    bins.push(lowest + at);
    counts.push(all[at]);
  }
  return { widens: false, width: 1, bins: new Float64Array(bins), counts: new Float64Array(counts) };
}

/** Each bin that is occupied, with its count. */
export function ascending({ bins, counts }: Histogram): [bin: number, count: number][] {
  return Array.from(bins, (bin, at) => [bin, counts[at]]);
}

/** The bins with their ends divided by `per`: 100 turns cents into dollars. Both ends are inclusive. */
export function binsOf(histogram: Histogram, per: number): Bin[] {
  const { width } = histogram;
  return ascending(histogram).map(([bin, games]) => ({
    low: (bin * width) / per,
    high: ((bin + 1) * width - 1) / per,
    games,
  }));
}

function widened(histogram: Histogram, to: number): Histogram {
  const { widens, width, bins, counts } = histogram;
  return width >= to ? histogram : { ...fromSorted(widens, to / width, bins, counts), width: to };
}

/** Widens to the smallest power of two that leaves few enough bins occupied. */
function fitted(histogram: Histogram): Histogram {
  const fits = !histogram.widens || histogram.bins.length <= MOST_BINS;
  return fits ? histogram : fitted(widened(histogram, 2 * histogram.width));
}

/** The sum of two histograms. It takes `widens` from the first. */
export function histogramSum(first: Histogram, second: Histogram): Histogram {
  const width = Math.max(first.width, second.width);
  const { bins: aBins, counts: aCounts } = widened(first, width);
  const { bins: bBins, counts: bCounts } = widened(second, width);
  const [bins, counts] = times(2, () => new Float64Array(aBins.length + bBins.length));
  let size = 0;
  for (let a = 0, b = 0; a < aBins.length || b < bBins.length; size++) {
    const aBin = a < aBins.length ? aBins[a] : Infinity;
    const bBin = b < bBins.length ? bBins[b] : Infinity;
    bins[size] = aBin < bBin ? aBin : bBin;
    counts[size] = (aBin <= bBin ? aCounts[a++] : 0) + (bBin <= aBin ? bCounts[b++] : 0);
  }
  return fitted({ widens: first.widens, width, bins: bins.slice(0, size), counts: counts.slice(0, size) });
}

/** Fills histograms from an engine's outcomes. Small numbers are counted in an array, and the rest are sorted. */
export class HistogramFiller {
  readonly #reach: number;
  readonly #near: Int32Array;
  /** The range of values that are in use in `#near`. */
  #low = 0;
  #high = 0;
  #far: number[] = [];
  #histogram: Histogram;

  /** The array counts the numbers from −reach to reach − 1. */
  constructor(reach: number, widens = false) {
    this.#reach = reach;
    this.#near = new Int32Array(2 * reach);
    this.#histogram = emptyHistogram(widens);
  }

  add(values: Float64Array | Int32Array, count: number): void {
    const near = this.#near;
    const reach = this.#reach;
    let low = this.#low;
    let high = this.#high;
    // Sorting a few values is faster than scanning the array.
    if (low === high && this.#far.length + count <= reach / 32)
      return void this.#far.push(...values.subarray(0, count));
    for (let i = 0; i < count; i++) {
      const value = values[i];
      if (value < low || value > high) {
        if (value < -reach || value >= reach) {
          this.#far.push(value);
          continue;
        }
        low = Math.min(low, value) | 0;
        high = Math.max(high, value) | 0;
      }
      near[((value | 0) + reach) | 0]++;
    }
    [this.#low, this.#high] = [low, high];
    if (this.#far.length > MOST_BINS) this.#addFar();
  }

  /** All that was added since the last call. */
  take(): Histogram {
    this.#addFar();
    const { widens } = this.#histogram;
    const used = this.#near.subarray(this.#low + this.#reach, this.#high + this.#reach + 1);
    const taken = histogramSum(this.#histogram, histogramOfCounts(used, this.#low));
    used.fill(0);
    [this.#low, this.#high, this.#histogram] = [0, 0, emptyHistogram(widens)];
    return taken;
  }

  #addFar(): void {
    const { widens, width } = this.#histogram;
    this.#histogram = histogramSum(this.#histogram, fromSorted(widens, width, Float64Array.from(this.#far).sort()));
    this.#far = [];
  }
}
