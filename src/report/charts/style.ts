// The colours, sizes and text measures that all charts share.

import { printable, shorten, wrap } from "../../lib/base/words.ts";
import type { Notation } from "../words/figures.ts";

export const INK = "#1f2933";
export const MUTED = "#5f6b7a";
export const GRID = "#e4e8ed";
export const PAPER = "#ffffff";

/** After Okabe and Ito's colour-blind-safe set, kept to tones that show on both light and dark. */
export const BLUE = "#2b83c6";
export const ORANGE = "#dd6b0d";
export const PALE_BLUE = "#6fb1e0";
export const GREY = "#8e99a6";
/** Translucent, to suit both light and dark pages. The inner band is drawn over the outer. */
export const [OUTER_BAND, INNER_BAND] = ["rgba(43,131,198,0.28)", "rgba(43,131,198,0.55)"];
const COLOURS = [BLUE, ORANGE, "#009e73", "#cc79a7", "#c9a000", "#56b4e9", GREY];
const SHAPES = ["circle", "square", "triangle-up", "cross", "triangle-down", "triangle-right"];

export interface Look {
  colour: string;
  shape: string;
}

/** With 7 colours and 6 shapes, no pair repeats before the 43rd series. */
export function lookOf(series: number): Look {
  return { colour: COLOURS[series % COLOURS.length], shape: SHAPES[series % SHAPES.length] };
}

/** Without a precision, Vega gives an axis as many decimals as its ticks need. */
export const AXIS_FORMATS: Record<Notation, { format: string; labelExpr?: string }> = {
  percent: { format: "%" },
  points: { format: "%", labelExpr: "replace(datum.label, '%', '')" },
  times: { format: ",f", labelExpr: "datum.label + '×'" },
  // Vega would write $3.90 as $3.9.
  dollars: { format: "$,f", labelExpr: "datum.label + (slice(datum.label, -2, -1) === '.' ? '0' : '')" },
  number: { format: ",f" },
};

const TEXT_SIZE = 12;

export const CONFIG = {
  font: "Helvetica, Arial, sans-serif",
  view: { stroke: null },
  title: { anchor: "start", color: INK, subtitleColor: MUTED, subtitleFontSize: TEXT_SIZE, subtitleLineHeight: 16 },
  text: { color: INK, fontSize: TEXT_SIZE },
  axis: {
    domainColor: GREY,
    tickColor: GREY,
    gridColor: GRID,
    labelColor: MUTED,
    labelFontSize: 11,
    labelLimit: 0,
    labelSeparation: 8,
    titleColor: MUTED,
    titleFontSize: TEXT_SIZE,
    titleFontWeight: "normal",
  },
};

// Fitting text into charts, which are laid out where there is no browser to measure it.

function emsOf(character: string): number {
  if (/[ijl.,:;'|! ]/.test(character)) return 0.29;
  if (/[ftrI()[\]/"-]/.test(character)) return 0.38;
  if (/[mwMW%@…]/.test(character)) return 0.9;
  if (/[A-Z=+<>±&#]/.test(character)) return 0.72;
  if (/\p{M}|\p{Cf}/u.test(character)) return 0;
  return character >= "\u2600" ? 1.2 : 0.58;
}

/** Estimates a text's width in pixels, a little generously for Helvetica, Arial and DejaVu Sans Condensed alike. */
export function widthOf(text: string, size = TEXT_SIZE): number {
  let ems = 0;
  for (const character of text) ems += emsOf(character);
  return Math.ceil(ems * size);
}

export function widest(texts: readonly string[], size = TEXT_SIZE): number {
  return Math.max(0, ...texts.map((text) => widthOf(text, size)));
}

/** One line, cut with an ellipsis if it is too wide. */
export function fitted(text: string, width: number, size = TEXT_SIZE): string {
  let line = printable(text);
  for (let most = Math.min(line.length, 400); most > 2 && widthOf(line, size) > width; ) {
    most = Math.max(2, Math.min(most - 1, Math.ceil((most * width) / widthOf(line, size))));
    line = shorten(line, most);
  }
  return line;
}

/** Wraps at spaces. Text beyond `mostLines` joins the last line, which is cut to fit. */
export function wrapped(text: string, width: number, size = TEXT_SIZE, mostLines = 8): string[] {
  const lines = wrap(printable(text).split(" "), { width, measure: (line) => widthOf(line, size), mostLines });
  return lines.map((line) => fitted(line, width, size));
}
