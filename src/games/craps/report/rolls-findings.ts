// What a log of rolls shows, in words.
import { find } from "../../../engine/contract/figures.ts";
import { briefPercent, counted, grouped, percent, roughly } from "../../../lib/base/numbers.ts";
import { listed } from "../../../lib/base/words.ts";
import { pointEstimate, type Interval } from "../../../lib/stats/intervals.ts";
import { onTitles } from "../../../report/words/skipped.ts";
import type { Summary } from "../../../report/words/overview.ts";
import { LEAST_CHANCE } from "../logs/hands.ts";
import { FAIR_SRR, type RollsResult, rollsToShow } from "../logs/result.ts";
import { ASPECTS, isUnfair, onFairness } from "./fairness.ts";
import { chanceText, totalsTable } from "./rolls-tables.ts";

/** What dice setters commonly claim. */
const CLAIMED_SRR = 7;

const figureOf = (result: RollsResult, metric: string): Interval & { exact?: number | null } =>
  find(result, metric) ?? pointEstimate(null);

function onSevens(result: RollsResult): string {
  const { estimate, low, high } = figureOf(result, "srr");
  const [sevens, rolls] = [figureOf(result, "sevens").estimate ?? 0, counted(result.rolls, "roll")];
  const show = (ratio: number | null): string => grouped(ratio ?? 0, high !== null && high - (low ?? 0) < 0.1 ? 3 : 2);
  const fair = `fair dice have ${FAIR_SRR}`;
  if (estimate === null)
    return `There is no 7 in ${rolls}, so of the sevens-to-rolls ratio only a lower end is known: ${show(low)}; ${fair}.`;
  return `With ${counted(sevens, "seven")} in ${rolls}, the sevens-to-rolls ratio is ${show(estimate)} [${show(low)} to ${show(high)}]; ${fair}.`;
}

function onSkill(result: RollsResult): string {
  const { estimate, low, high } = figureOf(result, "rolls_to_show_skill");
  const about = (rolls: number | null): string => roughly(rolls ?? 0);
  if (estimate === null) {
    const why =
      figureOf(result, "srr").estimate === null
        ? "Without a 7 there is no ratio to put to the test"
        : "The log suggests no skill at avoiding sevens";
    return `${why}. To show a ratio of ${CLAIMED_SRR} four times in five takes about ${about(rollsToShow(CLAIMED_SRR, result.confidence))} rolls.`;
  }
  const range =
    high === null
      ? `It could be as few as ${about(low)}, or there may be no skill to show: the interval includes fair dice.`
      : `Over the ratio's interval that is ${about(low)} to ${about(high)}.`;
  return `If that ratio is the shooter's own, it takes about ${about(estimate)} fresh rolls to show it four times in five. ${range}`;
}

function onHands(result: RollsResult): string[] {
  const { finished, unfinished, pointsMade } = result.hands;
  const [length, made] = ["rolls_per_hand", "point_rate"].map((metric) => figureOf(result, metric));
  const range = length.low === null ? "" : ` [${grouped(length.low, 2)} to ${grouped(length.high ?? 0, 2)}]`;
  const average = `${grouped(length.estimate ?? 0, 2)}${range} rolls on average; fair dice give ${grouped(length.exact ?? 0, 2)}`;
  const rest = unfinished > 0 ? ` The log ends ${counted(unfinished, "roll")} into another.` : "";
  const share = (own: number | null | undefined): string => percent(own ?? 0, 1);
  return [
    finished > 0
      ? `${counted(finished, "hand")} ended in a seven-out, after ${average}.${rest}`
      : "No hand has ended in a seven-out yet.",
    ...(made.estimate === null
      ? []
      : [
          `Of ${counted(pointsMade + finished, "point")} decided, ${grouped(pointsMade)} ${pointsMade === 1 ? "was" : "were"} made: ${share(made.estimate)} [${share(made.low)} to ${share(made.high)}]; fair dice make ${share(made.exact)}.`,
        ]),
  ];
}

function onLongest(result: RollsResult): string {
  const { rolls, from, points, finished } = result.hands.longest;
  const chance = figureOf(result, "longest_hand_p").estimate ?? 1;
  const often = `${chance <= LEAST_CHANCE ? "fewer than " : ""}${chanceText(chance)}`;
  return (
    `The longest hand ${finished ? "took" : "was still going after"} ${counted(rolls, "roll")}, from roll ${grouped(from)}, with ${counted(points, "point")} made. ` +
    `${often.replace(/^./, (first) => first.toUpperCase())} fair logs of this length have one at least as long; their longest is typically ${counted(result.usualLongest, "roll")}.`
  );
}

/** The caveat that goes with the verdict of the fairness test. */
function onProof(result: RollsResult): string[] {
  const { low, high } = figureOf(result, "srr");
  if (isUnfair(result)) {
    return [
      "Before you blame the dice or credit the shooter, check that no rolls were left out, and that this log was not kept because it stood out. Then try a fresh one.",
    ];
  }
  const excludesFair = (low ?? 0) > FAIR_SRR || (high ?? Infinity) < FAIR_SRR;
  return [
    excludesFair
      ? `The ratio's interval leaves out ${FAIR_SRR}, but some figure or other often does: the test allows for looking at several.`
      : "That does not prove the dice fair: any ratio in the interval fits these rolls too.",
  ];
}

export function rollsSummaryOf(result: RollsResult): Summary {
  const { file, rolls, faces, fairness, confidence } = result;
  return {
    title: `${counted(rolls, "recorded roll")} of Craps`,
    answer: [onFairness(result), onSevens(result)],
    more: [...onProof(result), onSkill(result), ...onHands(result), onLongest(result)],
    table: totalsTable(result),
    setting: [
      `${file} was read as ${faces.length > 0 ? "pairs of dice" : "totals"}, from a come-out roll on, at one standard table.`,
      ...onTitles(result.skipped),
      `The test of fairness looks at ${listed(fairness.aspects.map((aspect) => ASPECTS[aspect]))} together, and cries foul at 1 fair log in 20.`,
    ],
    how: `[ ] gives a ${briefPercent(confidence)} interval.`,
  };
}
