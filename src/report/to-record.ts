// Converts a result to the record that run.json holds and the library returns.

import type { Known } from "../engine/contract/figures.ts";
import type { Comparison, Result, VariantResult } from "../engine/result/result.ts";
import { meets, type SearchResult } from "../engine/result/search-result.ts";
import type { Combination } from "../engine/scenario/resolve.ts";
import { FORMAT } from "../engine/scenario/source.ts";
import type { RollsResult } from "../games/logs.ts";
import { VERSION } from "../lib/base/formats.ts";
import { sum } from "../lib/base/lists.ts";
import type { ComparisonRow, RollsRecord, Row, RunRecord, SearchRecord } from "./record.ts";
import { onSkipped } from "./words/skipped.ts";
import { warningsOf } from "./words/warnings.ts";

function rowsOf(label: string, rows: readonly Known[], swept: Combination["swept"] = {}): Row[] {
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
    ...swept,
  }));
}

export function summaryRows({ label, rows, combination }: VariantResult): Row[] {
  return rowsOf(label, rows, combination.swept);
}

export function comparisonRow({ figure, a, b, estimate, stderr, low, high, pHolm, exact }: Comparison): ComparisonRow {
  const [first, second] = [a, b].map(({ contender, label }) => contender ?? label);
  return {
    metric: figure.name ?? figure.metric,
    a: first,
    b: second,
    difference: estimate,
    stderr,
    ci_low: low,
    ci_high: high,
    p_holm: pHolm,
    exact,
    ...a.combination.swept,
    subject: figure.name ? null : figure.subject,
  };
}

function searchRecordOf(
  variants: readonly VariantResult[],
  { count, games, skipped, keys, finalists, best }: SearchResult,
): SearchRecord {
  const { label, combination } = variants[finalists[0].worst];
  const values = Object.fromEntries(
    Object.entries(combination.swept).filter(([key]) => keys.some(({ name }) => name === key)),
  );
  return {
    candidates: count,
    skipped: sum(skipped.map((own) => own.count)),
    games,
    best: { variant: label, values, meets: meets(finalists[0]), scenario: best },
    finalists: finalists.map(({ worst, values: typed, compare, isApart }) => ({
      variant: variants[worst].label,
      values: typed,
      compare,
      tied: !isApart,
    })),
  };
}

export function recordOf(result: Result): RunRecord {
  const { scenario, games, engine, threads, seconds, complete, variants } = result;
  return {
    format: FORMAT,
    version: VERSION,
    scenario: scenario.settings,
    seed: scenario.seed ?? null,
    games,
    engine,
    threads,
    seconds: Math.round(seconds * 1000) / 1000,
    complete,
    warnings: warningsOf(result),
    notable: games === null ? [] : variants.map(({ label, notable }) => ({ variant: label, ...notable })),
    rows: variants.flatMap(summaryRows),
    comparisons: result.comparisons.map(comparisonRow),
    ...(result.search && { search: searchRecordOf(variants, result.search) }),
    ...(result.log && { log: result.log }),
    ...(result.progress && { progress: result.progress }),
  };
}

export function rollsRecordOf(result: RollsResult): RollsRecord {
  const { name, file, rolls, skipped, rows } = result;
  const log = { file, rolls, skipped };
  return { format: FORMAT, version: VERSION, log, warnings: onSkipped(result), rows: rowsOf(name, rows) };
}
