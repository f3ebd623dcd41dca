// A run checks its estimates against the exact values.
import type { Known } from "../../engine/contract/figures.ts";
import type { VariantResult } from "../../engine/result/result.ts";
import { meanSurprise, rateSurprise } from "../../lib/stats/significance.ts";

/** The chance that a sound run raises a false alarm, over all the figures that it checks. */
const FALSE_ALARM = 1e-5;
/** Means of fewer games are too skewed for a t-test this far out. */
const LEAST_FOR_MEANS = 1000;

function surpriseOf({ audit, estimate, stderr, exact, games }: VariantResult["rows"][number]): number | undefined {
  if (estimate === null || exact === null || games === null) return undefined;
  if (audit === "rate") return rateSurprise(estimate, exact, games);
  return audit === "mean" && stderr && games >= LEAST_FOR_MEANS
    ? meanSurprise(estimate, stderr, exact, games)
    : undefined;
}

/** A figure further from its exact value than chance allows among the `checked` figures. */
export interface Disagreement {
  label: string;
  row: Known;
  checked: number;
}

export function disagreements(variants: readonly Pick<VariantResult, "label" | "rows">[]): Disagreement[] {
  const checked = variants.flatMap(({ label, rows }) =>
    rows.flatMap((row) => {
      const surprise = surpriseOf(row);
      return surprise === undefined ? [] : [{ label, row, surprise }];
    }),
  );
  return checked
    .filter(({ surprise }) => surprise * checked.length < FALSE_ALARM)
    .map(({ label, row }) => ({ label, row, checked: checked.length }));
}
