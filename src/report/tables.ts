// Builds a report's CSV files and run.json. The CSV files hold nothing that varies between two runs with one seed.

import { stringify } from "csv-stringify/sync";
import { stringify as toYaml } from "yaml";
import { find } from "../engine/contract/figures.ts";
import { type Result, tenDigits, type VariantResult } from "../engine/result/result.ts";
import type { SearchResult } from "../engine/result/search-result.ts";
import { UNKNOWN_ERROR } from "../engine/schedule/trial.ts";
import type { RollsResult } from "../games/logs.ts";
import { wordingOf } from "../games/reports.ts";
import { Recent } from "../lib/base/lists.ts";
import { joined, utf8 } from "../lib/base/text.ts";
import { withoutEscapes } from "../lib/base/words.ts";
import { ascending, binsOf, histogramFrom } from "../lib/tally/histogram.ts";
import type { RunRecord } from "./record.ts";
import { comparisonRow, recordOf, rollsRecordOf, summaryRows } from "./to-record.ts";

export interface ReportFile {
  name: string;
  content: string | Uint8Array;
}

type Cell = string | number | boolean | null;

/** Text that a spreadsheet would take for a formula gets a leading quote. */
function textCell(text: string): string {
  return stringify([[withoutEscapes(text)]], { escape_formulas: true, quoted_match: /\r/, eof: false });
}

const TEXT_CELLS = new Recent<string>(4096);

/** csv-stringify is several times slower, so it is only called once for each distinct text, and never for numbers. */
export function csvOf(rows: readonly (readonly Cell[])[]): string {
  const written = (cell: Cell): string =>
    typeof cell === "string" ? TEXT_CELLS.of(cell, () => textCell(cell)) : String(cell ?? "");
  return rows.map((row) => `${row.map(written).join(",")}\n`).join("");
}

const bytesOf = (rows: Cell[][]): Uint8Array => utf8(csvOf(rows));

/** Converts variant by variant, so that the rows of a large sweep are never all held at once. */
function file(name: string, header: string[], parts: Iterable<Cell[][]>): ReportFile {
  return { name, content: joined([bytesOf([header]), ...Array.from(parts, bytesOf)]) };
}

function* each(variants: readonly VariantResult[], rows: (variant: VariantResult) => Cell[][]): Generator<Cell[][]> {
  for (const variant of variants) yield rows(variant).map((row) => [variant.label, ...row]);
}

function lengthRows({ lengths, games: all }: Pick<VariantResult, "lengths" | "games">): Cell[][] {
  return Object.entries(lengths).flatMap(([unit, { played, exact: chances = [] }]): Cell[][] => {
    const exact = (length: number): number | null =>
      chances[length] === undefined ? null : tenDigits(chances[length]);
    if (played && all)
      return ascending(played).map(([length, games]) => [unit, length, games, games / all, exact(length)]);
    return chances.flatMap((chance, length) => (chance > 0 ? [[unit, length, null, null, exact(length)]] : []));
  });
}

function netRows({ nets, exactNets, games: all }: VariantResult): Cell[][] {
  if (!nets || !all)
    return (exactNets ?? []).map(({ cents, chance }) => [cents / 100, cents / 100, null, null, tenDigits(chance)]);
  const chances = (exactNets ?? []).map(({ cents, chance }) => [cents, chance] as const);
  const byBin = new Map(ascending(histogramFrom(chances, nets.width)));
  return binsOf(nets, 100).map(({ low, high, games }) => {
    const exact = byBin.get(Math.floor(Math.round(100 * low) / nets.width));
    return [low, high, games, games / all, exact === undefined ? null : tenDigits(exact)];
  });
}

/** The headline's rows come last, so that the other figure's rows stay where existing readers expect them. */
function convergenceRows(variant: VariantResult): Cell[][] {
  return variant.convergence.toReversed().flatMap(({ figure: { metric, subject }, milestones }) => {
    const exact = find(variant, metric, subject)?.exact ?? null;
    return milestones.map(({ games, estimate, low, high }) => [metric, subject, games, estimate, low, high, exact]);
  });
}

function policyFiles(variants: readonly VariantResult[]): ReportFile[] {
  const solved = variants.flatMap(({ policy }, index) => (policy ? [{ index, content: policy }] : []));
  return solved.map(({ index, content }) => ({
    name: solved.length === 1 ? "policy.csv" : `policy-${index + 1}.csv`,
    content,
  }));
}

function nightRows({ night }: VariantResult): Cell[][] {
  return night?.moments.map(({ roll, session, bankroll, net }) => [roll, session, bankroll, net]) ?? [];
}

const recordFile = (record: object): ReportFile => ({
  name: "run.json",
  content: `${withoutEscapes(JSON.stringify(record, null, 1))}\n`,
});

const SUMMARY = ["variant", "metric", "subject", "estimate", "stderr", "ci_low", "ci_high", "exact", "games"];
const NIGHT = ["variant", "roll", "session", "bankroll", "net"];
const LENGTHS = ["variant", "unit", "length", "games", "share", "exact"];
const NETS = ["variant", "net_low", "net_high", "games", "share", "exact"];

/** A table with a last column for each swept key. A key such as `unit`, whose name is taken, becomes `sweep.unit`. */
function withSwept(
  variants: readonly VariantResult[],
  header: readonly string[],
  rows: (variant: VariantResult) => Cell[][],
): [header: string[], parts: Iterable<Cell[][]>] {
  const keys = Object.keys(variants[0].combination.swept).map((key) => (header.includes(key) ? `sweep.${key}` : key));
  return [
    [...header, ...keys],
    each(variants, (variant) => rows(variant).map((row) => [...row, ...Object.values(variant.combination.swept)])),
  ];
}

/** The rows of lengths.csv and net.csv. */
export function distributionsOf({ variants }: Result): Required<Pick<RunRecord, "lengths" | "nets">> {
  const named = <T>(columns: string[], rows: (variant: VariantResult) => Cell[][]): T[] => {
    const [header, parts] = withSwept(variants, columns, rows);
    return [...parts].flat().map((row) => Object.fromEntries(header.map((key, place) => [key, row[place]])) as T);
  };
  return { lengths: named(LENGTHS, lengthRows), nets: named(NETS, netRows) };
}

export const bestYamlOf = (best: SearchResult["best"]): string => toYaml(best, { aliasDuplicateObjects: false });

function searchFiles({ keys, figures, candidates, best }: SearchResult): ReportFile[] {
  const names = figures.map(({ metric, subject }) => (subject === null ? metric : `${metric} ${subject}`));
  const shown = [...names.keys()].filter((at) => names.indexOf(names[at]) === at);
  const header = [
    ...keys.map(({ name }) => name),
    "status",
    "games",
    "meets",
    ...shown.flatMap((at) => [names[at], `${names[at]} stderr`]),
    "why",
  ];
  function* rows(): Generator<Cell[][]> {
    for (const { choice, status, games, meets, values, errors, why = null } of candidates) {
      const figures = shown.flatMap((at) => [values[at] ?? null, errors[at] < UNKNOWN_ERROR ? errors[at] : null]);
      yield [
        [...choice.map((index, key) => keys[key].labels[index]), status, games, why ? null : meets, ...figures, why],
      ];
    }
  }
  return [file("candidates.csv", header, rows()), { name: "best.yaml", content: bestYamlOf(best) }];
}

export const TABLE_NAMES =
  /^((summary|lengths|net|comparison|convergence|night|returns|candidates|games|policy(-\d+)?)\.csv|run\.json|best\.yaml)$/;

export function tableFiles(result: Result): ReportFile[] {
  const { variants, comparisons, games } = result;
  const swept = Object.keys(variants[0].combination.swept);
  const summary = [...SUMMARY, ...swept];
  const comparison = [
    "metric",
    "a",
    "b",
    "difference",
    "stderr",
    "ci_low",
    "ci_high",
    "p_holm",
    "exact",
    ...swept,
    "subject",
  ];
  const convergence = ["variant", "metric", "subject", "games", "estimate", "ci_low", "ci_high", "exact"];
  const files = [
    file(
      "summary.csv",
      summary,
      each(variants, (variant) => summaryRows(variant).map((row) => summary.slice(1).map((key) => row[key]))),
    ),
    file("lengths.csv", ...withSwept(variants, LENGTHS, lengthRows)),
  ];
  if (comparisons.length > 0) {
    files.push(
      file("comparison.csv", comparison, [
        comparisons.map(comparisonRow).map((row) => comparison.map((key) => row[key])),
      ]),
    );
  }
  if (variants.some(({ nets, exactNets }) => nets ?? exactNets))
    files.push(file("net.csv", ...withSwept(variants, NETS, netRows)));
  if (games !== null) files.push(file("convergence.csv", ...withSwept(variants, convergence, convergenceRows)));
  const returns = wordingOf(variants[0]).returns?.rows(variants) ?? [];
  if (returns.length > 1) files.push({ name: "returns.csv", content: bytesOf(returns) });
  if (result.search) files.push(...searchFiles(result.search));
  if (result.log) files.push(file("night.csv", NIGHT, each(variants, nightRows)));
  return [...files, ...policyFiles(variants), recordFile(recordOf(result))];
}

export function rollsFiles(result: RollsResult): ReportFile[] {
  const { name, hands, fairHand } = result;
  const record = rollsRecordOf(result);
  const lengths = { rolls: { played: hands.lengths, exact: hands.finished > 0 ? fairHand : [] } };
  return [
    file("summary.csv", SUMMARY, [record.rows.map((row) => SUMMARY.map((key) => row[key]))]),
    file("lengths.csv", LENGTHS, [lengthRows({ lengths, games: hands.finished }).map((row) => [name, ...row])]),
    recordFile(record),
  ];
}
