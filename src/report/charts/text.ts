// Fitting text into charts, which are laid out where there is no browser to measure it.
import { printable, shorten } from "../../lib/base/words.ts";
import { wrap } from "../../lib/base/wrap.ts";
import { TEXT_SIZE } from "./style.ts";

function emsOf(character: string): number {
  if (/[ijl.,:;'|! ]/.test(character)) return 0.29;
  if (/[ftrI()[\]/"-]/.test(character)) return 0.38;
  if (/[mwMW%@…]/.test(character)) return 0.9;
  if (/[A-Z=+<>±&#]/.test(character)) return 0.72;
  if (/\p{M}|\p{Cf}/u.test(character)) return 0;
  return character >= "\u2600" ? 1.2 : 0.58;
}

/** In pixels, and a little generous for Helvetica, Arial and DejaVu Sans Condensed alike. */
export function widthOf(text: string, size = TEXT_SIZE): number {
  let ems = 0;
  for (const character of text) ems += emsOf(character);
  return Math.ceil(ems * size);
}

export function widest(texts: readonly string[], size = TEXT_SIZE): number {
  return Math.max(0, ...texts.map((text) => widthOf(text, size)));
}

/** One line, cut with an ellipsis if it is too wide. */
export function fitted(text: string, width: number, size = TEXT_SIZE): string {
  let line = printable(text);
  for (let most = Math.min(line.length, 400); most > 2 && widthOf(line, size) > width; ) {
    most = Math.max(2, Math.min(most - 1, Math.ceil((most * width) / widthOf(line, size))));
    line = shorten(line, most);
  }
  return line;
}

/** Lines broken at spaces. The last one allowed takes what is left, and is cut to fit. */
export function wrapped(text: string, width: number, size = TEXT_SIZE, mostLines = 8): string[] {
  const lines = wrap(printable(text).split(" "), { width, measure: (line) => widthOf(line, size), mostLines });
  return lines.map((line) => fitted(line, width, size));
}
