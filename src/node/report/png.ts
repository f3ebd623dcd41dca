// Renders an SVG chart as a PNG.

import { Resvg } from "@resvg/resvg-js";
import { besideModule } from "../system/files.ts";

/**
 * Matches characters that DejaVu lacks. Only these need the system's fonts, which are slow to search and differ between
 * machines.
 */
const BEYOND_DEJAVU = /[^\s -\u06ff\u1e00-\u22ff]/u;
const FONTS = ["DejaVuSansCondensed.ttf", "DejaVuSansCondensed-Bold.ttf"].map((file) =>
  besideModule("dejavu-fonts-ttf/package.json", "ttf", file),
);
const MOST_PIXELS = 4_000_000;

/**
 * resvg only uses a fallback font if both fonts give a line the same number of glyphs, which the ligatures ff, fi and
 * fl prevent.
 */
function withoutLigatures(svg: string): string {
  return svg.replace(/>[^<]+</g, (text) => text.replace(/f(?=[fil])/g, "f\u200c"));
}

/** Renders at twice the size, or less if that would exceed MOST_PIXELS. */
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
