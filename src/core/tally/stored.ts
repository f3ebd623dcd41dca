// Tallies as JSON, for checkpoints and shards. Big sums are decimal strings.
import { ascending, type Extreme, type Histogram, type Tally } from "./tally.ts";

/** A histogram is flat: value, count, value, count, … */
export interface StoredTally {
  games: number;
  sums: Record<string, string>;
  histograms: Record<string, number[]>;
  bins: Record<string, { width: number; counts: number[] }>;
  extremes: Record<string, Extreme>;
}

function toRecord<A, B>(map: Map<string, A>, convert: (value: A) => B): Record<string, B> {
  return Object.fromEntries([...map].map(([name, value]) => [name, convert(value)]));
}

function toMap<A, B>(record: Record<string, A>, convert: (value: A) => B): Map<string, B> {
  return new Map(Object.entries(record).map(([name, value]) => [name, convert(value)]));
}

const flatten = (histogram: Histogram): number[] => ascending(histogram).flat();

function unflatten(flat: number[]): Histogram {
  const histogram: Histogram = new Map();
  for (let i = 0; i < flat.length; i += 2) histogram.set(flat[i], flat[i + 1]);
  return histogram;
}

export function storeTally(tally: Tally): StoredTally {
  return {
    games: tally.games,
    sums: toRecord(tally.sums, String),
    histograms: toRecord(tally.histograms, flatten),
    bins: toRecord(tally.bins, ({ width, counts }) => ({ width, counts: flatten(counts) })),
    extremes: Object.fromEntries(tally.extremes),
  };
}

export function restoreTally(stored: StoredTally): Tally {
  return {
    games: stored.games,
    sums: toMap(stored.sums, BigInt),
    histograms: toMap(stored.histograms, unflatten),
    bins: toMap(stored.bins, ({ width, counts }) => ({ width, counts: unflatten(counts) })),
    extremes: new Map(Object.entries(stored.extremes)),
  };
}
