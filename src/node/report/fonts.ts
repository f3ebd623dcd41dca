// The fonts of the PNG files. resvg reads a font's whole file again for every letter, so the build cuts small copies
// that hold the letters of most charts.
import { times } from "../../lib/base/lists.ts";
import { besideModule, bundled } from "../system/files.ts";

const FILES = ["DejaVuSansCondensed.ttf", "DejaVuSansCondensed-Bold.ttf"];
export const WHOLE_FONTS = FILES.map((file) => besideModule("dejavu-fonts-ttf/package.json", "ttf", file));
export const SMALL_FONTS = FILES.map((file) => bundled("dist", "fonts", file));

const lettersFrom = (first: number, count: number): string => String.fromCodePoint(...times(count, (at) => first + at));
/** Latin-1, and the signs that dicelab writes. */
export const COMMON_LETTERS = `${lettersFrom(0x20, 95)}${lettersFrom(0xa0, 96)}–‘’“”•…−≤≥`;

const UNCOMMON = new RegExp(`[^${COMMON_LETTERS.replace(/[\\\]^-]/g, "\\$&")}]`);

export const fontsFor = (text: string): string[] => (UNCOMMON.test(text) ? WHOLE_FONTS : SMALL_FONTS);
