// Finds where a dice file keeps its throws: one to a line, or in the columns under a header.
import { InputError } from "../../base/errors.ts";

/** Stands for any run of blanks, as between typed columns. */
export const BLANKS = " ";

export interface Columns {
  delimiter: string;
  /** The places of the cells that hold the throw. */
  used: number[];
  names: string[];
}

export interface Layout {
  /** The offset and the number of the first line after any titles and header. */
  offset: number;
  line: number;
  columns?: Columns;
}

/** Titles and a header are looked for in this many lines. */
const MOST_HEADING_LINES = 50;
const LONGEST_HEADING = 100_000;

const DIE_NAMES = [
  /^((die|dice|d)(1|one|a)|(first|1st)(die|dice))$/,
  /^((die|dice|d)(2|two|b)|(second|2nd)(die|dice))$/,
  /^((die|dice|d)(3|three|c)|(third|3rd)(die|dice))$/,
];
const TOTAL_NAME = /^(dice|roll)?(total|sum)s?$/;
const THROW_NAME = /^(dice|faces)$/;
/** Beside other columns, these might as well count the throws. */
const LONE_NAME = /^(roll|throw|result|value)s?$/;
/** Words that may be a throw spelt out, or a header that we cannot read, and so are never skipped as a title. */
const NOT_A_TITLE =
  /^(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|left|right|cent(er|re)|dot|wild|roll|turn|throw|seat|player|die)\b/i;

/** An empty row, a comment or a Markdown fence. A spreadsheet's #REF! and the like are not comments. */
export function isSkipped(line: string): boolean {
  return /^[\s,;"|]*(#(?![A-Z/0]+[!?]|N\/A|#+[,;\t])|\/\/|```|$)/.test(line);
}

/** Calls `visit` with each line from `offset` on and the offset after it, until it returns true. */
export function eachLine(text: string, offset: number, visit: (line: string, next: number) => boolean | void): void {
  for (let start = offset; start < text.length; ) {
    const found = text.indexOf("\n", start);
    const end = found < 0 ? text.length : found;
    if (visit(text.slice(start, end), end + 1)) return;
    start = end + 1;
  }
}

export function nameOf(cell: string): string {
  return cell
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, "");
}

function namesIn(line: string, delimiter: string): string[] {
  // Whatever else a quoted name holds, it must not be split.
  const whole = line.replace(/"[^"]*"/g, nameOf);
  if (delimiter !== BLANKS) return whole.split(delimiter).map(nameOf);
  return whole
    .replace(/\b(die|dice) (?=\d\b)/gi, "$1")
    .trim()
    .split(/\s+/)
    .map(nameOf);
}

function placeOf(names: readonly string[], pattern: RegExp, at: string): number {
  const [first, second] = names.flatMap((name, place) => (pattern.test(name) ? [place] : []));
  if (second === undefined) return first ?? -1;
  throw new InputError(`${at}: columns ${first + 1} and ${second + 1} are both "${names[first]}"; rename one of them`);
}

function dieColumns(names: readonly string[], at: string): number[] {
  const places = DIE_NAMES.map((pattern) => placeOf(names, pattern, at));
  return places[0] < 0 || places[1] < 0 ? [] : places.filter((place) => place >= 0);
}

function wholeColumn(names: readonly string[], at: string, delimiter: string): number[] {
  const named = names.filter(Boolean).length;
  // Split at its blanks, a title such as "Total for Friday" would pass for a header.
  if (
    delimiter === BLANKS &&
    !names.every((name) => /^(n|no|)$/.test(name) || LONE_NAME.test(name) || TOTAL_NAME.test(name))
  )
    return [];
  const patterns = [THROW_NAME, TOTAL_NAME, ...(named === 1 ? [LONE_NAME] : [])];
  return patterns
    .map((pattern) => placeOf(names, pattern, at))
    .filter((place) => place >= 0)
    .slice(0, 1);
}

function isTitle(line: string): boolean {
  const words = line.replace(/^"([^"]*)"/, (_, inside: string) => inside.replace(/[,;\t]/g, "")).trim();
  const isOneCell = /^\p{L}[^,;\t]*[\s,;]*$/u.test(words.slice(0, 1000));
  return isOneCell && /(?![lcrwo]+\b)\p{L}{4}/iu.test(words.slice(0, 1000)) && !NOT_A_TITLE.test(words);
}

export function layoutOf(text: string, path: string, isThrow: (line: string) => boolean): Layout {
  const stated = /^"?sep=(.)"?[,;\t ]*\n/i.exec(text);
  const delimiters = stated ? [stated[1]] : ["\t", ";", ",", "|", BLANKS];
  let layout: Layout = { offset: stated?.[0].length ?? 0, line: stated ? 2 : 1 };
  const heading: { text: string; after: Layout }[] = [];
  let { line } = layout;
  eachLine(text, layout.offset, (own, offset) => {
    line++;
    // A header may well begin with a column named #.
    if (isSkipped(own) && !/^"?#"?[,;\t]/.test(own)) return false;
    if (own.length > LONGEST_HEADING || isThrow(own)) return true;
    return heading.push({ text: own, after: { offset, line } }) === MOST_HEADING_LINES;
  });

  for (const find of [dieColumns, wholeColumn]) {
    // A title may be just "Dice" or "Totals", so the header of a single column is the last that looks like one.
    for (const { text: own, after } of find === dieColumns ? heading : heading.toReversed()) {
      for (const delimiter of delimiters) {
        const names = namesIn(own, delimiter);
        const used = find(names, `${path}:${after.line - 1}`, delimiter);
        if (used.length === 0) continue;
        if (names.length > 1) return { ...after, columns: { delimiter, used, names } };
        if (!delimiters.some((other) => other !== BLANKS && own.includes(other))) return after;
      }
    }
  }
  for (const { text: own, after } of heading) {
    if (!isTitle(own)) break;
    layout = after;
  }
  return layout;
}
