// How far the headline figure moves over a sweep.

import { find, type Known, valueOf } from "../contract/figures.ts";
import type { VariantResult } from "../result/result.ts";
import { criticalAmong } from "../stats/significance.ts";

export interface End {
  variant: VariantResult;
  row: Known;
  value: number;
}

export interface Spread {
  low: End;
  high: End;
  /** Whether the two differ by more than noise. */
  real: boolean;
  /** Whether both are known exactly. */
  exact: boolean;
}

export function spreadOf(variants: readonly VariantResult[]): Spread | undefined {
  const [{ model, confidence }] = variants;
  const [{ metric, subject }] = model.outline.headlines;
  const known = variants
    .flatMap((variant) => {
      const row = find(variant, metric, subject);
      const value = row?.exact ?? valueOf(row);
      return row && value !== null ? [{ variant, row, value }] : [];
    })
    .sort((a, b) => a.value - b.value);
  if (known.length < 2) return undefined;
  const [low, high] = [known[0], known[known.length - 1]];
  // The variants share their dice, so the errors are added, which holds whatever their correlation.
  const noise = (low.row.stderr ?? Infinity) + (high.row.stderr ?? Infinity);
  const exact = low.row.exact !== null && high.row.exact !== null;
  const real = high.value - low.value > (exact ? 1e-9 : criticalAmong(known.length ** 2 / 2, confidence) * noise);
  return { low, high, real, exact };
}
