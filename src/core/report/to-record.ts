import { VERSION } from "../base/version.ts";
import type { Comparison } from "../result/comparisons.ts";
import type { Result, VariantResult } from "../result/result.ts";
import { NOTABLE } from "../tally/columns.ts";
import type { ComparisonRow, NotableGames, Row, RunRecord } from "./record.ts";

export function summaryRows({ label, rows, combination }: VariantResult): Row[] {
  return rows.map(({ metric, subject, estimate, stderr, low, high, exact, games }) => ({
    variant: label,
    metric,
    subject,
    estimate,
    stderr,
    ci_low: low,
    ci_high: high,
    exact,
    games,
    ...combination.swept,
  }));
}

export function comparisonRow({ figure, a, b, estimate, stderr, low, high, pHolm, exact }: Comparison): ComparisonRow {
  const [first, second] = [a, b].map(({ contender, label }) => contender ?? label);
  return {
    metric: figure.name,
    a: first,
    b: second,
    difference: estimate,
    stderr,
    ci_low: low,
    ci_high: high,
    p_holm: pHolm,
    exact,
    ...a.combination.swept,
  };
}

function notableGames({ label, tally }: VariantResult): NotableGames {
  const games = NOTABLE.flatMap((name) => {
    const extreme = tally?.extremes.get(name);
    return extreme ? [[name, extreme.game]] : [];
  });
  return { variant: label, ...Object.fromEntries(games) };
}

export function recordOf(result: Result): RunRecord {
  const { scenario, games, engine, threads, seconds, complete, warnings, variants } = result;
  return {
    format: 1,
    version: VERSION,
    scenario: scenario.settings,
    seed: scenario.seed ?? null,
    games,
    engine,
    threads,
    seconds: Math.round(seconds * 1000) / 1000,
    complete,
    warnings,
    notable: games === null ? [] : variants.map(notableGames),
    rows: variants.flatMap(summaryRows),
    comparisons: result.comparisons.map(comparisonRow),
  };
}
