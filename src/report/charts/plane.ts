// A pair of x and y axes, for lines and bars to be drawn on.

import { formatted } from "../words/figures.ts";
import { along, DASHED, layer, type Reference, ruled, type Ruler, type Spec } from "./marks.ts";
import { fitted, MUTED, widest, widthOf } from "./style.ts";

export interface Plane {
  x: Ruler & { whole?: boolean; log?: boolean; ticks?: number[] };
  y: Ruler;
  /** A dashed horizontal line. It is labelled beside the plot where there is room, and always in the key. */
  reference?: Reference;
  /** Text to leave room for, right of the plot. */
  margin?: string;
}

/** Views wider than this, in pixels, stand alone; narrower ones are small multiples, or on a phone. */
export const ROOMY = 500;

function gutterOf({ domain, format }: Ruler): number {
  const range = (domain[1] - domain[0]) * (format === "percent" ? 100 : 1);
  const decimals = Math.min(10, Math.max(0, Math.ceil(-Math.log10(range / 7))));
  const ends = domain.map((end) => formatted(end, format, decimals));
  return Math.max(30, widest(ends, 11)) + 26;
}

function xChannel({ x }: Plane, left: number, right: number): Spec {
  const tickCount = x.ticks?.length ?? Math.max(3, Math.round((right - left) / 70));
  const axis = { grid: false, tickCount, ...(x.ticks ? { values: x.ticks } : x.whole && { tickMinStep: 1 }) };
  const ruler = { ...x, title: fitted(x.title, right - left) };
  if (!x.log) return ruled("x", ruler, [left, right], axis);
  return {
    ...ruled("x", ruler, [left, right], {
      ...axis,
      format: x.format === "dollars" ? "$~s" : "~s",
      labelExpr: "replace(datum.label, 'G', 'B')",
    }),
    scale: { type: "log", domain: x.domain, range: [left, right], nice: false },
  };
}

/** `draw` receives the width of the plot area, without the axes and margins. */
export function planeSpec(plane: Plane, width: number, draw: (plotWidth: number) => Spec[]): Spec {
  const { x, y, reference } = plane;
  const height = width > ROOMY ? 250 : width > 300 ? 190 : 150;
  const levels = reference ? [{ y: reference.value, text: reference.label }] : [];
  const named = reference && width > ROOMY;
  const margin = named ? reference.label : plane.margin;
  const [left, right] = [gutterOf(y), width - (margin ? widthOf(margin) + 10 : 14)];
  const yAxis = { offset: -left, domain: false, ticks: false, labelPadding: 5, tickCount: 5, titleX: 14 - left };
  const axes = {
    x: xChannel(plane, left, right),
    y: ruled("y", { ...y, title: fitted(y.title, height + 30) }, [height, 0], yAxis),
  };
  return {
    width,
    height,
    layer: [
      ...layer([{ x: x.domain[0], y: y.domain[0] }], { type: "point", opacity: 0, size: 0 }, axes),
      ...layer(levels, { type: "rule", ...DASHED }, { x: { value: left }, x2: { value: right }, y: along("y") }),
      ...layer(
        named ? levels : [],
        { type: "text", align: "left", color: MUTED },
        { x: { value: right + 6 }, y: along("y"), text: { field: "text" } },
      ),
      ...draw(right - left),
    ],
  };
}
