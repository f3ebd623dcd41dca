// Many variants at a glance: a table, and the spread of the headline figure.

import { groupBy, spaced } from "../base/lists.ts";
import { grouped } from "../base/numbers.ts";
import { capitalised } from "../base/words.ts";
import { find, valueOf } from "../contract/figures.ts";
import type { Labelled } from "../contract/outline.ts";
import { leadOver, ranked } from "../findings/ranking.ts";
import { type End, spreadOf } from "../findings/spread.ts";
import { headlineOf, type Result, type VariantResult } from "../result/result.ts";
import { exactly, say } from "./figures.ts";
import { nameOf, sayLead } from "./ranking.ts";

const MOST_ROWS = 50;

export interface Table {
  header: string[];
  rows: string[][];
  note?: string;
}

interface Column {
  title: string;
  /** `best` leads the variant's point of a comparison. */
  cell: (variant: VariantResult, best: VariantResult) => string;
}

function figureColumn({ metric, subject, label }: Labelled, title: string, show: typeof say): Column {
  return {
    title,
    cell(variant) {
      // The subject is each variant's own, since a sweep may rename the players.
      const known = find(
        variant,
        metric,
        variant.model.outline.headlines.find((own) => own.label === label)?.subject ?? subject,
      );
      return known ? show(known, variant.model.outline.measures[metric].format) : "";
    },
  };
}

/** The most telling come first, since a narrow terminal drops the last. */
function columnsOf({ variants, comparisons, games }: Result): Column[] {
  const [{ model, combination }] = variants;
  const comparing = comparisons.length > 0;
  const [lead] = comparing ? model.outline.compared : model.outline.headlines;
  const behind = (variant: VariantResult, best: VariantResult): string => {
    const gap = leadOver(best, variant, comparisons);
    return gap ? { real: sayLead(gap), identical: "the same", unsettled: "within the noise" }[gap.verdict] : "";
  };
  return [
    ...Object.keys(combination.swept).map(
      (key): Column => ({ title: capitalised(key), cell: (own) => String(own.combination.swept[key]) }),
    ),
    ...(comparing ? [{ title: "strategy" in combination.swept ? "Compared" : "Strategy", cell: nameOf }] : []),
    figureColumn(lead, lead.label, say),
    ...(games === null ? [] : [figureColumn(lead, "Exact", exactly)]),
    ...(comparing ? [{ title: "Behind the best", cell: behind }] : []),
    ...model.outline.headlines
      .filter(({ label }) => label !== lead.label)
      .map((figure) => figureColumn(figure, figure.label, say)),
  ];
}

export function tableOf(result: Result): Table {
  const { variants, comparisons } = result;
  const byPoint = [...groupBy(variants, ({ combination }) => combination).values()].map((own) =>
    comparisons.length > 0 ? ranked(own) : own,
  );
  const swept = Object.values(variants[0].combination.swept);
  if (comparisons.length === 0 && swept.length === 1 && typeof swept[0] === "string") {
    // Named things, such as bets, have no order of their own, so they are ranked.
    const score = ([own]: VariantResult[]): number => {
      const known = headlineOf(own);
      return known?.exact ?? valueOf(known) ?? 0;
    };
    byPoint.sort((a, b) => score(a) - score(b));
  }
  const shown = spaced(byPoint, Math.floor(MOST_ROWS / byPoint[0].length));
  const columns = columnsOf(result)
    .map(({ title, cell }) => ({ title, cells: shown.flatMap((own) => own.map((variant) => cell(variant, own[0]))) }))
    .filter(({ cells }) => cells.some(Boolean));
  const rows = columns[0].cells.map((_, row) => columns.map(({ cells }) => cells[row]));
  const note = `${rows.length} of ${grouped(variants.length)} variants, evenly spaced; summary.csv has them all.`;
  return { header: columns.map(({ title }) => title), rows, note: rows.length < variants.length ? note : undefined };
}

export function onSweep(variants: readonly VariantResult[]): string[] {
  const [{ model }] = variants;
  const [{ metric, label }] = model.outline.headlines;
  const { format } = model.outline.measures[metric];
  const spread = spreadOf(variants);
  if (!spread) return [`${label} is unknown for these variants.`];
  const { low, high, real, exact } = spread;
  const at = ({ row, variant }: End): string =>
    `${row.exact === null ? say(row, format) : exactly(row, format)} with ${variant.label}`;
  const source = exact && low.row.games !== null ? ", by the exact solution," : "";
  if (real) return [`${label}${source} runs from ${at(low)} to ${at(high)}.`];
  return [
    `${label} ${exact ? "is the same in every variant" : "differs between the variants by no more than the noise"}: ${at(low)}.`,
  ];
}
