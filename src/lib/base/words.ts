// Text for messages: escaping, quoting, lists, spelling suggestions and line wrapping.

import { distance } from "fastest-levenshtein";
import { Recent } from "./lists.ts";

const CONTROLS = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

function escapeCharacter(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Text on one line with its control characters escaped, so that it cannot control a terminal or break XML. */
export function printable(text: string): string {
  return text.replace(/\s*[\t\n\r]\s*/g, " ").replace(CONTROLS, escapeCharacter);
}

/** JSON on one line that is safe on a terminal: JSON.stringify leaves some control characters as they are. */
export function jsonLine(value: unknown): string {
  return JSON.stringify(value).replace(CONTROLS, escapeCharacter);
}

export function shorten(text: string, most: number): string {
  if (text.length <= most) return text;
  const kept = Array.from(new Intl.Segmenter().segment(text.slice(0, most * 16)), (part) => part.segment);
  return kept.length <= most ? kept.join("") : `${kept.slice(0, most - 1).join("")}…`;
}

/** A user's value, as an error message shows it. */
export function quoted(text: string): string {
  return `"${printable(shorten(text, 60))}"`;
}

export function listed(items: readonly (string | number)[], last: "and" | "or" = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}`;
}

/** A list that stays short: "a, b, c and 7 more". */
export function listedBriefly(items: readonly (string | number)[], most = 5): string {
  return listed(items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function ordinal(n: number): string {
  return n + (Math.floor(n / 10) % 10 === 1 ? "th" : (["th", "st", "nd", "rd"][n % 10] ?? "th"));
}

/** Every variant of a sweep compares the same words again. */
const FOLDED = new Recent<string>(4096);

/** Normalises a key or word for comparison: ignores case, spaces, underscores, apostrophes and dashes. */
export function folded(word: string): string {
  return FOLDED.of(word, () =>
    word
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[\s_'’-]/g, ""),
  );
}

/** `; did you mean "wilds"?`, or nothing when no choice is close. */
export function didYouMean(word: string, choices: readonly string[]): string {
  const typed = folded(word.slice(0, 60));
  const [nearest] = choices
    .map((choice) => ({ choice, edits: distance(typed, folded(choice)) }))
    .filter(({ edits }) => edits <= Math.max(2, typed.length / 3) && edits < typed.length)
    .sort((a, b) => a.edits - b.edits);
  return nearest ? `; did you mean "${nearest.choice}"?` : "";
}

/** Escapes control characters except tabs and line ends, for a file that may be shown on a terminal. */
export function withoutEscapes(text: string): string {
  return text.replace(/(?![\t\n\r])\p{Cc}/gu, escapeCharacter);
}

/** A path's base name. Shared output gets only this, since a full path reveals details of the user's machine. */
export function withoutFolders(path: string): string {
  return path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
}

// Line wrapping, for widths in a terminal's columns or in a chart's pixels.

export interface Wrapping {
  width: number;
  measure: (line: string) => number;
  /** What stands between two words on a line. Default: a space. */
  gap?: string;
  /** The last line allowed takes all the words that are left. */
  mostLines?: number;
  /** Transforms the first word of a line, for example to indent it, or to cut a long one into several lines. */
  begin?: (word: string, row: number) => string[];
}

/** As many whole words to a line as fit. */
export function wrap(words: readonly string[], wrapping: Wrapping): string[] {
  const { width, measure, gap = " ", mostLines = Infinity, begin = (word) => [word] } = wrapping;
  const lines: string[] = [];
  for (const word of words) {
    const longer = `${lines.at(-1)}${gap}${word}`;
    const joins = lines.length >= mostLines || (lines.length > 0 && measure(longer) <= width);
    if (joins) lines[lines.length - 1] = longer;
    else for (const line of begin(word, lines.length)) lines.push(line);
  }
  return lines;
}
