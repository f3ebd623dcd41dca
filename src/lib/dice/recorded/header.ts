// A header that dicelab does not know. To pass over it would be to take its other columns for dice.
import { InputError } from "../../base/errors.ts";
import { byHost } from "../../base/host.ts";
import { listedBriefly, quoted } from "../../base/words.ts";
import { cellsIn } from "./layout.ts";

export const ifAHeader = (): string =>
  `If this is a header, name the columns die1 and die2, or ${byHost("pick one with --column NAME", "type the name of one under Column")}; if a title, start it with #`;

const MOST_TITLES = 50;
/** A table may have a few odd rows, such as a sum at its foot. */
const MOST = 0.8;
/** Any title has blanks, so it takes this many rows to show that they part columns. */
const LEAST_TYPED_ROWS = 3;

export function mostly<T>(items: readonly T[], holds: (item: T, index: number) => boolean): boolean {
  return items.length > 0 && items.filter(holds).length >= MOST * items.length;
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
