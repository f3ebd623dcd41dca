// From SVG to PNG.
import { Resvg } from "@resvg/resvg-js";
import { besideModule } from "../system/files.ts";

/** The alphabets and signs that DejaVu has. Searching the system's fonts is slow, and differs between machines. */
const BEYOND_DEJAVU = /[^\s -\u06ff\u1e00-\u22ff]/u;
const FONTS = ["DejaVuSansCondensed.ttf", "DejaVuSansCondensed-Bold.ttf"].map((file) =>
  besideModule("dejavu-fonts-ttf/package.json", "ttf", file),
);
const MOST_PIXELS = 4_000_000;

/** resvg borrows another font's letters only if both make as many glyphs of a line, which ff, fi and fl upset. */
function withoutLigatures(svg: string): string {
  return svg.replace(/>[^<]+</g, (text) => text.replace(/f(?=[fil])/g, "f\u200c"));
}

/** At twice the size, unless the chart is very long. */
export function pngOf(svg: string): Uint8Array {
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
