// From a specification to pictures. Loading this takes a third of a second, so it is imported when needed.
import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Resvg } from "@resvg/resvg-js";
import * as vega from "vega";
import { compile, type TopLevelSpec } from "vega-lite";
import type { Spec } from "../../core/report/charts/marks.ts";
import { widthOf } from "../../core/report/charts/text.ts";
import { besideModule } from "../system/package.ts";

const FONTS = ["DejaVuSansCondensed.ttf", "DejaVuSansCondensed-Bold.ttf"].map((file) =>
  besideModule("dejavu-fonts-ttf/package.json", "ttf", file),
);
/** The alphabets and signs that DejaVu has. Searching the system's fonts is slow, and differs between machines. */
const BEYOND_DEJAVU = /[^\s -\u06ff\u1e00-\u22ff]/u;
const MOST_PIXELS = 4_000_000;
const ROOMY_BYTES = 150 * 2 ** 20;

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

let collectGarbage: (() => void) | undefined;

/** resvg frees a picture's pixels only once it is collected, and V8, which cannot see their size, is in no hurry. */
async function freePixels(): Promise<void> {
  if (process.memoryUsage.rss() < ROOMY_BYTES) return;
  if (!collectGarbage) setFlagsFromString("--expose-gc");
  collectGarbage ??= runInNewContext("globalThis.gc");
  collectGarbage?.();
  await setImmediate();
}

/** resvg borrows another font's letters only if both make as many glyphs of a line, which ff, fi and fl upset. */
function withoutLigatures(svg: string): string {
  return svg.replace(/>[^<]+</g, (text) => text.replace(/f(?=[fil])/g, "f\u200c"));
}

/** At twice the size, unless the chart is very long. */
export async function pngOf(svg: string): Promise<Uint8Array> {
  await freePixels();
  const [width, height] = ["width", "height"].map((side) => Number(new RegExp(` ${side}="([\\d.]+)"`).exec(svg)?.[1]));
  const zoom = Math.min(2, Math.sqrt(MOST_PIXELS / (width * height)));
  const family = "DejaVu Sans";
  const foreign = BEYOND_DEJAVU.test(svg);
  const font = {
    fontFiles: FONTS,
    loadSystemFonts: foreign,
    defaultFontFamily: family,
    sansSerifFamily: family,
  };
  // The condensed face is as wide as the Helvetica that the layout allows for.
  const condensed = (foreign ? withoutLigatures(svg) : svg).replace("<svg ", '<svg font-stretch="semi-condensed" ');
  return new Resvg(condensed, { font, fitTo: { mode: "zoom", value: zoom }, logLevel: "off" }).render().asPng();
}
