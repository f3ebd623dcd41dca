// Parses and writes one roll of Craps, in each of the notations that logs use.
import { counted } from "../../../lib/base/numbers.ts";
import { quoted } from "../../../lib/base/words.ts";
import type { Dice } from "../../../lib/dice/chances.ts";
import { RowFault, Unclear } from "../../../lib/dice/recorded/rows.ts";
import { dieIn, numberIn, oneThrow, valuesIn } from "../../../lib/dice/recorded/values.ts";
import { totalOf } from "../rules/pass-line.ts";

/** A roll as `--json` prints it. A file of totals has no dice, but may mark a total as hard or easy. */
export interface RolledDice {
  dice?: Dice;
  total: number;
  hard?: boolean;
}

/** A parsed roll is stored as [die, die], [total], or [total, HARD or EASY]. */
const [HARD, EASY] = [14, 15];

export function rollOf([first, second]: Dice): RolledDice {
  if (second === undefined) return { total: first };
  return second < HARD ? { dice: [first, second], total: first + second } : { total: first, hard: second === HARD };
}

/** Two dice written as a pair, in a tidied text: `[2, 5]`, `(2,5)` or `2-5`. */
export const PAIR = /[[(] ?[1-6][,; ]+[1-6] ?[\])]|(?<![\w.-])[1-6]-[1-6](?![\w.-])/g;

export const isDigitPair = (value: string): boolean => /^[1-6]{2}(\.0+)?$/.test(value);

/** A total, perhaps with its mark: 8, 8H, 6e or H8. */
export function totalIn(value: string): Dice | undefined {
  const mark = /^[he](?=\d)|(?<=\d)[he]$/i.exec(value)?.[0];
  const total = numberIn(mark ? value.replace(mark, "") : value) ?? 0;
  if (total < 2 || total > 12) return undefined;
  if (!mark) return [total];
  if (/h/i.test(mark)) return total % 2 === 0 ? [total, HARD] : undefined;
  return total > 2 && total < 12 ? [total, EASY] : undefined;
}

export function notATotal(value: string): RowFault {
  return new RowFault(`the roll is ${quoted(value)}; it must be two dice, such as "3 4", or a total from 2 to 12`);
}

/** The dice of a row such as `"[2, 5]",7`. Undefined if the row has another form. */
export function pairBesideTotal(tidy: string): Dice | RowFault | undefined {
  const [pairs, others] = [tidy.match(PAIR) ?? [], valuesIn(tidy.replace(PAIR, " "))];
  if (pairs.length !== 1 || others.length !== 1) return undefined;
  const dice = valuesIn(pairs[0]).map(Number);
  if (totalIn(others[0])?.[0] === totalOf(dice)) return dice;
  return new RowFault(`the dice ${dice.join(" and ")} do not make the total beside them, ${quoted(others[0])}`);
}

/** Parses a row with one roll, perhaps followed by `=` and its total. `inColumns`: it came from die1 and die2. */
export function rollIn(text: string, inColumns: boolean): Dice | RowFault {
  const [tidy, total] = oneThrow(text).split(/ ?= ?/);
  const roll = rollBefore(tidy, inColumns);
  if (total === undefined || roll instanceof RowFault || totalIn(total)?.[0] === rollOf(roll).total) return roll;
  return new RowFault(`the dice, ${quoted(tidy)}, do not make the total beside them, ${quoted(total)}`);
}

function rollBefore(tidy: string, inColumns: boolean): Dice | RowFault {
  const values = valuesIn(tidy);
  if (values.length < 3 && /\( ?\w+ ?\)|^\w+\)/.test(tidy))
    return new Unclear(
      `${quoted(tidy)} has a number in brackets, which may be no roll; leave them out, or start a note with #`,
    );
  if (values.length === 2) return values.map((value) => dieIn(value));
  if (inColumns)
    return new RowFault(`${values.length < 2 ? "die2 is empty" : "die3 is filled in"}; a roll is two dice`);
  if (values.length === 1) return totalIn(values[0]) ?? notATotal(values[0]);
  return (
    pairBesideTotal(tidy) ??
    new RowFault(
      `${quoted(values.join(" "))} is ${counted(values.length, "value")}, and the other rolls are one to a line. If there are other columns, add a header that names die1 and die2`,
    )
  );
}

/** A roll as text that parses back to the same roll. */
export function written({ dice, total, hard }: RolledDice): string {
  return dice ? dice.join(" ") : `${total}${hard === undefined ? "" : hard ? "H" : "E"}`;
}
