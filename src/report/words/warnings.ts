// A result's warnings: estimates that disagree with exact values, doubtful intervals, a missed precision, and an
// incomplete run.

import type { Known } from "../../engine/contract/figures.ts";
import type { Result, VariantResult } from "../../engine/result/result.ts";
import { variantsOf } from "../../engine/scenario/resolve.ts";
import { wordsFor } from "../../games/reports.ts";
import { sum, unique } from "../../lib/base/lists.ts";
import { grouped, roughly } from "../../lib/base/numbers.ts";
import { listedBriefly } from "../../lib/base/words.ts";
import { meanPValue, ratePValueBound } from "../../lib/stats/significance.ts";
import { onSkipped } from "./skipped.ts";

/** The chance that a sound run raises a false alarm, over all the figures that it checks. */
const FALSE_ALARM = 1e-5;
/** The mean of fewer games is too skewed for a t-test at so small a p-value. */
const LEAST_FOR_MEANS = 1000;

/** How likely luck alone is to put the estimate this far from the exact value: a p-value, or a bound on one. */
function surpriseOf({ audit, estimate, stderr, exact, games }: VariantResult["rows"][number]): number | undefined {
  if (estimate === null || exact === null || games === null) return undefined;
  if (audit === "rate") return ratePValueBound(estimate, exact, games);
  return audit === "mean" && stderr && games >= LEAST_FOR_MEANS
    ? meanPValue(estimate, stderr, exact, games)
    : undefined;
}

/** A figure further from its exact value than chance allows among the `checked` figures. */
export interface Disagreement {
  label: string;
  row: Known;
  checked: number;
}

function disagreements(variants: readonly Pick<VariantResult, "label" | "rows">[]): Disagreement[] {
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

const MOST_DOUBTS = 3;
const MOST_DISAGREEMENTS = 10;

function onDisagreement({ label, row, checked }: Disagreement): string {
  return (
    `SIMULATION AND EXACT VALUE DISAGREE: in ${label}, ${[row.metric, row.subject ?? ""].join(" ").trim()} is ${row.estimate}, but should be ` +
    `${row.exact}. That is further than chance allows among ${checked} figures. Do not trust this run, and please report it`
  );
}

function onDoubts(variants: readonly VariantResult[], named: boolean): string[] {
  const doubted = variants.flatMap((variant) =>
    wordsFor(variant)
      .doubts()
      .map((doubt) => ({ label: variant.label, doubt })),
  );
  const shown = doubted.slice(0, MOST_DOUBTS).map(({ label, doubt }) => (named ? `${label}: ${doubt}` : doubt));
  const others = unique(doubted.slice(MOST_DOUBTS).map(({ label }) => label));
  return others.length > 0
    ? [...shown, `some intervals are not to be trusted yet for ${listedBriefly(others)} either`]
    : shown;
}

function onPrecision({ imprecise, variants }: Result): string[] {
  const missed = imprecise.map(({ combination, games, needed }) => {
    const more = needed !== undefined && needed > games ? `; it needs about ${roughly(needed)}` : "";
    const where = variants.length > combination.variants.length ? ` for ${combination.variants[0].label}` : "";
    return `the cap of ${grouped(games)} games came before the precision of ${combination.precision}${where}${more}`;
  });
  return missed.length > 3
    ? [...missed.slice(0, 2), `the cap came first for ${missed.length - 2} more variants too`]
    : missed;
}

function onIncomplete({ scenario, variants, unfinished }: Result): string[] {
  const all = variantsOf(scenario).length;
  if (unfinished === "running")
    return all > variants.length ? [`so far this is of only ${variants.length} of the ${all} variants`] : [];
  const played = grouped(sum(variants.map(({ games }) => games ?? 0)));
  const unplayed = all > variants.length ? `, and ${all - variants.length} of ${all} variants had not begun` : "";
  const [ended, advice] = unfinished ? ["stopped", ""] : ["interrupted", "; --resume goes on from there"];
  return [`INCOMPLETE: the run was ${ended} after ${played} games${unplayed}${advice}`];
}

export function warningsOf(result: Result): string[] {
  const { scenario, variants, complete, log } = result;
  const caveats = unique(variants.flatMap(({ model }) => model.caveats ?? []));
  // A log has no exact values to be checked against, and no more sessions to be played.
  if (log) return [...onSkipped(log), ...caveats];
  const all = variantsOf(scenario).length;
  return [
    ...(complete ? onPrecision(result) : onIncomplete(result)),
    ...caveats,
    ...disagreements(variants).slice(0, MOST_DISAGREEMENTS).map(onDisagreement),
    ...onDoubts(variants, all > 1),
  ];
}
