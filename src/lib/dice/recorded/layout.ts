// Finds where a dice file keeps its throws: one to a line, or in the columns under a header.
import { InputError } from "../../base/errors.ts";
import { unique } from "../../base/lists.ts";
import { didYouMean, listedBriefly, quoted } from "../../base/words.ts";

/** The delimiter that stands for any run of whitespace, as between hand-typed columns. */
export const BLANKS = " ";
const DELIMITERS = ["\t", ";", ",", "|", BLANKS];

export interface DiceColumns {
  delimiter: string;
  /** The indices of the cells that hold the throw. */
  used: number[];
  names: string[];
  /** The indices of a total's column, and of dice columns named by `otherDice`, whether or not they are used. */
  total?: number;
  faces?: number[];
  /** Each throw is followed by `=` and its total, to be checked. */
  withTotal?: boolean;
}

/** Hints about a file's layout, from the game and from the user. */
export interface LayoutHints {
  /** Headers are only looked for above the first throw. */
  isThrow(line: string): boolean;
  /** Whether a line is a title, with none of the game's throws in it. `isWords` means that it is one cell of words. */
  isTitle?(line: string, isWords: boolean): boolean;
  /** The game's alternative headers for its dice columns. */
  otherDice?: readonly RegExp[];
  /** The header that the user named. */
  column?: string;
}

export interface FileLayout {
  /** The offset and the number of the first line after any titles and header. */
  offset: number;
  line: number;
  columns?: DiceColumns;
  /** The numbers of the earlier lines that were taken as titles. */
  titles: number[];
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
/** Headers that mean a throw only when alone. Beside other columns they may just number the rows. */
const LONE_NAME = /^(roll|throw|result|value)s?$/;
/** Words that may be a throw spelt out, or a header that we cannot read, and so are never skipped as a title. */
const NOT_A_TITLE =
  /^(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|left|right|cent(er|re)|dot|wild|roll|turn|throw|seat|player|die)\b/i;

/** Matches a line such as `#1 6 8 5`, where the # could either number the line or comment it out. */
export const NUMBERED = /^\s*(#\d+)[\s:.)]+[[(]?(\d|[lcrwo.]{1,3}\s*$)/i;

/** An empty row, a comment or a Markdown fence. A spreadsheet's #REF! and the like are not comments. */
export function isSkipped(line: string): boolean {
  return !NUMBERED.test(line) && /^[\s,;"|]*(#(?![A-Z/0]+[!?]|N\/A|#+[,;\t])|\/\/|```|$)/.test(line);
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
  // Normalise quoted names first, so that a delimiter inside one does not split it.
  const whole = line.replace(/"[^"]*"/g, nameOf);
  if (delimiter !== BLANKS) return whole.split(delimiter).map(nameOf);
  return whole
    .replace(/\b(die|dice|roll) (?=\d\b)/gi, "$1")
    .trim()
    .split(/\s+/)
    .map(nameOf);
}

function columnIndex(names: readonly string[], pattern: RegExp, at: string): number {
  const [first, second] = names.flatMap((name, index) => (pattern.test(name) ? [index] : []));
  if (second === undefined) return first ?? -1;
  throw new InputError(`${at}: columns ${first + 1} and ${second + 1} are both "${names[first]}"; rename one of them`);
}

function dieColumns(names: readonly string[], at: string): number[] {
  const indices = DIE_NAMES.map((pattern) => columnIndex(names, pattern, at));
  return indices[0] < 0 || indices[1] < 0 ? [] : indices.filter((index) => index >= 0);
}

/** Split at its blanks, a title such as "Total for Friday" would pass for a header. */
function mayBeTitle(names: readonly string[], delimiter: string, known: readonly RegExp[] = []): boolean {
  const patterns = [/^(n|no|)$/, LONE_NAME, TOTAL_NAME, ...known];
  return delimiter === BLANKS && !names.every((name) => patterns.some((pattern) => pattern.test(name)));
}

/** The two columns that match `patterns`. With a third match, such as "roll 3", they are rolls and not dice. */
function otherDieColumns(names: readonly string[], delimiter: string, patterns: readonly RegExp[]): number[] {
  const indices = patterns.flatMap((pattern) => names.flatMap((name, index) => (pattern.test(name) ? [index] : [])));
  const areTwo =
    indices.length === 2 && patterns.slice(0, 2).every((pattern, die) => pattern.test(names[indices[die]]));
  return areTwo && !mayBeTitle(names, delimiter, patterns) ? indices : [];
}

/** The columns that the user named: one column, or one for each die, as in "red,green". */
function namedColumns(names: readonly string[], at: string, column: string): number[] {
  const ways = [[column], column.split(",")].map((own) => own.map(nameOf));
  const wanted = ways.find((own) => own.every((name) => name && names.includes(name))) ?? [];
  return unique(wanted).map((name) => columnIndex(names, new RegExp(`^${name}$`), at));
}

function wholeColumn(names: readonly string[], at: string, delimiter: string): number[] {
  const named = names.filter(Boolean).length;
  if (mayBeTitle(names, delimiter)) return [];
  const patterns = [THROW_NAME, TOTAL_NAME, ...(named === 1 ? [LONE_NAME] : [])];
  return patterns
    .map((pattern) => columnIndex(names, pattern, at))
    .filter((index) => index >= 0)
    .slice(0, 1);
}

function isTitle(line: string): boolean {
  const words = line.replace(/^"([^"]*)"/, (_, inside: string) => inside.replace(/[,;\t]/g, "")).trim();
  const isOneCell = /^\p{L}[^,;\t]*[\s,;]*$/u.test(words.slice(0, 1000));
  return isOneCell && /(?![lcrwo]+\b)\p{L}{4}/iu.test(words.slice(0, 1000)) && !NOT_A_TITLE.test(words);
}

/** The cells of a line, by the first separator that it has. */
export function cellsIn(line: string): string[] {
  const whole = line.replace(/"[^"]*"/g, (cell) => cell.replace(/[\t;,|"]/g, " ").trim());
  const delimiter = DELIMITERS.find((own) => whole.includes(own)) ?? BLANKS;
  return (delimiter === BLANKS ? whole.trim().split(/\s+/) : whole.split(delimiter)).map((cell) => cell.trim());
}

interface Heading {
  text: string;
  after: FileLayout;
}

function noSuchColumn(path: string, column: string, heading: readonly Heading[]): InputError {
  const wordy = heading.map(({ text }) => cellsIn(text).filter(Boolean)).filter((cells) => /\p{L}/u.test(cells.join()));
  const names = wordy.reduce((widest, cells) => (cells.length > widest.length ? cells : widest), []);
  const hint = names.length > 0 ? `; its header has ${listedBriefly(names.map(quoted), 12)}` : "; it has no header";
  return new InputError(`${path}: has no column ${quoted(column)}${didYouMean(column, names) || hint}`);
}

type Finder = (names: readonly string[], at: string, delimiter: string) => number[];

/** Each way to find the throws in a header, with the lines to try it on. */
function findersOf({ column, otherDice = [] }: LayoutHints, heading: Heading[]): [Finder, Heading[]][] {
  const otherDiceAlone: Finder = (names, at, delimiter) => {
    const indices = otherDieColumns(names, delimiter, otherDice);
    return indices.length > 0 && wholeColumn(names, at, delimiter).length === 0 ? indices : [];
  };
  // A title may be just "Dice" or "Totals", so the header of a single column is the last that looks like one.
  const lastFirst = heading.toReversed();
  if (column === undefined)
    return [
      [dieColumns, heading],
      [otherDiceAlone, heading],
      [wholeColumn, lastFirst],
    ];
  const named: Finder = (names, at) => namedColumns(names, at, column);
  // Prefer a line of delimited cells, so that a title that mentions the column is not taken for the header.
  const inCells: Finder = (names, at, delimiter) =>
    delimiter === BLANKS || names.length < 2 ? [] : named(names, at, "");
  return [
    [inCells, heading],
    [named, lastFirst],
  ];
}

const statedIn = (text: string): RegExpExecArray | null => /^"?sep=(.)"?[,;\t ]*\n/i.exec(text);

/** A layout that skips no titles or header, only a spreadsheet's `sep=` line. */
export function wholeFileLayout(text: string): FileLayout {
  const stated = statedIn(text);
  return { offset: stated?.[0].length ?? 0, line: stated ? 2 : 1, titles: [] };
}

export function layoutOf(text: string, path: string, hints: LayoutHints): FileLayout {
  const delimiters = statedIn(text)?.slice(1) ?? DELIMITERS;
  let layout = wholeFileLayout(text);
  const heading: Heading[] = [];
  let { line } = layout;
  eachLine(text, layout.offset, (own, offset) => {
    line++;
    // A header may well begin with a column named #.
    if (isSkipped(own) && !/^"?#"?[,;\t]/.test(own)) return false;
    if (own.length > LONGEST_HEADING || NUMBERED.test(own) || hints.isThrow(own)) return true;
    const titles = heading.map(({ after }) => after.line - 1);
    return heading.push({ text: own, after: { offset, line, titles } }) === MOST_HEADING_LINES;
  });

  for (const [find, lines] of findersOf(hints, heading)) {
    for (const { text: own, after } of lines) {
      for (const delimiter of delimiters) {
        const names = namesIn(own, delimiter);
        const used = find(names, `${path}:${after.line - 1}`, delimiter);
        if (used.length === 0) continue;
        if (names.length > 1) {
          const total = names.findIndex((name) => TOTAL_NAME.test(name));
          const faces = otherDieColumns(names, delimiter, hints.otherDice ?? []);
          return { ...after, columns: { delimiter, used, names, total: total < 0 ? undefined : total, faces } };
        }
        // A lone "Totals" is a header only if all lines above it are titles: they may be throws in another notation.
        const above = heading.filter((other) => other.after.line < after.line);
        const isFirst = above.every((other) => hints.isTitle?.(other.text, true) ?? true);
        if (isFirst && !delimiters.some((other) => other !== BLANKS && own.includes(other))) return after;
      }
    }
  }
  if (hints.column !== undefined) throw noSuchColumn(path, hints.column, heading);
  for (const { text: own, after } of heading) {
    if (!(hints.isTitle?.(own, isTitle(own)) ?? isTitle(own))) break;
    layout = { ...after, titles: [...after.titles, after.line - 1] };
  }
  return layout;
}
