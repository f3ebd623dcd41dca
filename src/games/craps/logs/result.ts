// Everything that `dicelab rolls` finds in a log, as plain data.

import type { Figures, Known } from "../../../engine/contract/figures.ts";
import { tenDigits } from "../../../engine/result/result.ts";
import { sum } from "../../../lib/base/lists.ts";
import type { Skipped } from "../../../lib/dice/recorded/read.ts";
import { critical } from "../../../lib/stats/distributions.ts";
import { pointEstimate, type Interval, mean, momentsOf, rate } from "../../../lib/stats/intervals.ts";
import { POWER_80 } from "../../../lib/stats/significance.ts";
import { POINTS, totalOf } from "../rules/pass-line.ts";
import { type Fairness, fairnessOf, PAIRS, pairsIn, tableOf } from "./fairness.ts";
import { chanceOfHand, fairHand, type Hands, handsIn, LEAST_CHANCE, usualLongest } from "./hands.ts";
import type { Log } from "./read.ts";

/** The sevens-to-rolls ratio (SRR) of fair dice: rolls for each 7. Dice setters measure their skill by it. */
export const FAIR_SRR = 6;

/** The SRR, as the reciprocal of the share of sevens. Without a seven, its interval has only a lower end. */
function srrOf({ estimate, stderr, low, high }: Interval): Interval {
  const over = (share: number | null): number | null => (share ? 1 / share : null);
  const spread = estimate && stderr !== null ? stderr / (estimate * estimate) : null;
  return { estimate: over(estimate), stderr: spread, low: over(high), high: over(low) };
}

/** The fresh rolls needed to tell this SRR from a fair one with 80% power. Null if it is no better than fair. */
export function rollsToShow(srr: number | null, confidence: number): number | null {
  if (srr === null || srr <= FAIR_SRR + 1e-9) return null;
  const [fair, own] = [1 / FAIR_SRR, 1 / srr];
  const spread = (share: number): number => Math.sqrt(share * (1 - share));
  const root = (critical(confidence) * spread(fair) + POWER_80 * spread(own)) / (fair - own);
  return Math.ceil(root * root);
}

/** `rollsToShow` over the SRR's interval. There is no upper end while the interval includes fair dice. */
function rollsToShowSkill({ estimate, low, high }: Interval, confidence: number): Interval {
  const rolls = rollsToShow(estimate, confidence);
  if (rolls === null) return pointEstimate(null);
  return { estimate: rolls, stderr: null, low: rollsToShow(high, confidence), high: rollsToShow(low, confidence) };
}

const CONFIDENCE = 0.95;
/** The lengths of hands are so skewed that Student's interval would mislead with fewer hands than this. */
const LEAST_HANDS = 20;

/** How often a total, or a face, came. */
export interface Frequency {
  value: number;
  count: number;
  outOf: number;
  /** The chance of this value with fair dice. */
  chance: number;
}

/** In its rows, `exact` is what fair dice give and `games` is the count behind the figure. */
export interface RollsResult extends Figures {
  name: string;
  file: string;
  rolls: number;
  skipped: Skipped;
  totals: Frequency[];
  /** Empty for a log of totals. */
  faces: Frequency[];
  fairness: Fairness;
  hands: Hands;
  /** With fair dice: the chance of each length of hand, and the median of the longest in a log like this. */
  fairHand: number[];
  usualLongest: number;
}

function countsOf(aspect: "totals" | "faces", rolls: readonly number[], lowest: number): Frequency[] {
  const table = tableOf(aspect);
  const counts = table.countsOf(rolls);
  return counts.map((count, cell) => ({
    value: lowest + cell,
    count,
    outOf: sum(counts),
    chance: table.chances[cell],
  }));
}

/** The share of points that fair dice make. */
function fairPointRate(): number {
  const waysOf = (total: number): number => PAIRS.filter((dice) => totalOf(dice) === total).length;
  const ways = POINTS.map(waysOf);
  return sum(ways.map((own) => (own * own) / (own + waysOf(7)))) / sum(ways);
}

function rowsOf({
  rolls,
  skipped,
  totals,
  faces,
  fairness,
  hands,
  ...fair
}: Omit<RollsResult, keyof Figures>): Known[] {
  const row = (metric: string, figure: Interval | number, games = rolls, exact?: number): Known => ({
    metric,
    subject: null,
    ...(typeof figure === "number" ? pointEstimate(figure) : figure),
    exact: exact === undefined ? null : tenDigits(exact),
    games,
  });
  const shares = (metric: string, counts: readonly Frequency[]): Known[] =>
    counts.map(({ value, count, outOf, chance }) => ({
      ...row(metric, rate(count, outOf, CONFIDENCE), outOf, chance),
      subject: String(value),
    }));
  const sevens = totals.find(({ value }) => value === 7)?.count ?? 0;
  const srr = { ...srrOf(rate(sevens, rolls, CONFIDENCE)), estimate: sevens > 0 ? rolls / sevens : null };
  const { finished, pointsMade, longest } = hands;
  const length = mean(momentsOf(hands.lengths), CONFIDENCE);
  const points = pointsMade + finished;
  return [
    row("rolls", rolls),
    row("skipped", skipped.count),
    row("sevens", sevens, rolls, rolls / FAIR_SRR),
    row("srr", srr, rolls, FAIR_SRR),
    row("fairness_p", fairness.p),
    row("hands", finished),
    row(
      "rolls_per_hand",
      finished < LEAST_HANDS ? pointEstimate(length.estimate) : length,
      finished,
      sum(fair.fairHand.map((chance, own) => chance * own)),
    ),
    row("points_made", pointsMade, points),
    row("point_rate", rate(pointsMade, points, CONFIDENCE), points, fairPointRate()),
    row("longest_hand", longest.rolls),
    row("longest_hand_p", tenDigits(Math.max(LEAST_CHANCE, chanceOfHand(longest.rolls, rolls)))),
    row("rolls_to_show_skill", rollsToShowSkill(srr, CONFIDENCE)),
    ...shares("total_rate", totals),
    ...shares("face_rate", faces),
  ];
}

export function rollsResultOf(log: Log, name: string): RollsResult {
  const rolls = pairsIn(log);
  const found = {
    name,
    file: log.file,
    rolls: log.count,
    skipped: log.skipped,
    totals: countsOf("totals", rolls, 2),
    faces: log.hasFaces ? countsOf("faces", rolls, 1) : [],
    fairness: fairnessOf(rolls, log.hasFaces),
    hands: handsIn(log),
    fairHand: fairHand(),
    usualLongest: usualLongest(log.count),
  };
  return { ...found, rows: rowsOf(found), confidence: CONFIDENCE };
}
