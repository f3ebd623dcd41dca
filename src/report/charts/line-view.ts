// Figures along a number line, joined up.
import { unique } from "../../base/lists.ts";
import { valueOf } from "../../game/figures.ts";
import type { View } from "./chart.ts";
import { along, DASHED, estimateLayers, layer, type Reference, type Ruler, type Spec, spanOf, tipOf } from "./marks.ts";
import { planeSpec } from "./plane.ts";
import { type Named, valueText } from "./rows-view.ts";
import { BLUE, lookOf } from "./style.ts";
import { widest } from "./text.ts";

export interface Step extends Named {
  x: number;
  /** The fair share here, where it changes along the line. */
  fair?: number;
}

export function lineView(series: readonly Step[][], xTitle: string, y: Ruler, reference?: Reference): View {
  const xs = unique(series.flat().map(({ x }) => x)).sort((a, b) => a - b);
  const domain = spanOf(xs, Math.max(0.02, 0.45 / xs.length));
  const closest = Math.min(1, ...xs.slice(1).map((x, before) => (x - xs[before]) / (domain[1] - domain[0])));
  const whole = xs.every(Number.isInteger);
  const ticks = whole && xs.length <= 12 && closest > 0.05 ? xs : undefined;
  const place = { x: along("x") };

  const draw = (steps: Step[], index: number, plotWidth: number): Spec[] => {
    const look = series.length > 1 ? lookOf(index) : undefined;
    const data = steps.map(({ x, label, value }) => ({ ...value, x, tip: tipOf(label, value, y.format) }));
    const path = steps.map(({ x, value }) => ({
      x,
      y: valueOf(value),
      top: Math.max(value.high ?? -Infinity, value.exact ?? -Infinity, value.estimate ?? -Infinity),
      text: valueText(value, y.format),
    }));
    const room = closest * plotWidth;
    const labelled = !look && widest(path.map(({ text }) => text)) < room;
    const fair =
      index > 0 ? [] : steps.flatMap((step) => (step.fair === undefined ? [] : [{ x: step.x, y: step.fair }]));
    const line = { type: "line", color: look?.colour ?? BLUE, strokeWidth: 1.4, opacity: 0.5 };
    return [
      ...layer(fair, { type: "line", ...DASHED }, { ...place, y: along("y") }),
      ...layer(path, line, { ...place, y: along("y") }),
      ...estimateLayers(data, "y", place, { size: Math.max(8, Math.min(look ? 40 : 60, room * 1.5)), look }),
      ...layer(
        labelled ? path : [],
        { type: "text", dy: -15, fontSize: 11 },
        { ...place, y: along("top"), text: { field: "text" } },
      ),
    ];
  };
  // Headroom for the values written above the dots.
  const raised: Ruler = { ...y, domain: [y.domain[0], y.domain[1] + (y.domain[1] - y.domain[0]) * 0.08] };
  return (width) =>
    planeSpec({ x: { title: xTitle, format: "number", domain, whole, ticks }, y: raised, reference }, width, (plot) =>
      series.flatMap((steps, index) => draw(steps, index, plot)),
    );
}
