// Finds a figure's lowest and highest values over a sweep, and whether they differ by more than noise.

import { type Known, marginOf, scaled, valueOf } from "../../engine/contract/figures.ts";
import type { Headline } from "../../engine/contract/outline.ts";
import { sharpestRow, type VariantResult } from "../../engine/result/result.ts";
import { unique } from "../../lib/base/lists.ts";
import { critical } from "../../lib/stats/distributions.ts";
import { criticalAmong } from "../../lib/stats/significance.ts";

export interface Extreme {
  variant: VariantResult;
  row: Known;
  /** The exact value, or else the estimate. It is divided by the fair share if that differs between the variants. */
  value: number;
  noise: number;
}

export interface Spread {
  low: Extreme;
  high: Extreme;
  /** Whether `low` and `high` differ by more than noise. */
  real: boolean;
  /** Whether both are known exactly. */
  exact: boolean;
  overFair: boolean;
}

/** A variant's own form of a figure, since a sweep may rename the players. */
export function ownFigure({ model: { outline } }: VariantResult, figure: Headline): Headline {
  return [...outline.headlines, ...outline.overview].find(({ label }) => label === figure.label) ?? figure;
}

export function spreadOf(variants: readonly VariantResult[], figure: Headline): Spread | undefined {
  const overFair = unique(variants.map((variant) => ownFigure(variant, figure).fair)).length > 1;
  const known = variants
    .flatMap((variant): Extreme[] => {
      const { fair = 1, ...own } = ownFigure(variant, figure);
      const found = sharpestRow(variant, own, variant.model.outline.metrics);
      const row = found && overFair ? scaled(found, 1 / fair) : found;
      const value = row?.exact ?? valueOf(row);
      if (!row || value === null) return [];
      const noise = row.exact === null ? (marginOf(row) ?? Infinity) / critical(variant.confidence) : 0;
      return [{ variant, row, value, noise }];
    })
    .sort((a, b) => a.value - b.value);
  if (known.length < 2) return undefined;
  const [low, high] = [known[0], known[known.length - 1]];
  // The variants share their dice. Adding the standard errors gives a bound that holds for any correlation.
  const noise = criticalAmong(known.length ** 2 / 2, low.variant.confidence) * (low.noise + high.noise);
  const exact = low.row.exact !== null && high.row.exact !== null;
  return { low, high, real: high.value - low.value > Math.max(1e-9, noise), exact, overFair };
}
