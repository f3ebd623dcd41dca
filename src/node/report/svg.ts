// From a specification to SVG. Vega is slow to load, so this is imported when needed.
import * as vega from "vega";
import { compile, type TopLevelSpec } from "vega-lite";
import type { Spec } from "../../report/charts/marks.ts";
import { widthOf } from "../../report/charts/style.ts";

// Without a canvas Vega takes every letter for a wide one, and leaves wide margins. Its types omit this hook.
const { textMetrics } = vega as unknown as {
  textMetrics: { width(item: { fontSize?: number }, text: unknown): number };
};
textMetrics.width = ({ fontSize }, text) => widthOf(String(text), fontSize);

export async function svgOf(spec: Spec): Promise<string> {
  const view = new vega.View(vega.parse(compile(spec as unknown as TopLevelSpec).spec), { renderer: "none" });
  try {
    // Ids count up for as long as the process lives.
    vega.resetSVGDefIds();
    return await view.toSVG();
  } finally {
    view.finalize();
  }
}
