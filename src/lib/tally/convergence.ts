// The data for the convergence chart: some of a tally's sums or histograms, kept separately for each stretch of games
// between two fixed marks. They add like any other sums, so shards and checkpoints carry them unchanged.

import { LIMITS } from "../base/limits.ts";
import { addSum, addToHistogram, emptyTally, sumOf, type Tally } from "./tally.ts";

const MARKS: number[] = [];
for (let scale = 10; scale < LIMITS.games; scale *= 10) {
  MARKS.push(...[10, 15, 20, 30, 50, 70].map((step) => step * scale));
}

/** The first mark at or after `game`, which is the last game of its stretch. */
export function markAfter(game: number): number {
  return MARKS.find((mark) => mark >= game) ?? Infinity;
}

/** Adds the sum or histogram called `name` in `from` to the one called `newName` in `to`. */
function carry(from: Tally, name: string, to: Tally, newName: string): void {
  const histogram = from.histograms.get(name);
  if (histogram) addToHistogram(to, newName, histogram);
  else addSum(to, newName, sumOf(from, name));
}

export function keepForConvergence(tally: Tally, mark: number, names: readonly string[]): void {
  for (const name of names) carry(tally, name, tally, `${name}@${mark}`);
}

/** Applies `read` to the named counts of games 1 … n, for each mark n, and then to the whole tally. */
export function convergenceOf<T>(tally: Tally, names: readonly string[], read: (upTo: Tally) => T): T[] {
  const upTo = emptyTally();
  const atMarks = MARKS.filter((mark) => mark < tally.games).map((mark) => {
    upTo.games = mark;
    for (const name of names) carry(tally, `${name}@${mark}`, upTo, name);
    return read(upTo);
  });
  return [...atMarks, read(tally)];
}
