// A tally holds the results of many games as integer counts. They add exactly, so it does not depend on the order or
// the grouping of the games.

import { times } from "../base/lists.ts";
import { ascending, emptyHistogram, type Histogram, histogramFrom, histogramSum } from "./histogram.ts";

/** The game with the highest score. Ties go to the lowest number. */
export interface Extreme {
  score: number;
  game: number;
}

export interface Tally {
  games: number;
  sums: Map<string, bigint>;
  histograms: Map<string, Histogram>;
  extremes: Map<string, Extreme>;
}

export function emptyTally(games = 0): Tally {
  return { games, sums: new Map(), histograms: new Map(), extremes: new Map() };
}

export function sumOf(tally: Tally, name: string): bigint {
  return tally.sums.get(name) ?? 0n;
}

export function histogramOf(tally: Tally, name: string): Histogram {
  return tally.histograms.get(name) ?? emptyHistogram();
}

export function addSum(tally: Tally, name: string, amount: bigint): void {
  tally.sums.set(name, sumOf(tally, name) + amount);
}

export function addToHistogram(tally: Tally, name: string, histogram: Histogram): void {
  const own = tally.histograms.get(name);
  tally.histograms.set(name, own ? histogramSum(own, histogram) : histogram);
}

export function addExtreme(tally: Tally, name: string, rival: Extreme): void {
  const held = tally.extremes.get(name);
  if (!held || rival.score > held.score || (rival.score === held.score && rival.game < held.game)) {
    tally.extremes.set(name, rival);
  }
}

export function addTally(total: Tally, part: Tally): void {
  total.games += part.games;
  for (const [name, amount] of part.sums) addSum(total, name, amount);
  for (const [name, rival] of part.extremes) addExtreme(total, name, rival);
  for (const [name, histogram] of part.histograms) addToHistogram(total, name, histogram);
}

// Tallies as JSON, for checkpoints and shards. Big sums are decimal strings.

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
