// Lays out text and dice for the terminal. Widths are in columns: a Chinese character takes two, and an accent none.

import widthOf from "fast-string-width";
import { times } from "../../lib/base/lists.ts";
import { wrap } from "../../lib/base/words.ts";
import { accent, blackOnWhite, faint, plain } from "./style.ts";

export { widthOf };

export interface Size {
  columns: number;
  rows: number;
}

/** Draws a screen at the given size. It is called again whenever the window is resized. */
export type ScreenView = (size: Size) => string[];

/** Screens grow no wider than this, however wide the window. */
export const FULL_WIDTH = 80;

const SEGMENTER = new Intl.Segmenter();

export function lettersOf(text: string): string[] {
  return Array.from(SEGMENTER.segment(text), ({ segment }) => segment);
}

/** Splits a text after as many letters as fit, and at least one. */
function splitAt(text: string, width: number): [string, string] {
  let [end, used] = [0, 0];
  for (const { segment } of SEGMENTER.segment(text.slice(0, Math.max(1, width) * 32))) {
    used += widthOf(segment);
    if (used > width && end > 0) break;
    end += segment.length;
  }
  return [text.slice(0, end), text.slice(end)];
}

/** A line that has to be cut loses its colour. */
export function cut(text: string, width: number): string {
  return widthOf(text) <= width ? text : `${splitAt(plain(text), width - 1)[0]}…`;
}

export function padded(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

export function centred(text: string, width: number): string {
  return padded(" ".repeat(Math.max(0, (width - widthOf(text)) >> 1)) + text, width);
}

function piecesOf(word: string, width: number): string[] {
  if (widthOf(word) <= width) return [word];
  const pieces: string[] = [];
  for (let rest = plain(word); rest; ) {
    const [piece, after] = splitAt(rest, width);
    pieces.push(piece);
    rest = after;
  }
  return pieces;
}

/** Breaks at spaces, and inside a word only if it is longer than a line. */
export function wrapped(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  return wrap(text.split(" "), { width, measure: widthOf, begin: (word) => piecesOf(word, width) });
}

/** Puts as many whole items on each line as fit. */
export function packed(items: readonly string[], width: number): string[] {
  return wrap(items, { width, measure: widthOf, gap: "; ", begin: (item) => wrapped(item, width) });
}

/** Blocks of lines, side by side. */
export function beside(blocks: readonly (readonly string[])[], gap: number): string[] {
  const widths = blocks.map((block) => Math.max(0, ...block.map((line) => widthOf(line))));
  return times(Math.max(0, ...blocks.map(({ length }) => length)), (row) =>
    blocks
      .map((block, index) => padded(block[row] ?? "", widths[index] + gap))
      .join("")
      .trimEnd(),
  );
}

/** At most `rows` lines. If any are left out, the last line says how many. */
export function clipped(lines: readonly string[], rows: number): string[] {
  if (lines.length <= rows) return [...lines];
  const kept = Math.max(0, rows - 1);
  return [...lines.slice(0, kept), faint(`… and ${lines.length - kept} more lines, which a larger window shows`)];
}

/** Centred in a box of asterisks that is at most `width` wide. */
export function framed(text: readonly string[], width: number): string[] {
  const lines = ["", ...text.flatMap((line) => wrapped(line, Math.max(1, width - 6))), ""];
  const inner = Math.max(...lines.map((line) => widthOf(line)));
  const edge = "*".repeat(inner + 6);
  return [edge, ...lines.map((line) => `*  ${centred(line, inner)}  *`), edge];
}

export function banner(title: string, aside: string, columns: number): string {
  const width = Math.min(columns, FULL_WIDTH);
  const left = `===  ${title}  ===`;
  const right = aside && ` ${cut(aside, Math.max(8, width - left.length - 1))}`;
  return accent(left + "=".repeat(Math.max(0, width - left.length - widthOf(right)))) + faint(right);
}

/** Three rows of five characters. */
export type Face = readonly string[];

const PIPS: readonly Face[] = [
  ["     ", "  o  ", "     "],
  ["o    ", "     ", "    o"],
  ["o    ", "  o  ", "    o"],
  ["o   o", "     ", "o   o"],
  ["o   o", "  o  ", "o   o"],
  ["o   o", "o   o", "o   o"],
];

export function pipFace(value: number): Face {
  return PIPS[value - 1];
}

export function letterFace(letter: string): Face {
  return ["     ", `  ${letter}  `, "     "];
}

/** Draws the dice side by side, five lines high. */
export function drawDice(faces: readonly Face[]): string[] {
  const edge = "+-------+";
  return beside(
    faces.map((face) => [edge, ...face.map((row) => `|${blackOnWhite(` ${row} `)}|`), edge]),
    1,
  );
}
