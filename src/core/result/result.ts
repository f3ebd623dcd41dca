// One record of all that a run or a solution found. Every exporter reads this and nothing else.
import { groupBy } from "../base/lists.ts";
import { type Figures, find, type Known } from "../contract/figures.ts";
import type { Estimate } from "../contract/game.ts";
import type { Figure, Solution } from "../contract/worker.ts";
import type { Combination, Scenario, Variant } from "../scenario/resolve.ts";
import type { Standing } from "../schedule/scheduler.ts";
import type { Tally } from "../tally/tally.ts";
import { type Comparison, comparisonsAt } from "./comparisons.ts";
import { warningsOf } from "./warnings.ts";

export interface VariantResult extends Variant, Figures {
  combination: Combination;
  rows: (Known & Pick<Estimate, "audit">)[];
  /** Absent when only solved. */
  tally: Tally | undefined;
  solution: Solution | undefined;
}

/** How the work went. None of it may reach a CSV file. */
export interface Circumstances {
  engine: string;
  threads: number;
  seconds: number;
  complete: boolean;
}

export interface Result extends Circumstances {
  scenario: Scenario;
  /** An interrupted run leaves out those that played no game. */
  variants: VariantResult[];
  comparisons: Comparison[];
  warnings: string[];
  /** The most games that any variant played; null for an exact solution. */
  games: number | null;
}

export function tenDigits(value: number): number {
  return Number(value.toPrecision(10)) + 0;
}

/** The row of the figure that leads the variant's findings. */
export function headlineOf(variant: VariantResult): Known | undefined {
  const [{ metric, subject }] = variant.model.headlines;
  return find(variant, metric, subject);
}

const keyOf = ({ metric, subject }: Figure): string => `${metric} ${subject}`;

function rowsOf(variant: Variant, combination: Combination, tally?: Tally, solution?: Solution): VariantResult["rows"] {
  const values = solution?.values ?? [];
  if (tally) {
    const exact = new Map(values.map((known) => [keyOf(known), tenDigits(known.value)]));
    return variant.model
      .estimates(tally, combination.confidence)
      .map((row) => ({ ...row, exact: exact.get(keyOf(row)) ?? null }));
  }
  const byMetric = groupBy(values, ({ metric }) => metric);
  return Object.keys(variant.model.measures)
    .flatMap((metric) => byMetric.get(metric) ?? [])
    .map(({ value, ...figure }) => ({
      ...figure,
      exact: tenDigits(value),
      estimate: null,
      stderr: null,
      low: null,
      high: null,
      games: null,
    }));
}

export function resultOf(
  scenario: Scenario,
  standings: readonly Standing[] | undefined,
  solutions: ReadonlyMap<Variant, Solution>,
  circumstances: Circumstances,
): Result {
  const byCombination = scenario.combinations.flatMap((combination, index) => {
    const tallies = standings?.[index].tallies;
    if (tallies?.[0].games === 0) return [];
    const results = combination.variants.map((variant, own): VariantResult => {
      const [tally, solution] = [tallies?.[own], solutions.get(variant)];
      return {
        ...variant,
        combination,
        tally,
        solution,
        confidence: combination.confidence,
        rows: rowsOf(variant, combination, tally, solution),
      };
    });
    return [results];
  });
  const variants = byCombination.flat();
  const games = standings ? Math.max(...standings.map(({ tallies }) => tallies[0].games)) : null;
  const warnings = warningsOf(scenario, variants, circumstances.complete);
  return { ...circumstances, scenario, variants, comparisons: byCombination.flatMap(comparisonsAt), warnings, games };
}
