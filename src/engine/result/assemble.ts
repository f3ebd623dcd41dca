// Builds a `Result` from tallies and exact solutions.

import { statisticsOf } from "../../games/estimators.ts";
import { groupBy } from "../../lib/base/lists.ts";
import { pointEstimate } from "../../lib/stats/intervals.ts";
import { NOTABLE } from "../../lib/tally/columns.ts";
import { convergenceOf } from "../../lib/tally/convergence.ts";
import { histogramOf, type Tally } from "../../lib/tally/tally.ts";
import type { Statistic } from "../contract/estimator.ts";
import { bestOf, type Figure, find, isSame } from "../contract/figures.ts";
import type { Model } from "../contract/game.ts";
import type { Headline, Outline } from "../contract/outline.ts";
import type { ExactValue, Solution } from "../contract/worker.ts";
import type { Combination, Scenario, Variant } from "../scenario/resolve.ts";
import { outlookOf } from "../schedule/precision.ts";
import type { Tallied } from "../schedule/scheduler.ts";
import { comparisonsAt } from "./comparisons.ts";
import {
  type Circumstances,
  type Convergence,
  type Imprecise,
  type Milestone,
  type Result,
  tenDigits,
  type VariantResult,
} from "./result.ts";

const keyOf = ({ metric, subject }: Figure): string => `${metric} ${subject}`;

function solvedRows({ metrics }: Outline, values: readonly ExactValue[]): VariantResult["rows"] {
  const byMetric = groupBy(values, ({ metric }) => metric);
  return Object.entries(metrics)
    .flatMap(([metric, { sharpens = metric }]) => byMetric.get(sharpens)?.map((own) => ({ ...own, metric })) ?? [])
    .map(({ value, ...figure }) => ({ ...figure, ...pointEstimate(null), exact: tenDigits(value), games: null }));
}

function solvedResult(variant: Variant, combination: Combination, solution: Solution | undefined): VariantResult {
  const { outline, job } = variant.model;
  return {
    ...variant,
    combination,
    confidence: combination.confidence,
    games: null,
    rows: solvedRows(outline, solution?.values ?? []).filter(({ metric }) => !job.unsolved?.includes(metric)),
    lengths: Object.fromEntries(
      outline.lengthUnits.map((unit) => [unit, { played: undefined, exact: solution?.lengths[unit] }]),
    ),
    nets: undefined,
    exactNets: solution?.nets,
    needs: undefined,
    convergence: [],
    notable: {},
    omission: variant.model.job.beyondExact ?? solution?.refusal ?? solution?.omission,
    advice: solution?.advice,
    policy: solution?.policy,
    prepared: solution?.prepared,
  };
}

function convergenceOfFigures(
  { outline: { headlines, converging }, job }: Model,
  statistics: readonly Statistic[],
  tally: Tally,
  confidence: number,
): Convergence[] {
  const figures = [headlines[0], ...(isSame(headlines[0], converging) ? [] : [converging])];
  return figures.flatMap((figure) => {
    const statistic = statistics.find((own) => isSame(own, figure));
    if (!statistic) return [];
    const milestone = (upTo: Tally): Milestone => {
      const { estimate, stderr, low, high, slack } = statistic.estimate(upTo, confidence) ?? pointEstimate(null);
      return { games: upTo.games, estimate, stderr, low, high, slack };
    };
    const followed = statistic.reads.every((name) => job.converging?.includes(name));
    return [{ figure, milestones: followed ? convergenceOf(tally, statistic.reads, milestone) : [milestone(tally)] }];
  });
}

function withTally(solved: VariantResult, tally: Tally): VariantResult {
  const { model, confidence } = solved;
  const statistics = statisticsOf(model.job);
  const exact = new Map(solved.rows.map((row) => [keyOf(row), row]));
  const rows = statistics.flatMap(({ metric, subject, estimate }) => {
    const own = estimate(tally, confidence);
    if (!own) return [];
    const known = exact.get(keyOf({ metric, subject }));
    return [
      {
        metric,
        subject,
        games: tally.games,
        ...own,
        exact: known?.exact ?? null,
        wagered: known?.wagered ?? own.wagered,
      },
    ];
  });
  const { outline, job } = model;
  const lengths = Object.entries(solved.lengths);
  return {
    ...solved,
    games: tally.games,
    rows: [...rows, ...solved.rows.filter(({ metric }) => outline.metrics[metric].solvedOnly)],
    lengths: Object.fromEntries(lengths.map(([unit, own]) => [unit, { ...own, played: histogramOf(tally, unit) }])),
    nets: tally.histograms.get("net"),
    needs: job.uncounted?.includes("bankroll_needed") ? undefined : tally.histograms.get("needed"),
    convergence: convergenceOfFigures(model, statistics, tally, confidence),
    notable: Object.fromEntries(
      NOTABLE.flatMap((name) => {
        const extreme = tally.extremes.get(name);
        return extreme ? [[name, extreme.game]] : [];
      }),
    ),
  };
}

/** Scales each fair share by the share of games that have a winner. */
function withFairShares(variant: VariantResult): VariantResult {
  const { outline } = variant.model;
  const won = 1 - (bestOf(find(variant, outline.unshared ?? "")) ?? 0);
  if (won === 1) return variant;
  const less = (figure: Headline): Headline => ({ ...figure, fair: figure.fair && figure.fair * won });
  const panels = outline.panels.map(({ fair, ...panel }) => ({
    ...panel,
    fair: fair && { ...fair, value: fair.value * won },
  }));
  const [headlines, overview] = [outline.headlines.map(less), outline.overview.map(less)];
  return { ...variant, model: { ...variant.model, outline: { ...outline, headlines, overview, panels } } };
}

/** A variant's result from a tally alone, for games to which no exact value applies. */
export function playedResult(variant: Variant, combination: Combination, tally: Tally): VariantResult {
  return withTally(solvedResult(variant, combination, undefined), tally);
}

function impreciseAt(combination: Combination, tallies: readonly Tally[] | undefined): Imprecise[] {
  if (combination.precision === undefined || !tallies) return [];
  const { met, needed } = outlookOf(combination, combination.precision, tallies);
  return met ? [] : [{ combination, games: tallies[0].games, needed }];
}

export function resultOf(
  scenario: Scenario,
  tallied: readonly Tallied[] | undefined,
  solutions: ReadonlyMap<Variant, Solution>,
  circumstances: Circumstances,
): Result {
  const parts = scenario.combinations.flatMap((combination, index) => {
    const tallies = tallied?.[index].tallies;
    if (tallies?.[0].games === 0) return [];
    const own = combination.variants.map((variant) => solutions.get(variant));
    const solved = combination.variants.map((variant, at) => solvedResult(variant, combination, own[at]));
    const variants = (tallies ? solved.map((variant, at) => withTally(variant, tallies[at])) : solved).map(
      withFairShares,
    );
    return [
      { variants, comparisons: comparisonsAt(variants, tallies, own), imprecise: impreciseAt(combination, tallies) },
    ];
  });
  return {
    ...circumstances,
    scenario,
    variants: parts.flatMap(({ variants }) => variants),
    comparisons: parts.flatMap(({ comparisons }) => comparisons),
    imprecise: parts.flatMap(({ imprecise }) => imprecise),
    games: tallied ? Math.max(...tallied.map(({ tallies }) => tallies[0].games)) : null,
  };
}
