// The overview tables as text: all variants side by side, or every exact value of one variant.

import { isSame, valueOf } from "../../engine/contract/figures.ts";
import { type Headline, headlineFor, metricOf } from "../../engine/contract/outline.ts";
import type { Result, VariantResult } from "../../engine/result/result.ts";
import { wordingOf } from "../../games/reports.ts";
import { byHost } from "../../lib/base/host.ts";
import { groupBy, spaced } from "../../lib/base/lists.ts";
import { counted, dollars, grouped } from "../../lib/base/numbers.ts";
import { capitalised } from "../../lib/base/words.ts";
import { leadOver, ranked, rankingOf } from "../findings/ranking.ts";
import { fairSharesDiffer } from "../findings/spread.ts";
import { asFound, exactly } from "./figures.ts";
import { keyInWords, nameOf } from "./names.ts";
import { sayLead } from "./ranking.ts";
import { headingOf, type ShownFigure, shownOf } from "./shown.ts";

const MOST_ROWS = 50;

/** A ranking of more than `all` variants shows only its `best` and its `worst`. */
const RANKED_ROWS = { all: 25, best: 15, worst: 3 };

export interface TextTable {
  header: string[];
  rows: string[][];
  note?: string;
}

/** The table of variants, with what the page needs to sort it. */
export interface Overview extends TextTable {
  /** For each row, the numbers behind its last cells. The cells before those are its names. */
  numbers: (number | null)[][];
}

/** Plain text throughout. A line that starts with two spaces belongs to the one before. */
export interface Summary {
  title: string;
  /** The answer, in a sentence or two. */
  answer: string[];
  more: string[];
  table?: Overview;
  /** The scenario as it was understood. */
  setting: string[];
  /** The games, the seed and the engine. */
  how: string;
}

interface Column {
  title: string;
  /** `group` is the variants that `variant` is ranked with, best first. */
  cell: (variant: VariantResult, group: readonly VariantResult[]) => string;
  /** The column's sort key. Absent for a column of names. */
  number?: (variant: VariantResult, group: readonly VariantResult[]) => number | null;
}

/** Whether the variants are ranked: in a comparison, or a sweep of names such as bets, which have no natural order. */
export function isRanked({ variants: [{ combination, contender }] }: Result): boolean {
  const swept = Object.values(combination.swept);
  return contender !== undefined || (swept.length === 1 && typeof swept[0] === "string" && swept[0] !== "none");
}

/** The sets of variants that are ranked against each other, or else each variant alone. */
export function groupsOf(result: Result): VariantResult[][] {
  const { variants } = result;
  if (isRanked(result) && variants[0].contender === undefined) return [variants];
  return [...groupBy(variants, ({ combination }) => combination).values()];
}

/** A quantile is an actual session's result. It is shown without its interval, which the full tables give. */
function cellOf({ known, format }: ShownFigure): string {
  const isResult = format === "dollars" && known.stderr === null && known.subject !== null;
  return isResult ? dollars(valueOf(known) ?? 0) : asFound(known, format);
}

function figureColumn(figure: Headline, title: string, show: (shown: ShownFigure) => string): Column {
  return {
    title,
    cell(variant) {
      const shown = shownOf(variant, figure);
      return shown ? show(shown) : "";
    },
    number: (variant) => valueOf(shownOf(variant, figure)?.known),
  };
}

const LEVEL = { identical: "the same", slight: "all but the same", unsettled: "within the noise" };

/** The most informative columns come first, since a narrow terminal drops the last ones. */
function columnsOf(result: Result): Column[] {
  const { variants, comparisons, games } = result;
  const [first] = variants;
  const { outline } = first.model;
  const comparing = first.contender !== undefined;
  const [lead] = outline.headlines;
  const behind: Column["cell"] = (variant, group) => {
    const gap = leadOver(group[0], variant, comparisons, group.length);
    return !gap ? "" : gap.verdict === "real" ? sayLead(gap) : LEVEL[gap.verdict];
  };
  const gapOf: Column["number"] = (variant, group) => {
    const gap = leadOver(group[0], variant, comparisons, group.length);
    return variant === group[0] ? 0 : (gap?.exact ?? valueOf(gap));
  };
  const exact: Column = {
    ...figureColumn(lead, "Exact", ({ known, format }) => exactly(known, format)),
    number: (variant) => shownOf(variant, lead)?.known.exact ?? null,
  };
  // In an exact solution a theo figure equals the plain figure that it estimates, so the plain one is dropped.
  const isDuplicate = (figure: Headline): boolean =>
    games === null && outline.overview.some(({ metric }) => outline.metrics[metric].sharpens === figure.metric);
  const rank: Column = { title: "Rank", cell: (variant, group) => String(group.indexOf(variant) + 1) };
  return [
    ...(isOneRanking(result) && !comparing ? [rank] : []),
    ...Object.keys(first.combination.swept).map(
      (key): Column => ({
        title: /[.A-Z]/.test(key)
          ? keyInWords(key)
          : capitalised((comparing ? wordingOf(first).sweptKeys?.[key] : undefined) ?? key),
        cell: (own) => String(own.combination.swept[key]),
      }),
    ),
    ...(comparing ? [{ title: "Strategy", cell: nameOf }] : []),
    figureColumn(lead, headingOf(outline, lead), ({ known, format }) => asFound(known, format)),
    ...(games === null ? [] : [exact]),
    ...outline.overview
      .filter((figure) => !isSame(figure, lead) && !isDuplicate(figure))
      .map((figure) => figureColumn(figure, headingOf(outline, figure), cellOf)),
    ...(wordingOf(first).table?.columns ?? []),
    ...(comparing
      ? [
          {
            title: metricOf(outline.metrics, lead).better ? "Behind the best" : "Below the highest",
            cell: behind,
            number: gapOf,
          },
        ]
      : []),
  ];
}

/** Whether all the variants make one ranking. Tables whose fair shares differ are not rivals, and keep their order. */
function isOneRanking(result: Result): boolean {
  const { variants } = result;
  if (variants[0].contender !== undefined) return result.scenario.combinations.length === 1;
  return isRanked(result) || !fairSharesDiffer(variants, variants[0].model.outline.headlines[0]);
}

/** The table's variants, each with those that it is ranked among; and words for the choice, if some are left out. */
function rowsShown(result: Result): { shown: { variant: VariantResult; group: VariantResult[] }[]; sample: string } {
  const groups = (isOneRanking(result) ? [result.variants] : groupsOf(result)).map(ranked);
  const lines = groups.map((group) => group.map((variant) => ({ variant, group })));
  const all = `${grouped(result.variants.length)} variants`;
  if (lines.length > 1) {
    const shown = spaced(lines, Math.floor(MOST_ROWS / lines[0].length)).flat();
    return { shown, sample: `${shown.length} of ${all}, evenly spaced` };
  }
  const [[own], { best, worst }] = [lines, RANKED_ROWS];
  const shown = own.length > RANKED_ROWS.all ? [...own.slice(0, best), ...own.slice(-worst)] : own;
  return { shown, sample: `The first ${best} and the last ${worst} of ${all}` };
}

export function tableOf(result: Result): Overview {
  const { variants } = result;
  const { shown, sample } = rowsShown(result);
  const columns = columnsOf(result)
    .map((column) => ({ ...column, cells: shown.map(({ variant, group }) => column.cell(variant, group)) }))
    .filter(({ cells }) => cells.some(Boolean));
  const rows = columns[0].cells.map((_, row) => columns.map(({ cells }) => cells[row]));
  const numbers = shown.map(({ variant, group }) =>
    columns.flatMap(({ number }) => (number ? [number(variant, group)] : [])),
  );
  const isBlank = (own: VariantResult): boolean => shownOf(own)?.known.exact === null;
  const blanks =
    columns.some(({ title }) => title === "Exact") &&
    variants.some(isBlank) &&
    `Exact is blank where it would have taken long to work out; ${byHost('"dicelab exact"', "Solve exactly")} tries harder.`;
  const leads = isOneRanking(result) && !isRanked(result) ? rankingOf(variants, []).leads : [];
  const level = leads.filter(({ verdict }) => verdict === "unsettled").length;
  const close = level > 0 && `The top row's lead over ${counted(level, "other variant")} is within the noise.`;
  const notes = [
    close,
    wordingOf(variants[0]).table?.note(variants[0]),
    blanks,
    rows.length < variants.length && `${sample}; summary.csv has them all.`,
  ];
  return {
    header: columns.map(({ title }) => title),
    rows,
    numbers,
    note: notes.filter(Boolean).join(" ") || undefined,
  };
}

/** Every figure of one solved variant, except the theo figures, which repeat the plain ones, and endings that never come. */
export function exactValuesOf({ rows, model: { outline } }: VariantResult): TextTable {
  const plain = rows.filter(
    ({ metric, exact }) => !outline.metrics[metric].sharpens && !(metric === "ending_rate" && exact === 0),
  );
  return {
    header: ["Figure", "Exact value"],
    rows: plain.map((row) => [
      headlineFor(outline.metrics, row.metric, row.subject).label,
      exactly(row, metricOf(outline.metrics, row).format),
    ]),
  };
}
