// Converts a variant's figures to the form in which they are displayed, such as a net negated into a cost.

import { bestOf, type Format, type Known, scaled, valueOf } from "../../engine/contract/figures.ts";
import { type Labelled, type Metric, metricOf, type Outline } from "../../engine/contract/outline.ts";
import { sharpestRow, type VariantResult } from "../../engine/result/result.ts";
import { ownFigure } from "../findings/spread.ts";
import { withSimulated } from "./figures.ts";

export interface ShownFigure {
  known: Known;
  format: Format;
  per: string | undefined;
  cost?: boolean;
  /** Whether a higher or a lower displayed value is better. */
  better: Metric["better"];
}

export function headingOf({ metrics }: Outline, { metric, label }: Labelled): string {
  return metrics[metric].asCost ?? label;
}

export function asShown(row: Known, { format, per, better, asCost }: Metric): ShownFigure {
  return asCost
    ? { known: scaled(row, -1), format, per, better: "lower", cost: true }
    : { known: row, format, per, better };
}

export function isGain(shown: ShownFigure | undefined): boolean {
  return shown?.cost === true && (bestOf(shown.known) ?? 0) < 0;
}

export function inFull(shown: ShownFigure): string {
  const { known, format, per } = shown;
  return isGain(shown)
    ? `a gain of ${withSimulated(scaled(known, -1), format, per)}`
    : withSimulated(known, format, per);
}

export function shownOf(variant: VariantResult, figure = variant.model.outline.headlines[0]): ShownFigure | undefined {
  const { metrics } = variant.model.outline;
  const row = sharpestRow(variant, ownFigure(variant, figure), metrics);
  return row && valueOf(row) !== null ? asShown(row, metricOf(metrics, row)) : undefined;
}

/** The headline figure in full. */
export function headlineText(variant: VariantResult): string {
  const shown = shownOf(variant);
  return shown ? inFull(shown) : "unknown";
}
