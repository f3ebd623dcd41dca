// The look that all charts share. assets/report/charts.css swaps INK, MUTED, GRID and PAPER for dark screens.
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
/** See-through, so that they suit a light page and a dark one. The inner lies on the outer. */
export const [OUTER_BAND, INNER_BAND] = ["rgba(43,131,198,0.28)", "rgba(43,131,198,0.55)"];
const COLOURS = [BLUE, ORANGE, "#009e73", "#cc79a7", "#c9a000", "#56b4e9", GREY];
const SHAPES = ["circle", "square", "triangle-up", "cross", "triangle-down", "triangle-right"];

export interface Look {
  colour: string;
  shape: string;
}

/** The two lists differ in length, so no pair repeats before the 43rd series. */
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

export const TEXT_SIZE = 12;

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
