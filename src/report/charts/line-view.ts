// A line chart: one or more series of estimates over a numeric x axis.

import { valueOf } from "../../engine/contract/figures.ts";
import { unique } from "../../lib/base/lists.ts";
import type { ChartView } from "./chart.ts";
import {
  along,
  datumOf,
  estimateLayers,
  layer,
  numbersOf,
  type Reference,
  type Ruler,
  spanOf,
  type Spec,
} from "./marks.ts";
import { planeSpec } from "./plane.ts";
import { type Named, valueTexts } from "./rows-view.ts";
import { BLUE, lookOf, PAPER, widest } from "./style.ts";

export interface LineStep extends Named {
  x: number;
}

export function lineView(series: readonly LineStep[][], xTitle: string, y: Ruler, reference?: Reference): ChartView {
  const xs = unique(series.flat().map(({ x }) => x)).sort((a, b) => a - b);
  const domain = spanOf(xs, Math.max(0.02, 0.45 / xs.length));
  const closest = Math.min(1, ...xs.slice(1).map((x, before) => (x - xs[before]) / (domain[1] - domain[0])));
  const whole = xs.every(Number.isInteger);
  const ticks = whole && xs.length <= 12 && closest > 0.05 ? xs : undefined;
  const place = { x: along("x") };

  const draw = (steps: LineStep[], index: number, plotWidth: number): Spec[] => {
    const look = series.length > 1 ? lookOf(index) : undefined;
    const data = steps.map(({ x, label, value }) => ({ ...datumOf(label, value, y.format), x }));
    const texts = valueTexts(steps, y.format);
    const path = steps.map(({ x, value }, step) => ({
      x,
      y: valueOf(value),
      top: Math.max(...numbersOf(value).map((number) => number ?? -Infinity)),
      text: texts[step],
    }));
    const room = closest * plotWidth;
    const labelled = !look && widest(texts) + 4 < room && plotWidth > 220;
    const line = { type: "line", color: look?.colour ?? BLUE, strokeWidth: 1.4, opacity: 0.5 };
    return [
      ...layer(path, line, { ...place, y: along("y") }),
      ...estimateLayers(data, "y", place, { size: Math.max(8, Math.min(look ? 40 : 60, room * 1.5)), look }),
      // Labels are drawn twice: first as a halo in the background colour, to hide any line behind them.
      ...[{ stroke: PAPER, strokeWidth: 5, strokeJoin: "round" }, {}].flatMap((halo) =>
        layer(
          labelled ? path : [],
          { type: "text", dy: -15, ...halo },
          { ...place, y: along("top"), text: { field: "text" } },
        ),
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
