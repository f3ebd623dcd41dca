// A tally is integer counts that add, so the order and the grouping of games leave no trace in it.

export type Histogram = Map<number, number>;

/** Bin k holds the values from k × width up to, but not including, (k + 1) × width. */
export interface Bins {
  width: number;
  counts: Histogram;
}

/** The game with the highest score. Ties go to the lowest number. */
export interface Extreme {
  score: number;
  game: number;
}

export interface Tally {
  games: number;
  sums: Map<string, bigint>;
  histograms: Map<string, Histogram>;
  bins: Map<string, Bins>;
  extremes: Map<string, Extreme>;
}

const MOST_BINS = 65_536;

export function emptyTally(games = 0): Tally {
  return { games, sums: new Map(), histograms: new Map(), bins: new Map(), extremes: new Map() };
}

export function sumOf(tally: Tally, name: string): bigint {
  return tally.sums.get(name) ?? 0n;
}

export function histogramOf(tally: Tally, name: string): Histogram {
  return tally.histograms.get(name) ?? new Map();
}

export function addSum(tally: Tally, name: string, amount: bigint): void {
  tally.sums.set(name, sumOf(tally, name) + amount);
}

export function addCount(histogram: Histogram, value: number, count: number): void {
  histogram.set(value, (histogram.get(value) ?? 0) + count);
}

export function ascending(histogram: Histogram): [number, number][] {
  return [...histogram].sort((a, b) => a[0] - b[0]);
}

function widen(bins: Bins): void {
  const counts: Histogram = new Map();
  for (const [bin, count] of bins.counts) addCount(counts, Math.floor(bin / 2), count);
  bins.counts = counts;
  bins.width *= 2;
}

/** Widens to the smallest power of two that leaves few enough bins occupied. */
export function fitBins(bins: Bins): void {
  while (bins.counts.size > MOST_BINS) widen(bins);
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
  for (const [name, counts] of part.histograms) {
    const histogram = histogramOf(total, name);
    for (const [value, count] of counts) addCount(histogram, value, count);
    total.histograms.set(name, histogram);
  }
  for (const [name, { width, counts }] of part.bins) {
    const bins = total.bins.get(name) ?? { width, counts: new Map() };
    while (bins.width < width) widen(bins);
    for (const [bin, count] of counts) addCount(bins.counts, Math.floor((bin * width) / bins.width), count);
    fitBins(bins);
    total.bins.set(name, bins);
  }
}
