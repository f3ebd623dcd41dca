// From tallies and solutions to a result.

import { groupBy } from "../base/lists.ts";
import type { Figure } from "../contract/figures.ts";
import type { Outline } from "../contract/outline.ts";
import type { ExactValue, Solution } from "../contract/worker.ts";
import { ESTIMATORS } from "../games/estimators.ts";
import type { Combination, Scenario, Variant } from "../scenario/resolve.ts";
import { outlookOf } from "../schedule/precision.ts";
import type { Standing } from "../schedule/scheduler.ts";
import { bare } from "../stats/intervals.ts";
import { NOTABLE } from "../tally/columns.ts";
import { histogramOf, type Tally } from "../tally/tally.ts";
import { followTrail } from "../tally/trail.ts";
import { comparisonsAt } from "./comparisons.ts";
import { type Circumstances, type Imprecise, type Result, tenDigits, type VariantResult } from "./result.ts";

const keyOf = ({ metric, subject }: Figure): string => `${metric} ${subject}`;

function solvedRows({ measures }: Outline, values: readonly ExactValue[]): VariantResult["rows"] {
  const byMetric = groupBy(values, ({ metric }) => metric);
  return Object.keys(measures)
    .flatMap((metric) => byMetric.get(metric) ?? [])
    .map(({ value, ...figure }) => ({ ...figure, ...bare(null), exact: tenDigits(value), games: null }));
}

function solvedResult(variant: Variant, combination: Combination, solution: Solution | undefined): VariantResult {
  const { outline } = variant.model;
  return {
    ...variant,
    combination,
    confidence: combination.confidence,
    games: null,
    rows: solvedRows(outline, solution?.values ?? []),
    lengths: Object.fromEntries(
      outline.lengthUnits.map((unit) => [unit, { played: undefined, exact: solution?.lengths[unit] }]),
    ),
    nets: undefined,
    trail: [],
    notable: {},
    doubts: [],
    advice: solution?.advice,
    policy: solution?.policy,
  };
}

function withTally(solved: VariantResult, tally: Tally): VariantResult {
  const { kind, setup, trailed } = solved.model.job;
  const { confidence } = solved;
  const estimator = ESTIMATORS[kind];
  const exact = new Map(solved.rows.map((row) => [keyOf(row), row.exact]));
  const lengths = Object.entries(solved.lengths);
  return {
    ...solved,
    games: tally.games,
    rows: estimator
      .estimates(setup, tally, confidence)
      .map((row) => ({ ...row, exact: exact.get(keyOf(row)) ?? null })),
    lengths: Object.fromEntries(lengths.map(([unit, own]) => [unit, { ...own, played: histogramOf(tally, unit) }])),
    nets: tally.histograms.get("net"),
    trail: followTrail(tally, trailed).map((upTo) => ({
      games: upTo.games,
      ...estimator.headline(trailed, upTo, confidence),
    })),
    notable: Object.fromEntries(
      NOTABLE.flatMap((name) => {
        const extreme = tally.extremes.get(name);
        return extreme ? [[name, extreme.game]] : [];
      }),
    ),
    doubts: estimator.doubts?.(setup, tally) ?? [],
  };
}

function impreciseAt(combination: Combination, tallies: readonly Tally[] | undefined): Imprecise[] {
  if (combination.precision === undefined || !tallies) return [];
  const { met, needed } = outlookOf(combination, combination.precision, tallies);
  return met ? [] : [{ combination, games: tallies[0].games, needed }];
}

export function resultOf(
  scenario: Scenario,
  standings: readonly Standing[] | undefined,
  solutions: ReadonlyMap<Variant, Solution>,
  circumstances: Circumstances,
): Result {
  const parts = scenario.combinations.flatMap((combination, index) => {
    const tallies = standings?.[index].tallies;
    if (tallies?.[0].games === 0) return [];
    const own = combination.variants.map((variant) => solutions.get(variant));
    const solved = combination.variants.map((variant, at) => solvedResult(variant, combination, own[at]));
    const variants = tallies ? solved.map((variant, at) => withTally(variant, tallies[at])) : solved;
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
    games: standings ? Math.max(...standings.map(({ tallies }) => tallies[0].games)) : null,
  };
}
