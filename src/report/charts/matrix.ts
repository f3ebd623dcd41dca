// Every compared strategy against every other: how far ahead of it the same dice left it.

import type { Comparison, VariantResult } from "../../engine/result/result.ts";
import { bare } from "../../lib/stats/intervals.ts";
import { leadOver } from "../findings/ranking.ts";
import type { Notation } from "../words/figures.ts";
import { nameOf } from "../words/names.ts";
import type { Grid } from "./chart.ts";
import { heatView, type Patch } from "./heat-view.ts";
import { isKnown } from "./marks.ts";
import { keyOfShades, paletteFor } from "./shades.ts";

export const NO_GAP = { value: 0, label: "No gap" };
/** Two have only the one gap, and more than this no room for figures. */
const [FEWEST, MOST] = [3, 16];

/** `ranking` has the best first. */
export function matrixGrids(
  ranking: readonly VariantResult[],
  comparisons: readonly Comparison[],
  format: Notation,
): Grid[] {
  if (ranking.length < FEWEST || ranking.length > MOST) return [];
  const patches = ranking.flatMap((one, row) =>
    ranking.flatMap((other, column): Patch[] => {
      // A verdict is on the lead of the better one.
      const [better, worse] = row < column ? [one, other] : [other, one];
      const verdict = leadOver(better, worse, comparisons, ranking.length)?.verdict;
      const lead = leadOver(one, other, comparisons, ranking.length);
      if (!isKnown(lead)) return [];
      const value = lead.exact === null ? lead : { ...bare(null), exact: lead.exact };
      const label = `${nameOf(one)}, ahead of ${nameOf(other)}`;
      return [{ row, column, label, value, unsettled: verdict === "unsettled" }];
    }),
  );
  if (patches.length === 0) return [];
  const labels = ranking.map(nameOf);
  const values = patches.map(({ value }) => value);
  const palette = paletteFor(values, format, NO_GAP);
  const view = heatView(patches, { title: "… of this one", labels }, { title: "This one is ahead …", labels }, palette);
  const doubts = patches.some(({ unsettled }) => unsettled) ? " (? marks what could be luck)" : "";
  const exact = values.every(({ estimate }) => estimate === null) ? "exact " : "";
  const title = `The ${exact}gap of every pair${format === "points" ? ", in points" : ""}${doubts}`;
  return [{ title, key: keyOfShades(palette), cells: [{ view }] }];
}
