// One test of whether a log's dice were fair. It looks at the rolls in several ways and takes the oddest, then asks how
// often fair logs look that odd in any of those ways. So it pays for looking more than once, and needs no long log.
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
  /** The chance that fair dice give a log at least this odd. */
  p: number;
  /** It is odder than every fair log that was tried, so the true chance is below `p`. */
  isBound: boolean;
  oddest: Aspect;
  aspects: Aspect[];
}

const FAIR_LOGS = 9999;
/** By this length the scores of fair logs no longer depend on the length. */
const LONGEST_FAIR_LOG = 1000;
/** Far below any doubt, and still a number. */
const LEAST_P = 1e-300;

/** The 36 rolls. */
export const PAIRS: readonly Dice[] = times(36, (index) => [Math.floor(index / 6) + 1, (index % 6) + 1]);
export const placeOf = ([first, second]: Dice): number => 6 * (first - 1) + second - 1;

/** The cells that a roll counts toward. None depends on the order of the dice, since many write the higher first. */
const CELLS: Record<Aspect, (dice: Dice) => number[]> = {
  sevens: (dice) => [Number(totalOf(dice) === 7)],
  totals: (dice) => [totalOf(dice) - 2],
  faces: (dice) => dice.map((die) => die - 1),
  pairs: (dice) => [(Math.max(...dice) * (Math.max(...dice) - 1)) / 2 + Math.min(...dice) - 1],
};

interface Table {
  /** From the counts of the 36 rolls. */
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

/** Logs that are tested in a row are often alike. */
let latest: { asked: string; scores: number[] } | undefined;

/** The seed is fixed, so a log always gets the same p. */
function fairScores(tables: readonly Table[], length: number): number[] {
  const asked = `${tables.length} ${length}`;
  if (latest?.asked === asked) return latest.scores;
  const stream = new Stream(keyOf("fair logs"), DICE_LANE);
  const scores = times(FAIR_LOGS, (log) => {
    const rolls = PAIRS.map(() => 0);
    stream.open(log + 1);
    for (let roll = 0; roll < length; roll++) rolls[stream.below(PAIRS.length)]++;
    return Math.max(...scoresOf(tables, rolls));
  });
  latest = { asked, scores };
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
  // A tie counts against the alarm, whatever the rounding.
  const asOdd = fairScores(tables, Math.min(sum(rolls), LONGEST_FAIR_LOG)).filter((own) => own >= score - 1e-9).length;
  const tried = (asOdd + 1) / (FAIR_LOGS + 1);
  const oddest = aspects[scores.indexOf(score)];
  if (asOdd > 0) return { p: tried, isBound: false, oddest, aspects };
  const bounds = tables.map(({ countsOf, chances }) => tables.length * misfitBound(countsOf(rolls), chances));
  return { p: Math.max(LEAST_P, Number(Math.min(tried, ...bounds).toPrecision(3))), isBound: true, oddest, aspects };
}
