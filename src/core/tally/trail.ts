// The trail behind the convergence chart: a few of a tally's sums, kept apart for each stretch of games
// between two fixed marks. They add like any other sums, so shards and checkpoints carry them unchanged.
import { LIMITS } from "../base/limits.ts";
import { addSum, emptyTally, sumOf, type Tally } from "./tally.ts";

const MARKS: number[] = [];
for (let scale = 10; scale < LIMITS.games; scale *= 10) {
  MARKS.push(...[10, 15, 20, 30, 50, 70].map((step) => step * scale));
}

/** The last game of the stretch that holds this one. */
export function markAfter(game: number): number {
  return MARKS.find((mark) => mark >= game) ?? Infinity;
}

export function leaveTrail(tally: Tally, mark: number, names: readonly string[]): void {
  for (const name of names) addSum(tally, `${name}@${mark}`, sumOf(tally, name));
}

/** The trailed sums of games 1 … n, for each mark n and for the last game. */
export function followTrail(tally: Tally, names: readonly string[]): Tally[] {
  let before = emptyTally();
  const trail = MARKS.filter((mark) => mark < tally.games).map((mark) => {
    const upTo = emptyTally(mark);
    for (const name of names) addSum(upTo, name, sumOf(before, name) + sumOf(tally, `${name}@${mark}`));
    before = upTo;
    return upTo;
  });
  return [...trail, tally];
}
