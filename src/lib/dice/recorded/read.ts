// Reads a file of dice recorded at a real table. The whole file is validated before any of it is played.

import { InputError } from "../../base/errors.ts";
import { byHost } from "../../base/host.ts";
import { LIMITS } from "../../base/limits.ts";
import { counted, grouped } from "../../base/numbers.ts";
import type { Dice } from "../chances.ts";
import { eachLine, isSkipped, type FileLayout, layoutOf } from "./layout.ts";
import { eachRow, RowFault, Unclear } from "./rows.ts";
import { checkNoHeader, ifAHeader, oneThrow, valuesIn } from "./values.ts";

/** A dice file, and how the user asked for it to be read. */
export interface DiceText {
  /** The file's name in error messages. */
  file: string;
  text: string;
  /** The header of the column of throws, or one header for each die, separated by commas. */
  column?: string;
  /** Skip entries that are not throws, instead of refusing the file. */
  skipBad?: boolean;
  /** Called with what was skipped, if anything was. */
  onSkipped?(skipped: Skipped): void;
}

export interface Lines {
  count: number;
  /** The first few line numbers. */
  lines: number[];
}

/** The entries that were skipped as not being throws, and any lines that were taken as titles. */
export interface Skipped extends Lines {
  titles?: Lines;
}

export interface Recorded {
  count: number;
  at(index: number): Dice;
  /** The file and line of a throw. */
  placeOf(index: number): string;
  skipped: Skipped;
}

/**
 * Parses a throw in a game's notation into one to three numbers from 1 to 15, or throws a RowFault. `inColumns` means
 * that the values came from a column for each die, such as die1, die2 and die3.
 */
export type DiceNotation = (values: readonly string[], inColumns: boolean) => Dice;

/** Parses a row into dice, with a RowFault for each value that is not a throw. It may also throw a RowFault. */
export type RowReader = (text: string) => Iterable<Dice | RowFault> | "title";

const MOST_CACHED_ROWS = 10_000;
const LONGEST_CACHED_ROW = 100;
const MOST_LINES_NAMED = 10;
/** A sample of this size is enough to detect a file's notation. */
const SAMPLE_ROWS = 1000;
const SAMPLE_LENGTH = 2000;

/** Four bits a die, so that ten million throws take 20 MB. */
const packed = (dice: Dice): number => dice.reduceRight((bits, die) => (bits << 4) | die, 0);

function unpacked(bits: number): Dice {
  const dice: number[] = [];
  for (let rest = bits; rest > 0; rest >>= 4) dice.push(rest & 15);
  return dice;
}

function tooMany(file: string): InputError {
  return new InputError(`${file}: has more than the limit of ${grouped(LIMITS.recordedThrows)} throws; split it`);
}

/** Counting is quick, so a file that is far too long is refused before it is parsed. */
function checkRowCount({ file, text }: DiceText, { offset }: FileLayout): void {
  let rows = 0;
  eachLine(text, offset, (line) => !isSkipped(line) && ++rows > LIMITS.recordedThrows);
  if (rows > LIMITS.recordedThrows) throw tooMany(file);
}

export interface DiceRow {
  text: string;
  line: number;
}

/** The first rows, with any long one cut short between two values. */
export function sampleOf({ file, text }: DiceText, layout: FileLayout): DiceRow[] {
  const rows: DiceRow[] = [];
  const start = (own: string): string => own.slice(0, SAMPLE_LENGTH).replace(/\w{1,9}$/, "");
  const row = (own: string, line: number): void => {
    rows.push({ text: own.length > SAMPLE_LENGTH ? start(own) : own, line });
  };
  eachRow(text, file, layout, { row, fault() {} }, SAMPLE_ROWS);
  return rows;
}

function note(all: Lines, line: number): void {
  all.count++;
  if (all.lines.length < MOST_LINES_NAMED && all.lines.at(-1) !== line) all.lines.push(line);
}

export function readRows(source: DiceText, layout: FileLayout, read: RowReader): Recorded {
  const { file, text, skipBad } = source;
  checkRowCount(source, layout);
  // An upper bound on the throws: each takes at least one character and one separator.
  const room = Math.min(LIMITS.recordedThrows, Math.ceil(text.length / 2));
  const [throws, lines] = [new Uint16Array(room), new Uint32Array(room)];
  const cache = new Map<string, ReturnType<RowReader>>();
  const skipped: Skipped = { count: 0, lines: [] };
  const title = (line: number): void => note((skipped.titles ??= { count: 0, lines: [] }), line);
  layout.titles.forEach(title);
  let [count, firstFault, latest] = [0, "", ""];

  const fault = (own: RowFault, line: number): void => {
    firstFault ||= `${file}:${line}: ${own.message}`;
    if (own instanceof Unclear) throw new InputError(`${file}:${line}: ${own.message}`);
    const mayBeHeader = count === 0 && !layout.columns && /\p{L}/u.test(latest);
    if (!skipBad)
      throw new InputError(
        `${firstFault}. ${mayBeHeader ? `${ifAHeader()}. ` : ""}To leave out all that is not a throw, ${byHost("add --skip-bad", "tick the box below")}`,
      );
    note(skipped, line);
  };
  const row = (own: string, line: number): void => {
    latest = own;
    let found = cache.get(own);
    if (!found) {
      // Only short rows are cached. A long row is parsed lazily, since one line may hold millions of throws.
      found = read(own);
      if (own.length <= LONGEST_CACHED_ROW && cache.size < MOST_CACHED_ROWS)
        cache.set(own, (found = found === "title" ? found : [...found]));
    }
    if (found === "title") return title(line);
    for (const dice of found) {
      if (dice instanceof RowFault) fault(dice, line);
      else if (count === room) throw tooMany(file);
      else [throws[count], lines[count++]] = [packed(dice), line];
    }
  };
  eachRow(text, file, layout, { row, fault });

  // If most entries are bad, the rest have probably been misread too.
  if (skipped.count > count) {
    throw new InputError(
      `${firstFault}. ${byHost("--skip-bad", "Skipping")} would leave out ${counted(skipped.count, "entry", "entries")} and keep ${grouped(count)}, so this is not just a slip`,
    );
  }
  if (count === 0) throw new InputError(`${file}: has no throws; write one a line, such as "3 4"`);
  if (skipped.count > 0 || skipped.titles) source.onSkipped?.(skipped);
  return { count, at: (index) => unpacked(throws[index]), placeOf: (index) => `${file}:${lines[index]}`, skipped };
}

/** The result of `read`, or the RowFault that it throws. */
export function orFault<T>(read: () => T): T | RowFault {
  try {
    return read();
  } catch (error) {
    if (error instanceof RowFault) return error;
    throw error;
  }
}

export const inColumns = ({ columns }: FileLayout): boolean => (columns?.used.length ?? 0) > 1;

/** Reads a file with one throw to a row. */
export function parseRecorded(source: DiceText, notation: DiceNotation): Recorded {
  const read = (text: string, apart: boolean): Dice | RowFault =>
    orFault(() => notation(valuesIn(oneThrow(text)), apart));
  const isThrow = (line: string): boolean => !(read(line, false) instanceof RowFault);
  const layout = layoutOf(source.text, source.file, { isThrow, column: source.column });
  if (!layout.columns) checkNoHeader(source.file, sampleOf(source, layout), isThrow);
  return readRows(source, layout, (text) => [read(text, inColumns(layout))]);
}
