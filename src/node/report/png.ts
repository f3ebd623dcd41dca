// From SVG to PNG.
import { Resvg } from "@resvg/resvg-js";
import { fontsFor } from "./fonts.ts";
import { encodePng } from "./png-format.ts";

/** The alphabets and signs that DejaVu has. Searching the system's fonts is slow, and differs between machines. */
const BEYOND_DEJAVU = /[^\s -\u06ff\u1e00-\u22ff]/u;
const MOST_PIXELS = 4_000_000;

/** resvg borrows another font's letters only if both make as many glyphs of a line, which ff, fi and fl upset. */
function withoutLigatures(svg: string): string {
  return svg.replace(/>[^<]+</g, (text) => text.replace(/f(?=[fil])/g, "f\u200c"));
}

/** At twice the size, unless the chart is very long. Its background must be opaque: resvg premultiplies alpha. */
export function pngOf(svg: string): Uint8Array {
  const [width, height] = ["width", "height"].map((side) => Number(new RegExp(` ${side}="([\\d.]+)"`).exec(svg)?.[1]));
  const zoom = Math.min(2, Math.sqrt(MOST_PIXELS / (width * height)));
  const family = "DejaVu Sans";
  const foreign = BEYOND_DEJAVU.test(svg);
  const font = {
    fontFiles: fontsFor(svg),
    loadSystemFonts: foreign,
    defaultFontFamily: family,
    sansSerifFamily: family,
  };
  // The condensed face is as wide as the Helvetica that the layout allows for.
  const condensed = (foreign ? withoutLigatures(svg) : svg).replace("<svg ", '<svg font-stretch="semi-condensed" ');
  return encodePng(new Resvg(condensed, { font, fitTo: { mode: "zoom", value: zoom }, logLevel: "off" }).render());
}
