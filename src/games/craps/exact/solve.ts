// The entry point of the exact solver for Craps sessions: chooses a method, and limits how much work it may do.
// There are three methods:
// - chain.ts finds only the means. It needs a session that only shooters end and in which money does not affect play.
// - distribution.ts tracks the money too, and finds the chance of every net. It is general, but costs far more.
// - edges.ts finds only the house edges, when both of the others are too large.

import { find, type Measure } from "../../../engine/contract/figures.ts";
import { exactMeasures } from "../../../engine/contract/measures.ts";
import type { Effort, OnProgress, Solution, SolverContext } from "../../../engine/contract/worker.ts";
import { GameFault } from "../../../lib/base/errors.ts";
import { byHost } from "../../../lib/base/host.ts";
import { adviceOn, policyCsv } from "../optimal/advice.ts";
import { Policy, preparePolicy } from "../optimal/policy.ts";
import { POINTS } from "../rules/pass-line.ts";
import { Layout } from "../session/layout.ts";
import { independentParts } from "../strategy/parts.ts";
import { betsOf, followsPolicy, mayEndEarly, type Plan, readsMoney } from "../strategy/plan.ts";
import type { Allowance } from "./budget.ts";
import { expectedOver } from "./chain.ts";
import { type Distribution, distributionOf } from "./distribution.ts";
import { stakesOf } from "./edges.ts";
import type { Expected } from "./entries.ts";
import { rollsOver } from "./hands.ts";
import { byEnds, byLengths, byMeans, needsOnlyEnds, reportedPeakFor } from "./measures.ts";
import { betsInAHand, edgeAt, survives } from "./returns.ts";
import { endingRates, fromEdgesAlone, fromEndings, fromExpectations, fromLengths, overall } from "./values.ts";

const MOST_STATES = { quick: 8000, full: 100_000, whole: 100_000 };
/**
 * A state costs more time and memory with more rules, so above these counts the limit on states falls in proportion.
 */
const USUAL_RULES = { quick: 50, full: 200, whole: 200 };

/** The allowances are for the rough pass of `distributionOf`. This one is for `dicelab exact`. */
const IN_FULL: Allowance = { trial: 2e8, steps: 2.5e9, bytes: 2e8 };
/** Optimal play has size limits of its own, and its distribution costs less than its policy, so never give up early. */
const FOR_OPTIMAL: Allowance = { trial: IN_FULL.steps, steps: IN_FULL.steps, bytes: 2 * IN_FULL.bytes };
/** What a simulation run can afford to spend on exact values. */
const QUICK: Allowance = { trial: 4e6, steps: 2.5e7, bytes: 5e6 };
/** Above this many variants, all of them share this many quick allowances. */
const MOST_QUICK_VARIANTS = 16;

/** A net less likely than this is known to few digits. */
const LEAST_LISTED = 1e-15;

const onlyMeans = (): string =>
  `the averages came at once, but the chance of each result would take far longer; ${byHost('ask for one such figure, as with --set headline=ahead_rate, or use "dicelab run"', "Run estimates them")}`;

function quickAllowance(variants: number): Allowance {
  const share = Math.min(1, MOST_QUICK_VARIANTS / variants);
  return { ...QUICK, trial: share * QUICK.trial, steps: share * QUICK.steps };
}

const endsByShooters = (plan: Plan): boolean =>
  plan.stop.shooters < Infinity &&
  Math.min(plan.stop.decisions, plan.stop.rolls) === Infinity &&
  !mayEndEarly(plan) &&
  !outlastsShooters(plan);

/** Whether a bet may be left to be decided after the last shooter has sevened out. */
function outlastsShooters(plan: Plan): boolean {
  if (!betsOf(plan.strategy).some((bet) => Object.hasOwn(plan.table.bets, bet))) return false;
  const layout = new Layout(plan);
  return layout.spots.some((_, spot) => survives(layout, spot, "seven-out"));
}

/** The means of a side bet that is always made for one stake, from its return table: its states may be too many. */
function meansOfSideBet(plan: Plan): Expected[] | undefined {
  const { rules, vars } = plan.strategy;
  const [{ bet, when }] = rules;
  const inAHand = rules.length === 1 && vars.length === 0 && !when ? betsInAHand(new Layout(plan), 0) : undefined;
  const stakes = inAHand === undefined ? undefined : stakesOf(plan, bet, POINTS[0]);
  if (inAHand === undefined || stakes?.length !== 1 || rules[0].rungs.length > 1) return undefined;
  const wagered = plan.stop.shooters * inAHand * stakes[0];
  return [{ bet, wagered, net: -wagered * edgeAt(plan, bet, stakes[0]) }];
}

/** Each bet's means, from chain.ts; undefined if they depend on the money, or need too many states. */
function meansOf(plan: Plan, effort: Effort): Expected[] | undefined {
  if (!endsByShooters(plan) || readsMoney(plan.strategy)) return undefined;
  const all: Expected[] = [];
  try {
    // Means add, so each part can be solved alone.
    for (const strategy of independentParts(plan.strategy)) {
      const most = MOST_STATES[effort] * Math.min(1, USUAL_RULES[effort] / strategy.rules.length);
      const part = { ...plan, strategy };
      const own = meansOfSideBet(part) ?? expectedOver(part, plan.stop.shooters, most);
      if (!own) return undefined;
      all.push(...own);
    }
  } catch (error) {
    // The distribution's solver reports the same fault, unless the fault is too unlikely to matter.
    if (error instanceof GameFault) return undefined;
    throw error;
  }
  return all;
}

/** `found` is the distribution, or the reason why there is none. `withPeak` is the same, for measures of the peak. */
function solutionOf(
  plan: Plan,
  means: Expected[] | undefined,
  found: Distribution | string,
  measures: readonly Measure[] = [],
  withPeak?: Distribution | string,
): Solution<"craps-sessions"> {
  const [distribution, refusal] = typeof found === "string" ? [undefined, found] : [found, undefined];
  const bets = means ?? distribution?.bets;
  const hands = endsByShooters(plan) ? rollsOver(plan.shooter, plan.stop.shooters, plan.table.crapless) : undefined;
  const rolls = hands?.mean ?? distribution?.rolls;
  const sources = [
    byMeans(bets, rolls, distribution?.short),
    ...(distribution ? [byEnds(distribution, false)] : []),
    ...(typeof withPeak === "object" ? [byEnds(withPeak, true)] : []),
    ...(hands?.lengths ? [byLengths(hands.lengths)] : []),
  ];
  const byTimeAlone = mayEndEarly(plan) ? [] : endingRates((kind) => Number(kind === "time"));
  return {
    values: [
      ...(bets ? fromExpectations(bets) : fromEdgesAlone(plan)),
      ...(rolls === undefined ? [] : [overall("rolls", rolls)]),
      ...(distribution ? fromEndings(distribution, plan) : byTimeAlone),
      ...(hands?.lengths ? fromLengths(hands.lengths) : []),
      ...exactMeasures(measures, sources),
    ],
    lengths: hands?.lengths ? { rolls: hands.lengths } : {},
    nets: distribution?.nets.filter(({ chance }) => chance >= LEAST_LISTED),
    refusal: bets ? undefined : refusal,
    omission: bets && refusal,
  };
}

function solveOptimal(
  plan: Plan,
  effort: Effort,
  progress: OnProgress,
  { prepared: known, measures }: SolverContext,
): Solution<"craps-sessions"> {
  const prepared = known ?? preparePolicy(plan, progress);
  const policy = new Policy(plan, prepared);
  return {
    ...solutionOf(
      plan,
      undefined,
      distributionOf(new Layout(plan, prepared), FOR_OPTIMAL, () => {}),
      measures,
    ),
    advice: adviceOn(plan, policy),
    policy: effort === "whole" ? policyCsv(plan, policy) : undefined,
    prepared,
  };
}

export function solve(
  plan: Plan,
  effort: Effort,
  progress: OnProgress,
  context: SolverContext = { variants: 1 },
): Solution<"craps-sessions"> {
  if (followsPolicy(plan.strategy)) return solveOptimal(plan, effort, progress, context);
  const means = meansOf(plan, effort);
  const { measures = [] } = context;
  const solvable = measures.filter(needsOnlyEnds);
  const reportedPeak = reportedPeakFor(solvable);
  const distributionWithin = (allowance: Allowance, byHands = false): Solution<"craps-sessions"> => {
    const found = distributionOf(new Layout(plan), allowance, progress, { byHands });
    // Following the peak costs more, so it is a second try, whose failure loses no other figure.
    const followsPeak = reportedPeak && typeof found === "object";
    const withPeak = followsPeak ? distributionOf(new Layout(plan), allowance, () => {}, { reportedPeak }) : undefined;
    return solutionOf(plan, means, found, measures, withPeak);
  };
  // Only a quick solve convolves hands: that changes the last digits of the rarest nets, which `exact` lists.
  if (effort === "quick") return distributionWithin(quickAllowance(context.variants), means !== undefined);
  if (!means) return distributionWithin(IN_FULL);
  // Do not hold back the means for a slow distribution, unless the headline or a measure needs it.
  const soon = distributionWithin(quickAllowance(context.variants));
  const isMeasured = solvable.every(({ name }) => find({ rows: soon.values }, "measure", name));
  const isAnswered = !soon.omission || !context.asked || soon.values.some(({ metric }) => metric === context.asked);
  return isMeasured && isAnswered ? { ...soon, omission: soon.omission && onlyMeans() } : distributionWithin(IN_FULL);
}
