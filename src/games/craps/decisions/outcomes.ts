// Packs the outcome of a pass-line decision into 16 bits, and counts those codes into a tally.

import { BATCH, type Counter } from "../../../engine/contract/worker.ts";
import { addExtremes, BY_LENGTH } from "../../../lib/tally/columns.ts";
import { histogramFrom } from "../../../lib/tally/histogram.ts";
import { addSum, emptyTally } from "../../../lib/tally/tally.ts";
import { counting } from "../../../lib/wasm/counting.ts";

/**
 * One 16-bit code per decision: rolls × 32 + point × 2 + win, with point 0 for a decision on the come-out. That allows
 * 2,047 rolls, which one decision in 10^256 exceeds with fair dice, and one in 10^17 with the most lopsided dice
 * allowed.
 */
export type Outcomes = Uint16Array;

export const ROLL = 32;
export const codeOf = (rolls: number, point: number, win: boolean): number => rolls * ROLL + point * 2 + (win ? 1 : 0);
export const rollsOf = (code: number): number => code >> 5;
export const pointOf = (code: number): number => (code >> 1) & 15;
export const winOf = (code: number): number => code & 1;

export const SUMS = {
  wins: "wins",
  games: (point: number): string => `games on ${point}`,
  won: (point: number): string => `wins on ${point}`,
};

export function counter(): Counter<Outcomes> {
  const codeCounts = counting(BATCH);
  const { counts } = codeCounts;
  let tally = emptyTally();
  /** How many games so far took at most `rolls` rolls. If that is not all of them, some game took longer. */
  const upTo = (rolls: number): number => {
    let games = counts[codeOf(1, 0, false)] + counts[codeOf(1, 0, true)];
    for (let row = 2 * ROLL; row <= rolls * ROLL; row += ROLL) {
      for (let code = row + 2 * 2; code <= row + 2 * 12 + 1; code++) games = (games + counts[code]) | 0;
    }
    return games;
  };

  return {
    add(codes, first, count) {
      codeCounts.add(codes, count);
      tally.games += count;
      const [longest, shortest] = BY_LENGTH.map((name) => tally.extremes.get(name)?.score ?? 0);
      // Records are rare, so the batch is only searched when the counts show that it holds one.
      if (shortest !== -1 || upTo(longest) < tally.games)
        addExtremes(tally, BY_LENGTH, codes.map(rollsOf), first, count);
    },
    take() {
      const rolls: [number, number][] = [];
      const end = ((tally.extremes.get("longest")?.score ?? 0) + 1) * ROLL;
      for (let code = 0; code < end; code++) {
        if (counts[code] === 0) continue;
        const wins = BigInt(counts[code] * winOf(code));
        rolls.push([rollsOf(code), counts[code]]);
        addSum(tally, SUMS.wins, wins);
        addSum(tally, SUMS.games(pointOf(code)), BigInt(counts[code]));
        addSum(tally, SUMS.won(pointOf(code)), wins);
      }
      const taken = tally;
      taken.histograms.set("rolls", histogramFrom(rolls));
      counts.fill(0, 0, end);
      tally = emptyTally();
      return taken;
    },
  };
}
