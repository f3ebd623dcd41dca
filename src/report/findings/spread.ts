// Finds a figure's lowest and highest values over a sweep, and whether they differ by more than noise.

import { type Known, marginOf, scaled, valueOf } from "../../engine/contract/figures.ts";
import type { Headline } from "../../engine/contract/outline.ts";
import { sharpestRow, type VariantResult } from "../../engine/result/result.ts";
import type { Swept } from "../../engine/scenario/sweep.ts";
import { groupBy, sum, unique } from "../../lib/base/lists.ts";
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

/** The figure in each variant that has it. */
function pointsOf(variants: readonly VariantResult[], figure: Headline): { points: Extreme[]; overFair: boolean } {
  const overFair = fairSharesDiffer(variants, figure);
  const points = variants.flatMap((variant): Extreme[] => {
    const { fair = 1, ...own } = ownFigure(variant, figure);
    const found = sharpestRow(variant, own, variant.model.outline.metrics);
    const row = found && overFair ? scaled(found, 1 / fair) : found;
    const value = row?.exact ?? valueOf(row);
    if (!row || value === null) return [];
    const noise = row.exact === null ? (marginOf(row) ?? Infinity) / critical(variant.confidence) : 0;
    return [{ variant, row, value, noise }];
  });
  return { points, overFair };
}

export function fairSharesDiffer(variants: readonly VariantResult[], figure: Headline): boolean {
  return unique(variants.map((variant) => ownFigure(variant, figure).fair)).length > 1;
}

export function spreadOf(variants: readonly VariantResult[], figure: Headline): Spread | undefined {
  const { points, overFair } = pointsOf(variants, figure);
  const known = points.sort((a, b) => a.value - b.value);
  if (known.length < 2) return undefined;
  const [low, high] = [known[0], known[known.length - 1]];
  // The variants share their dice. Adding the standard errors gives a bound that holds for any correlation.
  const noise = criticalAmong(known.length ** 2 / 2, low.variant.confidence) * (low.noise + high.noise);
  const exact = low.row.exact !== null && high.row.exact !== null;
  return { low, high, real: high.value - low.value > Math.max(1e-9, noise), exact, overFair };
}

/** A figure at one value of a swept key, averaged over the other keys and the compared strategies. */
export interface Level extends Pick<Extreme, "value" | "noise"> {
  at: Swept;
}

/** What one swept key does to a figure. */
export interface Effect {
  /** Numbers from the lowest up, and other values in the order of the sweep. */
  levels: Level[];
  /**
   * "none" if the key changes no variant's figure at all. "mixed" if the averages are level but single variants are not.
   * A figure "rises" or "falls" if no step goes the other way by more than noise.
   */
  shape: "none" | "noise" | "mixed" | "rises" | "falls" | "uneven";
  overFair: boolean;
}

export function effectOf(variants: readonly VariantResult[], figure: Headline, key: string): Effect | undefined {
  const { points, overFair } = pointsOf(variants, figure);
  const count = unique(variants.map(({ combination }) => combination.swept[key])).length;
  const others = ({ variant: { contender, combination } }: Extreme): string =>
    JSON.stringify([contender, { ...combination.swept, [key]: 0 }]);
  // An average is fair only over settings that have the figure at every value of the key.
  const valueIn = ({ variant }: Extreme): Swept => variant.combination.swept[key];
  if (points.every((point) => typeof valueIn(point) === "number"))
    points.sort((a, b) => Number(valueIn(a)) - Number(valueIn(b)));
  const rows = [...groupBy(points, others).values()].filter((row) => row.length === count);
  if (rows.length === 0 || count < 2) return undefined;
  const levels = rows[0].map(({ variant }, index): Level => {
    const [value, noise] = (["value", "noise"] as const).map(
      (part) => sum(rows.map((row) => row[index][part])) / rows.length,
    );
    return { at: variant.combination.swept[key], value, noise };
  });
  const bar = criticalAmong((rows.length * count ** 2) / 2, variants[0].confidence);
  const isAbove = (a: Omit<Level, "at">, b: Omit<Level, "at">): boolean =>
    a.value - b.value > Math.max(1e-9 * Math.abs(a.value), 1e-12, bar * (a.noise + b.noise));
  const ever = (row: readonly Omit<Level, "at">[], sign: number): boolean =>
    row.some((own, index) =>
      row.slice(0, index).some((before) => (sign > 0 ? isAbove(own, before) : isAbove(before, own))),
    );
  const [rises, falls] = [ever(levels, 1), ever(levels, -1)];
  if (rises || falls) return { levels, overFair, shape: rises && falls ? "uneven" : rises ? "rises" : "falls" };
  if (rows.some((row) => ever(row, 1) || ever(row, -1))) return { levels, overFair, shape: "mixed" };
  const isSame = rows.every((row) =>
    row.every(({ value }) => Math.abs(value - row[0].value) <= 1e-9 * Math.abs(value)),
  );
  return { levels, overFair, shape: isSame ? "none" : "noise" };
}
