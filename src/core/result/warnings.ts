import { groupBy, sum, unique } from "../base/lists.ts";
import { grouped, roughly } from "../base/numbers.ts";
import { listedBriefly } from "../base/words.ts";
import { type Scenario, variantsOf } from "../scenario/resolve.ts";
import { outlookOf } from "../schedule/precision.ts";
import { meanSurprise, rateSurprise } from "../stats/significance.ts";
import type { VariantResult } from "./result.ts";

/** The chance that a sound run raises a false alarm, over all the figures that it checks. */
const FALSE_ALARM = 1e-5;
/** Means of fewer games are too skewed for a t-test this far out. */
const LEAST_FOR_MEANS = 1000;
const MOST_DOUBTS = 3;

function surpriseOf({ audit, estimate, stderr, exact, games }: VariantResult["rows"][number]): number | undefined {
  if (estimate === null || exact === null || games === null) return undefined;
  if (audit === "rate") return rateSurprise(estimate, exact, games);
  return audit === "mean" && stderr && games >= LEAST_FOR_MEANS
    ? meanSurprise(estimate, stderr, exact, games)
    : undefined;
}

export function disagreements(variants: readonly Pick<VariantResult, "label" | "rows">[]): string[] {
  const checked = variants.flatMap(({ label, rows }) =>
    rows.flatMap((row) => {
      const surprise = surpriseOf(row);
      return surprise === undefined ? [] : [{ label, row, surprise }];
    }),
  );
  return checked
    .filter(({ surprise }) => surprise * checked.length < FALSE_ALARM)
    .slice(0, 10)
    .map(
      ({ label, row }) =>
        `SIMULATION AND EXACT VALUE DISAGREE: in ${label}, ${[row.metric, row.subject ?? ""].join(" ").trim()} is ${row.estimate}, but should be ` +
        `${row.exact}. That is further than chance allows among ${checked.length} figures. Do not trust this run, and please report it`,
    );
}

function doubts(variants: readonly VariantResult[], named: boolean): string[] {
  const doubted = variants.flatMap(({ label, model, tally }) => {
    const own = tally ? [model.doubt?.(tally), model.lesserDoubt?.(tally)] : [];
    return own.flatMap((doubt) => (doubt ? [{ label, doubt }] : []));
  });
  const told = doubted.slice(0, MOST_DOUBTS).map(({ label, doubt }) => (named ? `${label}: ${doubt}` : doubt));
  const others = unique(doubted.slice(MOST_DOUBTS).map(({ label }) => label));
  return others.length > 0
    ? [...told, `some intervals are not to be trusted yet for ${listedBriefly(others)} either`]
    : told;
}

function missedPrecision(variants: readonly VariantResult[]): string[] {
  const missed = [...groupBy(variants, ({ combination }) => combination)].flatMap(([combination, own]) => {
    const tallies = own.flatMap(({ tally }) => tally ?? []);
    if (combination.precision === undefined || tallies.length === 0) return [];
    const { met, needed } = outlookOf(combination, combination.precision, tallies);
    const { games } = tallies[0];
    const more = needed !== undefined && needed > games ? `; it needs about ${roughly(needed)}` : "";
    const where = variants.length > own.length ? ` for ${own[0].label}` : "";
    return met
      ? []
      : [`the cap of ${grouped(games)} games came before the precision of ${combination.precision}${where}${more}`];
  });
  return missed.length > 3
    ? [...missed.slice(0, 2), `the cap came first for ${missed.length - 2} more variants too`]
    : missed;
}

export function warningsOf(scenario: Scenario, variants: readonly VariantResult[], complete: boolean): string[] {
  const all = variantsOf(scenario).length;
  const played = grouped(sum(variants.map(({ tally }) => tally?.games ?? 0)));
  const unplayed = all > variants.length ? `, and ${all - variants.length} of ${all} variants had not begun` : "";
  return [
    ...(complete
      ? missedPrecision(variants)
      : [`INCOMPLETE: the run was interrupted after ${played} games${unplayed}; --resume goes on from there`]),
    ...unique(variants.flatMap(({ model }) => model.caveats ?? [])),
    ...disagreements(variants),
    ...doubts(variants, all > 1),
  ];
}
