// The tables of report.html. Cells are rounded for reading; data attributes keep the figures at full precision.

import { headlineFor, metricOf } from "../../engine/contract/outline.ts";
import type { Comparison, VariantResult } from "../../engine/result/result.ts";
import { facesTable, figuresTable } from "../../games/log-reports.ts";
import { wordingOf } from "../../games/reports.ts";
import { spaced, sum } from "../../lib/base/lists.ts";
import { grouped } from "../../lib/base/numbers.ts";
import { confidenceText } from "../charts/key.ts";
import type { Value } from "../charts/marks.ts";
import { isRolls, type Reported } from "../reported.ts";
import { comparisonRow } from "../to-record.ts";
import { decimalsOf, formatted, gapNotation, type Notation } from "../words/figures.ts";
import type { Overview } from "../words/overview.ts";
import { type Html, html, table } from "./html.ts";

const MOST_FIGURES = 2500;
const MOST_COMPARISONS = 300;
/** Tables with more rows than this start collapsed. */
const MOST_UNFOLDED = 40;

/** Only the columns with data: `dicelab exact` gives no estimates, and a game too large to solve no exact values. */
interface Columns {
  header: string[];
  cells(value: Value, format: Notation): Html;
}

/** A narrow cell may wrap between the parts of a figure, but not after a minus sign. */
function unbroken(text: string): Html {
  return html`${text.split(/ (?!to )/).map((part, index) => html`${index > 0 && " "}<span>${part}</span>`)}`;
}

/** A margin or an interval goes under its figure, in small type. */
function stacked(text: string): Html {
  const [figure, margin] = text.split(/ (?=[±[])/);
  return margin === undefined ? unbroken(text) : html`${figure} <small>${margin}</small>`;
}

function columnsFor(values: readonly Value[], first: string, confidence: number): Columns {
  const has = (field: keyof Value): boolean => values.some((value) => value[field] !== null);
  const used = [has("estimate"), has("low"), has("exact")];
  return {
    header: [first, `${confidenceText(confidence)} interval`, "Exact"].filter((_, column) => used[column]),
    cells: (value, format) => {
      const { estimate, low, high, exact } = value;
      const decimals = estimate === null ? 4 : decimalsOf(value, format);
      const show = (number: number | null): string => (number === null ? "–" : formatted(number, format, decimals));
      const interval = low === null && high === null ? "–" : unbroken(`${show(low)} to ${show(high)}`);
      const texts = [show(estimate), interval, show(exact)];
      const numbers = [estimate, low ?? high, exact];
      return html`${texts.map((text, column) => used[column] && html`<td data-sort="${numbers[column]}">${text}</td>`)}`;
    },
  };
}

function dataAttributes({ estimate, low, high, exact }: Value): Html {
  return html`data-estimate="${estimate}" data-low="${low}" data-high="${high}" data-exact="${exact}"`;
}

function folded(summary: string, content: Html): Html {
  return html`<details><summary><bdi>${summary}</bdi></summary>${content}</details>`;
}

function variantTable({ label, rows, model, confidence }: VariantResult): Html {
  const columns = columnsFor(rows, "Estimate", confidence);
  const body = rows.map((row) => {
    const { metric, subject } = row;
    const name = html`<bdi>${headlineFor(model.outline.metrics, metric, subject).label}</bdi>`;
    const cells = columns.cells(row, metricOf(model.outline.metrics, row).format);
    return html`<tr data-metric="${metric}" data-subject="${subject}" ${dataAttributes(row)}><th scope="row">${name}</th>${cells}</tr>\n`;
  });
  return table(label, ["Figure", ...columns.header], body, "figures");
}

function variantTables(variants: readonly VariantResult[]): Html {
  if (variants.length === 1) {
    const [only] = variants;
    const count = only.rows.length;
    return count > MOST_UNFOLDED ? folded(`All ${grouped(count)} figures`, variantTable(only)) : variantTable(only);
  }
  const each = sum(variants.map(({ rows }) => rows.length)) / variants.length;
  const shown = spaced(variants, Math.max(2, Math.min(100, Math.floor(MOST_FIGURES / each))));
  const note = `These are ${shown.length} of the ${grouped(variants.length)} variants, evenly spaced; summary.csv has them all.`;
  const all = html`${shown.map((variant) => folded(variant.label, variantTable(variant)))}`;
  return html`<h3>Every figure, by variant</h3>
${shown.length < variants.length && html`<p class="note">${note}</p>`}
${shown.length > MOST_UNFOLDED / 2 ? folded(`${shown.length} variants`, all) : all}`;
}

function pText(p: number | null): string {
  if (p === null) return "–";
  return p < 0.001 ? "< 0.001" : p.toFixed(3);
}

function comparisonTable(comparisons: readonly Comparison[]): Html {
  const shown = comparisons.slice(0, MOST_COMPARISONS);
  const columns = columnsFor(shown, "Difference", shown[0].a.confidence);
  const tested = shown.some(({ pHolm }) => pHolm !== null);
  const body = shown.map((pair) => {
    const { figure, a, pHolm } = pair;
    const names = comparisonRow(pair);
    const notation = gapNotation(metricOf(a.model.outline.metrics, figure).format);
    const where = Object.entries(a.combination.swept).map(([key, value]) => html`, <bdi>${key}=${String(value)}</bdi>`);
    const name = html`<bdi>${names.a}</bdi> − <bdi>${names.b}</bdi><small>${figure.label}${notation === "points" && ", in points"}${where}</small>`;
    const cells = columns.cells(pair, notation);
    return html`<tr data-metric="${figure.metric}" ${dataAttributes(pair)}><th scope="row">${name}</th>${cells}${tested && html`<td data-sort="${pHolm}">${pText(pHolm)}</td>`}</tr>\n`;
  });
  const pairs = table(
    "Differences between strategies",
    ["Pair", ...columns.header, ...(tested ? ["p"] : [])],
    body,
    "pairs",
  );
  const notes = [
    tested &&
      "Both strategies of a pair had the same dice. A small p means that luck alone would rarely make so large a difference; it is adjusted for the number of pairs, by Holm's method. ",
    shown.length < comparisons.length &&
      `These are the first ${shown.length} of ${grouped(comparisons.length)}; comparison.csv has them all.`,
  ];
  return html`<h3>Pair by pair</h3>${notes.some(Boolean) && html`<p class="note">${notes}</p>`}
${shown.length > MOST_UNFOLDED / 2 ? folded(`${shown.length} differences`, pairs) : pairs}`;
}

export function overviewOf({ header, rows, numbers, note }: Overview, caption: string): Html {
  const body = rows.map((cells, row) => {
    const count = cells.length - numbers[row].length;
    const names = cells
      .slice(0, count)
      .map((name, column) => html`<th scope="row" data-label="${header[column]}"><bdi>${name}</bdi></th>`);
    const figures = cells.slice(count).map((cell, column) => {
      const number = numbers[row][column];
      return html`<td data-sort="${Number.isFinite(number) ? number : null}" data-label="${header[count + column]}">${stacked(cell)}</td>`;
    });
    return html`<tr>${names}${figures}</tr>\n`;
  });
  return html`${table(caption, header, body, "overview")}${note && html`<p class="note">${note}</p>`}`;
}

function returnTables(variants: readonly VariantResult[]): Html | false {
  const sheets = wordingOf(variants[0]).returns?.sheets(variants) ?? [];
  const tables = sheets.map((sheet) => {
    const content = overviewOf(sheet, `The return table of ${sheet.title}`);
    return sheets.length === 1 ? html`<p><bdi>${sheet.title}</bdi></p>${content}` : folded(sheet.title, content);
  });
  return sheets.length > 0 && html`<h3>What each bet pays, and how often</h3>${tables}`;
}

export function figuresOf(result: Reported): Html {
  if (isRolls(result)) {
    return html`${overviewOf(figuresTable(result), "The log's figures")}
${result.faces.length > 0 && overviewOf(facesTable(result), "Each face against its expectation")}`;
  }
  const { variants, comparisons } = result;
  return html`${comparisons.length > 0 && comparisonTable(comparisons)}
${variantTables(variants)}
${returnTables(variants)}`;
}
