// A histogram: bars for what was simulated, and diamonds for what is exact.
import type { ChartView } from "./chart.ts";
import { along, layer, literal, type Ruler, type Span, type Spec, TIP } from "./marks.ts";
import { planeSpec } from "./plane.ts";
import { INK, MUTED } from "./style.ts";

export interface Bar {
  x: number;
  x2: number;
  share: number;
  /** The exact share, drawn as a diamond over the bar. */
  exact: number | null;
  interval?: Span;
  colour: string;
  tip: string;
  /** The label of an overflow bar, which sums a whole tail and so is not drawn at its true x. */
  beyond?: { side: "left" | "right"; text: string };
}

export interface BarAxes {
  x: Ruler & { whole?: boolean; ticks?: number[] };
  y: { title: string; tallest: number };
  exactColour: string;
}

/** Labels the overflow bars in the top corners, which the headroom keeps clear, with a dotted line down to each. */
function tailLabels(bars: readonly Bar[], domain: Span, top: number): Spec[] {
  return bars.flatMap(({ x, x2, share, beyond }) => {
    if (!beyond) return [];
    const { side, text } = beyond;
    const y = top * (side === "left" ? 0.96 : 0.86);
    return [
      ...layer(
        [{ x: (x + x2) / 2, from: share, to: y - top * 0.05 }],
        { type: "rule", color: MUTED, strokeDash: [1, 3] },
        { x: along("x"), y: along("from"), y2: { field: "to" } },
      ),
      ...layer(
        [{ x: domain[side === "left" ? 0 : 1], y, text }],
        { type: "text", align: side, fontSize: 11 },
        { x: along("x"), y: along("y"), text: { field: "text" } },
      ),
    ];
  });
}

export function tallestOf(bars: readonly Bar[]): number {
  return Math.max(...bars.flatMap(({ share, exact, interval = [] }) => [share, exact ?? 0, ...interval])) || 1;
}

export function barsView(bars: readonly Bar[], { x, y: { title, tallest }, exactColour }: BarAxes): ChartView {
  const top = bars.some(({ beyond }) => beyond) ? tallest * 1.3 : Math.min(1, tallest * 1.08);
  const y: Ruler = { title, format: "percent", domain: [0, top] };
  // Far out in a tail, a row of diamonds would only hide the axis.
  const exact = bars.flatMap((bar) =>
    (bar.exact ?? 0) > tallest / 200 ? [{ x: (bar.x + bar.x2) / 2, y: bar.exact, tip: bar.tip }] : [],
  );
  const slim = bars
    .filter(({ share }) => share > 0)
    .map(({ x: from, x2: to, share, colour, tip }) => ({
      x: from + (to - from) * 0.06,
      x2: to - (to - from) * 0.06,
      share,
      colour,
      tip,
    }));
  const intervals = bars.flatMap(({ x: from, x2: to, interval }) =>
    interval ? [{ x: (from + to) / 2, low: interval[0], high: interval[1] }] : [],
  );
  const block = { x: along("x"), x2: { field: "x2" }, y: along("share"), y2: { datum: 0 } };
  const diamond = { type: "point", shape: "diamond", filled: true, color: exactColour, opacity: 1 };
  return (width) =>
    planeSpec({ x, y }, width, (plotWidth) => [
      ...layer(slim, { type: "rect" }, { ...block, fill: literal("colour"), ...TIP }),
      ...layer(intervals, { type: "rule", color: INK }, { x: along("x"), y: along("low"), y2: { field: "high" } }),
      ...layer(
        exact,
        { ...diamond, size: Math.min(60, (4 * plotWidth) / exact.length) },
        { x: along("x"), y: along("y"), ...TIP },
      ),
      ...tailLabels(bars, x.domain, top),
    ]);
}
