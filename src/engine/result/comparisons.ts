// The differences between compared strategies, with their intervals and adjusted p-values.

import { statisticsOf } from "../../games/estimators.ts";
import { groupBy, pairs } from "../../lib/base/lists.ts";
import { pointEstimate, type Interval, withSlack } from "../../lib/stats/intervals.ts";
import {
  type Columns,
  holm,
  lossRatioDifference,
  meanDifference,
  pValue,
  unpairedDifference,
} from "../../lib/stats/paired.ts";
import { productOf, totalOf } from "../../lib/tally/products.ts";
import type { Tally } from "../../lib/tally/tally.ts";
import type { Pairing } from "../contract/estimator.ts";
import { find, isSame } from "../contract/figures.ts";
import type { Compared } from "../contract/outline.ts";
import type { Solution } from "../contract/worker.ts";
import type { Comparison, ResultRow, VariantResult } from "./result.ts";

function pairedDifference(tallies: readonly Tally[], pair: number[], pairing: Pairing, confidence: number): Interval {
  const places = pairing.columns.flatMap((column) => pair.map((variant) => ({ variant, column })));
  const columns: Columns = {
    n: tallies[0].games,
    sums: places.map((place) => totalOf(tallies, place)),
    product: (i, j) => productOf(tallies, places[i], places[j]),
  };
  return "per" in pairing ? meanDifference(columns, confidence, pairing.per) : lossRatioDifference(columns, confidence);
}

/** A paired difference if the tallies allow it. Otherwise the more conservative difference of the two intervals. */
function differenceOf(
  tallies: readonly Tally[],
  pair: number[],
  [a, b]: ResultRow[],
  pairing: Pairing | undefined,
  confidence: number,
): Interval {
  const isOpen = [a, b].some(({ rareShare, stderr }) => rareShare && stderr === null);
  if (!pairing || isOpen) return unpairedDifference(a, b, confidence);
  const difference = pairedDifference(tallies, pair, pairing, confidence);
  const identical = difference.estimate === 0 && difference.stderr === 0;
  const slack = (a.slack ?? 0) + (b.slack ?? 0);
  return slack === 0 || identical ? difference : withSlack(difference, slack, tallies[0].games, confidence);
}

function exactDifference(figure: Compared, pair: (Solution | undefined)[]): number | null {
  const [a, b] = pair.map(
    (solution) =>
      solution?.values.find(({ metric, subject }) => metric === figure.metric && subject === figure.subject)?.value,
  );
  if (a === undefined || b === undefined) return null;
  // The solvers are good to about 13 digits; a smaller difference is their rounding.
  return Math.abs(a - b) <= 1e-12 * Math.abs(a) ? 0 : Number((a - b).toPrecision(10));
}

/** Compares every pair of one combination's variants. Holm's adjustment is applied to each figure separately. */
export function comparisonsAt(
  variants: readonly VariantResult[],
  tallies: readonly Tally[] | undefined,
  solutions: readonly (Solution | undefined)[],
): Comparison[] {
  if (variants.length < 2) return [];
  const [{ confidence }] = variants;
  const { metrics } = variants[0].model.outline;
  const statistics = variants.flatMap(({ model }) => statisticsOf(model.job));
  const paired = variants.flatMap(({ model }) => model.job.paired?.map(String) ?? []);
  const figures = groupBy(
    variants.flatMap(({ model }) => model.outline.compared),
    ({ label }) => label,
  );
  return [...figures.values()].flatMap(([figure]) => {
    const method = statistics.find((own) => isSame(own, figure))?.pairing;
    const pairing = method && paired.includes(String(method.columns)) ? method : undefined;
    const family = pairs(variants.length).flatMap((pair) => {
      const [a, b] = pair.map((index) => variants[index]);
      // A bet's figure is compared only between strategies that both make it.
      if (![a, b].every(({ model }) => model.outline.compared.some((own) => isSame(own, figure)))) return [];
      const rows = [a, b].flatMap((own) => find(own, figure.metric, figure.subject) ?? []);
      const interval =
        tallies && rows.length === 2 ? differenceOf(tallies, pair, rows, pairing, confidence) : pointEstimate(null);
      const exact = rows.some((row) => row.exact === null)
        ? null
        : exactDifference(
            { ...figure, metric: metrics[figure.metric].sharpens ?? figure.metric },
            pair.map((index) => solutions[index]),
          );
      return [{ figure, a, b, ...interval, exact }];
    });
    const adjusted = holm(family.map((one) => pValue(one, tallies?.[0].games ?? 0)));
    return family.map((one, index) => ({ ...one, pHolm: adjusted[index] }));
  });
}
