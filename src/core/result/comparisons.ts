import { pairs } from "../base/lists.ts";
import type { Compared } from "../contract/outline.ts";
import type { Solution } from "../contract/worker.ts";
import { bare, type Interval } from "../stats/intervals.ts";
import { type Columns, holm, lossRatioDifference, meanDifference, pValue } from "../stats/paired.ts";
import { productOf, totalOf } from "../tally/products.ts";
import type { Tally } from "../tally/tally.ts";
import type { Comparison, VariantResult } from "./result.ts";

function differenceOf(tallies: readonly Tally[], pair: number[], { kind }: Compared, confidence: number): Interval {
  const places = (kind === "loss ratio" ? [0, 1] : [0]).flatMap((column) =>
    pair.map((variant) => ({ variant, column })),
  );
  const columns: Columns = {
    n: tallies[0].games,
    sums: places.map((place) => totalOf(tallies, place)),
    product: (i, j) => productOf(tallies, places[i], places[j]),
  };
  return kind === "loss ratio"
    ? lossRatioDifference(columns, confidence)
    : meanDifference(columns, confidence, kind.per);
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

/** Every pair of the variants at one combination. Holm's family is one figure's pairs. */
export function comparisonsAt(
  variants: readonly VariantResult[],
  tallies: readonly Tally[] | undefined,
  solutions: readonly (Solution | undefined)[],
): Comparison[] {
  const [{ model, confidence }] = variants;
  return model.outline.compared.flatMap((figure) => {
    const family = pairs(variants.length).map((pair) => {
      const [a, b] = pair.map((index) => variants[index]);
      const interval = tallies ? differenceOf(tallies, pair, figure, confidence) : bare(null);
      return {
        figure,
        a,
        b,
        ...interval,
        exact: exactDifference(
          figure,
          pair.map((index) => solutions[index]),
        ),
      };
    });
    const adjusted = holm(family.map((one) => pValue(one, tallies?.[0].games ?? 0)));
    return family.map((one, index) => ({ ...one, pHolm: adjusted[index] }));
  });
}
