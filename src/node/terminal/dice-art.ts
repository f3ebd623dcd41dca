import { beside } from "./layout.ts";
import { blackOnWhite } from "./style.ts";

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

/** Five lines. */
export function drawDice(faces: readonly Face[]): string[] {
  const edge = "+-------+";
  return beside(
    faces.map((face) => [edge, ...face.map((row) => `|${blackOnWhite(` ${row} `)}|`), edge]),
    1,
  );
}
