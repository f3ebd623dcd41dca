// The fair share of a figure, and figures as a ratio to it.

import { type Figure, scaled } from "../../engine/contract/figures.ts";
import type { Model } from "../../engine/contract/game.ts";
import type { Reference, Value } from "./marks.ts";

/** If it has one of its own, or a panel draws that metric, and no other, against one. */
export function fairOf({ outline: { panels, measures } }: Model, { metric }: Figure): Reference | undefined {
  return measures[metric].level ?? panels.find(({ points }) => points.every((point) => point.metric === metric))?.fair;
}

/** Then, as over table sizes, the figures themselves would show little but the shares, and ratios are drawn. */
export function sharesDiffer(fairs: readonly (Reference | undefined)[]): boolean {
  return fairs.every((fair) => fair?.value) && fairs.some((fair) => fair?.value !== fairs[0]?.value);
}

export function asRatio({ estimate, stderr, low, high, exact }: Value, fair: Reference | undefined): Value {
  return scaled({ estimate, stderr, low, high, exact }, 1 / (fair?.value ?? 1));
}

export const PAR: Reference = { value: 1, label: "Fair share" };
export const RATIO_TITLE = "Against fair share";
export const ON_RATIOS = "Drawn as a ratio to the fair share: 1.10× wins a tenth more often than is fair at its table.";
