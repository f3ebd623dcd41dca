// Every compared strategy against every other, as the difference that the same dice made between them.

import type { Comparison, VariantResult } from "../../result/result.ts";
import { leadOver } from "../../findings/ranking.ts";
import { nameOf } from "../../wording/ranking.ts";
import type { Notation } from "../../wording/figures.ts";
import type { Grid } from "./chart.ts";
import { heatView, type Patch } from "./heat-view.ts";
import { isKnown } from "./marks.ts";
import { keyOfShades, paletteFor } from "./shades.ts";

export const NO_GAP = { value: 0, label: "No gap" };
/** Two have only the one gap, and more than this no room for figures. */
const [FEWEST, MOST] = [3, 16];

/** `ranking` has the best first. `comparisons` are those of one figure. */
export function matrixGrids(
  ranking: readonly VariantResult[],
  comparisons: readonly Comparison[],
  format: Notation,
): Grid[] {
  if (ranking.length < FEWEST || ranking.length > MOST) return [];
  const patches = ranking.flatMap((one, row) =>
    ranking.flatMap((other, column): Patch[] => {
      const lead = leadOver(one, other, comparisons);
      if (!isKnown(lead)) return [];
      const label = `${nameOf(one)} − ${nameOf(other)}`;
      return [{ row, column, label, value: lead, unsettled: lead.verdict === "unsettled" }];
    }),
  );
  if (patches.length === 0) return [];
  const labels = ranking.map(nameOf);
  const palette = paletteFor(
    patches.map(({ value }) => value),
    format,
    NO_GAP,
  );
  const view = heatView(patches, { title: "… minus this one", labels }, { title: "This one …", labels }, palette);
  const doubts = patches.some(({ unsettled }) => unsettled) ? "; one with a ? could be luck" : "";
  return [{ title: `The gap of every pair${format === "points" ? ", in points" : ""}${doubts}`, key: keyOfShades(palette), cells: [{ view }] }];
}
