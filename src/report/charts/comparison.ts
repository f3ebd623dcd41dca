// The chart of compared strategies: their ranking by the headline, how far each is behind the best on the same dice,
// and a matrix of the gap between every pair.

import { metricOf } from "../../engine/contract/outline.ts";
import type { Comparison, Result, VariantResult } from "../../engine/result/result.ts";
import { groupBy } from "../../lib/base/lists.ts";
import { shorten } from "../../lib/base/words.ts";
import { pointEstimate } from "../../lib/stats/intervals.ts";
import { leadOver } from "../findings/ranking.ts";
import { gapNotation, type Notation } from "../words/figures.ts";
import { nameOf, sweptWords } from "../words/names.ts";
import { type Chart, type Grid, sampled } from "./chart.ts";
import { heatView, type HeatCell } from "./heat-view.ts";
import { keyFor } from "./key.ts";
import { isKnown } from "./marks.ts";
import { type Named, rowsView } from "./rows-view.ts";
import { rulerOf, type Series, seriesOf } from "./series.ts";
import { keyOfShades, paletteFor } from "./shades.ts";

const NO_GAP = { value: 0, label: "No gap" };
/** How many strategies get a matrix. Two have only one gap, and too many leave no room for numbers in the cells. */
const [FEWEST, MOST] = [3, 16];

/** `ranking` has the best first. */
function matrixGrids(ranking: readonly VariantResult[], comparisons: readonly Comparison[], format: Notation): Grid[] {
  if (ranking.length < FEWEST || ranking.length > MOST) return [];
  const heatCells = ranking.flatMap((one, row) =>
    ranking.flatMap((other, column): HeatCell[] => {
      // `leadOver` only gives a meaningful verdict with the better variant first.
      const [better, worse] = row < column ? [one, other] : [other, one];
      const verdict = leadOver(better, worse, comparisons, ranking.length)?.verdict;
      const lead = leadOver(one, other, comparisons, ranking.length);
      if (!isKnown(lead)) return [];
      const value = lead.exact === null ? lead : { ...pointEstimate(null), exact: lead.exact };
      const label = `${nameOf(one)}, ahead of ${nameOf(other)}`;
      return [{ row, column, label, value, unsettled: verdict === "unsettled" }];
    }),
  );
  if (heatCells.length === 0) return [];
  const labels = ranking.map(nameOf);
  const values = heatCells.map(({ value }) => value);
  const palette = paletteFor(values, format, NO_GAP);
  const view = heatView(
    heatCells,
    { title: "… of this one", labels },
    { title: "This one is ahead …", labels },
    palette,
  );
  const doubts = heatCells.some(({ unsettled }) => unsettled) ? " (? marks what could be luck)" : "";
  const exact = values.every(({ estimate }) => estimate === null) ? "exact " : "";
  const title = `The ${exact}gap of every pair${format === "points" ? ", in points" : ""}${doubts}`;
  return [{ title, key: keyOfShades(palette), cells: [{ view }] }];
}

const MOST_POINTS = 4;
const ON_GAPS =
  "A gap whose interval crosses zero could be luck. The intervals are not adjusted for the number of pairs.";

function gridOf(title: string, series: Series, rows: readonly Named[]): Grid {
  return { title, cells: [{ view: rowsView(rows, rulerOf(series, rows), series.level, "Strategy") }] };
}

/** `alone` means that there is just one combination of swept values, which leaves room for the matrix. */
function gridsAt(series: Series, comparisons: readonly Comparison[], alone: boolean): Grid[] {
  const ranking = series.ranking.map(({ variant }) => variant);
  const [best] = ranking;
  const { metrics, headlines } = best.model.outline;
  const format = gapNotation(metricOf(metrics, headlines[0]).format);
  const rows = series.ranking.map(({ variant, value }) => ({ label: nameOf(variant), value }));
  const gaps = ranking.flatMap((variant) => {
    const value = leadOver(best, variant, comparisons, ranking.length);
    return isKnown(value) ? [{ label: nameOf(variant), value }] : [];
  });
  const behind = `Behind ${shorten(nameOf(best), 60)}${best.games === null ? "" : ", on the same dice"}`;
  const gapSeries = { ...series, label: format === "points" ? "Gap, in points" : "Gap", format, level: NO_GAP };
  return [
    gridOf(alone ? series.label : `With ${sweptWords(best)}: ${series.label}`, series, rows),
    ...(gaps.length > 0 ? [gridOf(behind, gapSeries, gaps)] : []),
    ...(alone ? matrixGrids(ranking, comparisons, format) : []),
  ];
}

export function comparisonCharts({ variants, comparisons, games }: Result): Chart[] {
  if (variants[0].combination.variants.length < 2) return [];
  const points = [...groupBy(variants, ({ combination }) => combination).values()];
  const { shown, notes } = sampled(points, MOST_POINTS, "points of the sweep");
  const all = shown.flatMap((own) => seriesOf(own, own[0].model.outline.headlines[0]));
  if (all.length === 0) return [];
  const values = all.flatMap(({ entries }) => entries.map(({ value }) => value));
  return [
    {
      name: "comparison",
      title: "The strategies, best first",
      notes: [...(games === null ? [] : [ON_GAPS]), ...notes],
      key: keyFor(values, variants[0].confidence),
      grids: all.flatMap((series) => gridsAt(series, comparisons, points.length === 1)),
    },
  ];
}
