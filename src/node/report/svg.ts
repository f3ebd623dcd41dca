// Renders a Vega-Lite specification as SVG. Vega is slow to load, so this file is imported only when needed.

import * as vega from "vega";
import { compile, type TopLevelSpec } from "vega-lite";
import type { Spec } from "../../report/charts/marks.ts";
import { widthOf } from "../../report/charts/style.ts";

// Without a canvas, Vega overestimates text widths and leaves wide margins. Its types omit this hook.
const { textMetrics } = vega as unknown as {
  textMetrics: { width(item: { fontSize?: number }, text: unknown): number };
};
textMetrics.width = ({ fontSize }, text) => widthOf(String(text), fontSize);

export async function svgOf(spec: Spec): Promise<string> {
  const view = new vega.View(vega.parse(compile(spec as unknown as TopLevelSpec).spec), { renderer: "none" });
  try {
    // Vega's SVG ids come from a global counter, so without a reset they would depend on earlier charts.
    vega.resetSVGDefIds();
    return await view.toSVG();
  } finally {
    view.finalize();
  }
}
