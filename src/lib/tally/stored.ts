// Tallies as JSON, for checkpoints and shards. Big sums are decimal strings.

import { times } from "../base/lists.ts";
import { ascending, type Histogram, histogramFrom } from "./histogram.ts";
import { emptyTally, type Extreme, type Tally } from "./tally.ts";

/** Counts are flat: bin, count, bin, count, … Histograms that widen are under `bins`. */
export interface StoredTally {
  games: number;
  sums: Record<string, string>;
  histograms: Record<string, number[]>;
  bins: Record<string, { width: number; counts: number[] }>;
  extremes: Record<string, Extreme>;
}

function restored(flat: readonly number[], widens: boolean, width: number): Histogram {
  const entries = times(flat.length / 2, (i) => [flat[2 * i], flat[2 * i + 1]] as const);
  return { ...histogramFrom(entries), widens, width };
}

export function storeTally({ games, sums, histograms, extremes }: Tally): StoredTally {
  const stored: StoredTally = { games, sums: {}, histograms: {}, bins: {}, extremes: Object.fromEntries(extremes) };
  for (const [name, amount] of sums) stored.sums[name] = String(amount);
  for (const [name, histogram] of histograms) {
    const counts = ascending(histogram).flat();
    if (histogram.widens) stored.bins[name] = { width: histogram.width, counts };
    else stored.histograms[name] = counts;
  }
  return stored;
}

export function restoreTally({ games, sums, histograms, bins, extremes }: StoredTally): Tally {
  const tally = { ...emptyTally(games), extremes: new Map(Object.entries(extremes)) };
  for (const [name, amount] of Object.entries(sums)) tally.sums.set(name, BigInt(amount));
  for (const [name, counts] of Object.entries(histograms)) tally.histograms.set(name, restored(counts, false, 1));
  for (const [name, { width, counts }] of Object.entries(bins))
    tally.histograms.set(name, restored(counts, true, width));
  return tally;
}
