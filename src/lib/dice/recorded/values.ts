// Splits a dice file's row into values, by rules that all games share, and detects an unrecognised header.

import { InputError } from "../../base/errors.ts";
import { byHost } from "../../base/host.ts";
import { listedBriefly, quoted } from "../../base/words.ts";
import { cellsIn } from "./layout.ts";
import { RowFault } from "./rows.ts";

const LONGEST_THROW = 200;

/** A whole number, also as a spreadsheet may write it: 03, or 3.0. */
export function numberIn(value: string): number | undefined {
  return /^\d+(\.0+)?$/.test(value) ? Number(value) : undefined;
}

export function dieIn(value: string, allowed = "1 to 6"): number {
  const die = numberIn(value) ?? 0;
  if (die >= 1 && die <= 6) return die;
  const hint = /^[1-6]{2,3}$/.test(value) ? "; put a space between the dice" : "";
  throw new RowFault(`a die is ${quoted(value)}; it must be ${allowed}${hint}`);
}

function withoutComment(text: string): string {
  const comment = text.search(/#|\/\//);
  return (comment < 0 ? text : text.slice(0, comment)).trim();
}

/**
 * Removes a row's comment and quotes, and collapses its whitespace. A dash that joins two values becomes a plain
 * hyphen. The dash in `7 -10` joins nothing, and is left alone.
 */
export function tidied(text: string): string {
  return withoutComment(text)
    .normalize("NFKC")
    .replace(/["'\u200b\ufeff]/g, "")
    .replace(/\s{2,}|[^\S ]/g, " ")
    .replace(/(?<=[\w.])( ?)[-\u2010-\u2015\u2212]\1(?=[\w.])/g, "-");
}

/** Splits a `tidied` text into values. A dash before a value is a minus sign, and is kept. */
export function valuesIn(tidy: string): string[] {
  return tidy.split(/[ ,;|[\]()]+|(?<=[\w.])-(?=[\w.])/).filter(Boolean);
}

/** Tidies a row that is to hold one throw. */
export function oneThrow(text: string): string {
  const own = withoutComment(text);
  if (own.length > LONGEST_THROW) throw new RowFault(`${quoted(own)} is too long for a throw; write one throw a line`);
  const tidy = tidied(own);
  if (valuesIn(tidy).length === 0) throw new RowFault("this row has no dice; fill it in, or remove it");
  return tidy;
}

// Unrecognised headers. Skipping one would cause the file's other columns to be read as dice.

export const ifAHeader = (): string =>
  `If this is a header, name the columns die1 and die2, or ${byHost("pick one with --column NAME", "type the name of one under Column")}; if a title, start it with #`;

const MOST_TITLES = 50;
/** The share that counts as "mostly". A table may have a few odd rows, such as a sum at its foot. */
const MOSTLY_SHARE = 0.8;
/** Titles contain spaces too, so it takes this many rows to show that spaces separate columns. */
const LEAST_TYPED_ROWS = 3;

export function mostly<T>(items: readonly T[], holds: (item: T, index: number) => boolean): boolean {
  return items.length > 0 && items.filter(holds).length >= MOSTLY_SHARE * items.length;
}

/** Refuses a row of names above the first throw, if the rows below it have as many cells. */
export function checkNoHeader(
  file: string,
  rows: readonly { text: string; line: number }[],
  isThrow: (text: string) => boolean,
): void {
  const widths = rows.map(({ text }) => cellsIn(text).length);
  for (const [index, { text, line }] of rows.slice(0, MOST_TITLES).entries()) {
    if (isThrow(text)) return;
    const names = cellsIn(text).filter(Boolean);
    const below = widths.slice(index + 1);
    if (names.length < 2 || !/\p{L}/u.test(text) || names.some((name) => /^\d+$/.test(name))) continue;
    if (!/[\t;,|]/.test(text) && below.length < LEAST_TYPED_ROWS) continue;
    if (!mostly(below, (width) => width === widths[index])) continue;
    throw new InputError(
      `${file}:${line}: which of ${listedBriefly(names.map(quoted), 12)} holds the throws? ${ifAHeader()}`,
    );
  }
}
