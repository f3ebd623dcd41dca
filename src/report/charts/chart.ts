// The `Chart` type and its layout as a Vega-Lite specification, at any width: a title, a key, and grids of views.

import { spacedOrAll } from "../../lib/base/lists.ts";
import { counted, grouped } from "../../lib/base/numbers.ts";
import { printable } from "../../lib/base/words.ts";
import { isRolls, type Reported } from "../reported.ts";
import { titleOf } from "../words/summary.ts";
import { type KeyEntry, keyView } from "./key.ts";
import { type Spec, textLayer } from "./marks.ts";
import { CONFIG, MUTED, PAPER, wrapped } from "./style.ts";

/** Draws inside the width that it is given, axes and labels included, so that views line up. */
export type ChartView = (width: number) => Spec;

export interface Cell {
  title?: string;
  view: ChartView;
}

/** One view, or small multiples of it. */
export interface Grid {
  title?: string;
  /** For marks that only this grid has. */
  key?: KeyEntry[];
  cells: Cell[];
  /** The most cells in a row; 3 by default. */
  columns?: number;
}

export interface Chart {
  name: string;
  title: string;
  /** How to read the chart, and what was left out. */
  notes: string[];
  key: KeyEntry[];
  grids: Grid[];
  /** Whether the chart compares variants. */
  across?: boolean;
  /** The metrics that this chart shows best. The chart that shows the headline metric comes first. */
  shows?: string[];
}

const PADDING = 12;
/** Room for the menu button that the page puts in the top right corner. */
const MENU = 24;
const GAP = 22;
const NARROWEST_CELL = 240;

export function noteOnSample(shown: number, all: number, noun = "variants"): string[] {
  return shown < all ? [`Shows ${shown} of ${grouped(all)} ${noun}, evenly spaced; the CSV files have them all.`] : [];
}

/** About `most` of the items, with a note that says so. */
export function sampled<T>(items: readonly T[], most: number, noun?: string): { shown: T[]; notes: string[] } {
  const shown = spacedOrAll(items, most);
  return { shown, notes: noteOnSample(shown.length, items.length, noun) };
}

/** Stands in for a view that has nothing to draw. */
export function remark(text: string): ChartView {
  return (width) => {
    const words = wrapped(text, width).map((line, row) => ({ x: 0, y: 10 + row * 16, text: line }));
    return { width, height: words.length * 16 + 8, layer: textLayer(words, { align: "left", color: MUTED }) };
  };
}

/** Each line gets an invisible trailing space. Without it, Vega reads a line such as "if" or "constructor" as code. */
function linesOf(...how: Parameters<typeof wrapped>): string[] {
  return wrapped(...how).map((line) => `${line} `);
}

function heading(text: string, width: number, fontSize: number, offset: number): Spec {
  // Bold letters are wider.
  return { text: linesOf(text, width / 1.2, fontSize, 3), fontSize, lineHeight: fontSize + 4, offset };
}

function gridSpec({ title, key, cells, columns: most = 3 }: Grid, width: number): Spec {
  const fit = Math.max(1, Math.min(most, cells.length, Math.floor((width + GAP) / (NARROWEST_CELL + GAP))));
  // Balance the rows: four cells become 2 + 2, not 3 + 1.
  const columns = Math.ceil(cells.length / Math.ceil(cells.length / fit));
  const each = Math.floor((width + GAP) / columns) - GAP;
  const views = {
    columns,
    spacing: GAP,
    concat: cells.map((cell) => ({
      ...(cell.title && { title: heading(cell.title, each, 12, 6) }),
      ...cell.view(each),
    })),
  };
  return {
    ...(title && { title: heading(title, width, 14, 8) }),
    ...(key ? { spacing: 8, vconcat: [keyView(key, width), views] } : views),
  };
}

function playedOf(result: Reported): string {
  if (isRolls(result)) return `${result.name}: ${counted(result.rolls, "recorded roll")}.`;
  const { games, variants, complete, unfinished, log } = result;
  if (log) return `${titleOf(result)}. One log, of ${counted(log.rolls, "recorded roll")}.`;
  if (games === null) return `${titleOf(result)}. Solved exactly.`;
  const even = variants.every((variant) => variant.games === games);
  const each = result.search ? " a finalist" : variants.length > 1 ? " a variant" : "";
  const count = `${even ? "" : "Up to "}${counted(games, variants[0]?.model.outline.noun ?? "game")}${each}`;
  const short = unfinished === "running" ? " so far" : ` (${unfinished ?? "interrupted"})`;
  return `${titleOf(result)}. ${count}${complete ? "" : short}.`;
}

export function descriptionOf(result: Reported, { title, notes }: Chart): string {
  return printable([`${title}.`, playedOf(result), ...notes].join(" "));
}

export function specOf(result: Reported, chart: Chart, outerWidth: number): Spec {
  const width = outerWidth - 2 * PADDING;
  const subtitle = [playedOf(result), chart.notes.join(" ")].filter(Boolean).flatMap((text) => linesOf(text, width));
  return {
    $schema: "https://vega.github.io/schema/vega-lite/v6.json",
    description: descriptionOf(result, chart),
    title: { ...heading(chart.title, width - MENU, 17, 10), subtitle, subtitlePadding: 6 },
    background: PAPER,
    padding: PADDING,
    spacing: 18,
    vconcat: [
      ...(chart.key.length > 0 ? [keyView(chart.key, width)] : []),
      ...chart.grids.map((grid) => gridSpec(grid, width)),
    ],
    config: CONFIG,
  };
}
