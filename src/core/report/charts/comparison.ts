// Compared strategies: their ranking, and how far each is behind the best on the same dice.

import { groupBy } from "../../base/lists.ts";
import { shorten } from "../../base/words.ts";
import { find, isSame, scaled } from "../../contract/figures.ts";
import type { Compared } from "../../contract/outline.ts";
import type { Comparison, Result, VariantResult } from "../../result/result.ts";
import { gapNotation, type Notation } from "../../wording/figures.ts";
import { type Chart, type Grid, sampled, type View } from "./chart.ts";
import { fairOf } from "./fair.ts";
import { keyFor } from "./key.ts";
import { isKnown, numbersOf, type Reference, spanOf } from "./marks.ts";
import { matrixGrids, NO_GAP } from "./matrix.ts";
import { highestFirst, type Named, rowsView } from "./rows-view.ts";

const MOST_POINTS = 4;

type Entry = Named & { variant: VariantResult };

function entriesOf(variants: readonly VariantResult[], { metric, subject }: Compared): Entry[] {
  return variants.flatMap((variant) => {
    const value = find(variant, metric, subject);
    return isKnown(value) ? [{ variant, label: variant.contender ?? variant.label, value }] : [];
  });
}

function viewOf(rows: readonly Named[], title: string, format: Notation, reference?: Reference): View {
  const domain = spanOf([reference?.value, ...rows.flatMap(({ value }) => numbersOf(value))]);
  return rowsView(rows, { title, format, domain }, reference, "Strategy");
}

function behindBest([best, ...others]: readonly Entry[], comparisons: readonly Comparison[]): Named[] {
  return others.flatMap(({ variant, label }) => {
    const pair = comparisons.find(({ a, b }) => [a, b].includes(variant) && [a, b].includes(best.variant));
    return isKnown(pair) ? [{ label, value: scaled(pair, pair.a === variant ? 1 : -1) }] : [];
  });
}

function gridsAt(variants: readonly VariantResult[], comparisons: readonly Comparison[], named: boolean): Grid[] {
  const [{ model, combination }] = variants;
  const [decider] = model.outline.headlines;
  const others: Compared[] = [];
  const ranking = highestFirst(entriesOf(variants, decider));
  const where = Object.entries(combination.swept).map(([key, value]) => `${key}=${value}`);
  const grid = (title: string, view: View): Grid => ({
    title: named ? `${where.join(" ")}: ${title}` : title,
    cells: [{ view }],
  });
  const ranked = (figure: Compared, rows: readonly Named[]): Grid[] => {
    const view = viewOf(rows, figure.label, model.outline.measures[figure.metric].format, fairOf(model, figure));
    return rows.length > 0 ? [grid(figure.label, view)] : [];
  };
  const deciding = comparisons.filter(({ figure }) => isSame(figure, decider));
  const gaps = behindBest(ranking, deciding);
  const format = gapNotation(model.outline.measures[decider.metric].format);
  const inOrder = ranking.length > 0 ? ranking.map(({ variant }) => variant) : variants;
  return [
    ...ranked(decider, ranking),
    ...(gaps.length > 0
      ? [
          grid(
            `Gap to ${shorten(ranking[0].label, 60)}${ranking[0].variant.games !== null ? ", on the same dice" : ""}`,
            viewOf(
              gaps,
              `Difference in ${decider.label.toLowerCase()}${format === "points" ? ", in points" : ""}`,
              format,
              NO_GAP,
            ),
          ),
        ]
      : []),
    ...(named ? [] : matrixGrids(inOrder, deciding, format)),
    ...others.flatMap((figure) => ranked(figure, entriesOf(inOrder, figure))),
  ];
}

export function comparisonCharts({ variants, comparisons, games }: Result): Chart[] {
  if (comparisons.length === 0) return [];
  const points = [...groupBy(variants, ({ combination }) => combination).values()];
  const { shown, notes } = sampled(points, MOST_POINTS, "points of the sweep");
  const grids = shown.flatMap((own) => gridsAt(own, comparisons, points.length > 1));
  const [{ model, confidence }] = variants;
  const values = model.outline.compared.flatMap((figure) => entriesOf(shown.flat(), figure)).map(({ value }) => value);
  const reading =
    "A gap whose interval crosses zero could be luck. The intervals are not adjusted for the number of pairs.";
  const chart = { name: "comparison", title: "The strategies, best first", key: keyFor(values, confidence), grids };
  return grids.length > 0 ? [{ ...chart, notes: [...(games === null ? [] : [reading]), ...notes] }] : [];
}
