// A Monte Carlo test of whether a log's dice were fair. Its statistic is the worst of several chi-squared scores,
// ranked among simulated fair logs, so it allows for multiple comparisons and is valid for short logs.
import { sum, times } from "../../../lib/base/lists.ts";
import type { Dice } from "../../../lib/dice/chances.ts";
import { keyOf } from "../../../lib/dice/seed.ts";
import { DICE_LANE, Stream } from "../../../lib/dice/stream.ts";
import { misfit, misfitBound } from "../../../lib/stats/significance.ts";
import { totalOf } from "../rules/pass-line.ts";
import { diceOf } from "./faces.ts";
import type { Log } from "./read.ts";

export type Aspect = "sevens" | "totals" | "faces" | "pairs";

export interface Fairness {
  /** The p-value: the chance that fair dice give a log at least this extreme. */
  p: number;
  /** The log is more extreme than every simulated one, so `p` is only an upper bound. */
  isBound: boolean;
  oddest: Aspect;
  aspects: Aspect[];
}

const FAIR_LOGS = 9999;
/** Beyond this length, the distribution of a fair log's score no longer depends on the length. */
const LONGEST_FAIR_LOG = 1000;
/** A floor that keeps a tiny p-value from underflowing to 0. */
const LEAST_P = 1e-300;

/** The 36 ordered pairs of faces. */
export const PAIRS: readonly Dice[] = times(36, (index) => [Math.floor(index / 6) + 1, (index % 6) + 1]);
/** The index of a roll in `PAIRS`. */
export const placeOf = ([first, second]: Dice): number => 6 * (first - 1) + second - 1;

/** The cells that a roll counts toward. None depends on the dice's order, since many people write the higher first. */
const CELLS: Record<Aspect, (dice: Dice) => number[]> = {
  sevens: (dice) => [Number(totalOf(dice) === 7)],
  totals: (dice) => [totalOf(dice) - 2],
  faces: (dice) => dice.map((die) => die - 1),
  pairs: (dice) => [(Math.max(...dice) * (Math.max(...dice) - 1)) / 2 + Math.min(...dice) - 1],
};

interface Table {
  /** The count in each cell, given the count of each of the `PAIRS`. */
  countsOf: (rolls: readonly number[]) => number[];
  chances: number[];
}

export function tableOf(aspect: Aspect): Table {
  const cells = PAIRS.map(CELLS[aspect]);
  const size = Math.max(...cells.flat()) + 1;
  const countsOf = (rolls: readonly number[]): number[] => {
    const counts = new Array<number>(size).fill(0);
    for (let roll = 0; roll < cells.length; roll++) for (const cell of cells[roll]) counts[cell] += rolls[roll];
    return counts;
  };
  const ways = countsOf(PAIRS.map(() => 1));
  return { countsOf, chances: ways.map((own) => own / sum(ways)) };
}

const scoresOf = (tables: readonly Table[], rolls: readonly number[]): number[] =>
  tables.map(({ countsOf, chances }) => misfit(countsOf(rolls), chances));

/** A cache of the latest simulation, since logs tested one after another often need the same one. */
let cached: { cacheKey: string; scores: number[] } | undefined;

/** The statistic of each simulated fair log. The seed is fixed, so a log always gets the same p. */
function fairScores(tables: readonly Table[], length: number): number[] {
  const cacheKey = `${tables.length} ${length}`;
  if (cached?.cacheKey === cacheKey) return cached.scores;
  const stream = new Stream(keyOf("fair logs"), DICE_LANE);
  const scores = times(FAIR_LOGS, (log) => {
    const rolls = PAIRS.map(() => 0);
    stream.open(log + 1);
    for (let roll = 0; roll < length; roll++) rolls[stream.below(PAIRS.length)]++;
    return Math.max(...scoresOf(tables, rolls));
  });
  cached = { cacheKey, scores };
  return scores;
}

/** How often each of the `PAIRS` came. */
export function pairsIn(log: Log): number[] {
  const rolls = PAIRS.map(() => 0);
  for (let index = 0; index < log.count; index++) rolls[placeOf(diceOf(log.at(index)))]++;
  return rolls;
}

/** `rolls` counts each of the `PAIRS`. Without faces, any pair may stand for its total. */
export function fairnessOf(rolls: readonly number[], hasFaces: boolean): Fairness {
  const aspects: Aspect[] = hasFaces ? ["sevens", "totals", "faces", "pairs"] : ["sevens", "totals"];
  const tables = aspects.map(tableOf);
  const scores = scoresOf(tables, rolls);
  const score = Math.max(...scores);
  // A tie counts as at least as extreme, which is conservative. The tolerance absorbs rounding error.
  const asOdd = fairScores(tables, Math.min(sum(rolls), LONGEST_FAIR_LOG)).filter((own) => own >= score - 1e-9).length;
  const tried = (asOdd + 1) / (FAIR_LOGS + 1);
  const oddest = aspects[scores.indexOf(score)];
  if (asOdd > 0) return { p: tried, isBound: false, oddest, aspects };
  const bounds = tables.map(({ countsOf, chances }) => tables.length * misfitBound(countsOf(rolls), chances));
  return { p: Math.max(LEAST_P, Number(Math.min(tried, ...bounds).toPrecision(3))), isBound: true, oddest, aspects };
}
