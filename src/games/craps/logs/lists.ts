// Parses rows that list any number of rolls, such as a shooter or a night to a line. A list must keep to one kind of
// value and one kind of separator, and may be in brackets.
import { quoted } from "../../../lib/base/words.ts";
import type { Dice } from "../../../lib/dice/chances.ts";
import { cellsIn } from "../../../lib/dice/recorded/layout.ts";
import type { RowReader } from "../../../lib/dice/recorded/read.ts";
import { RowFault, Unclear } from "../../../lib/dice/recorded/rows.ts";
import { tidied, valuesIn } from "../../../lib/dice/recorded/values.ts";
import { isDigitPair, notATotal, PAIR, totalIn } from "./notation.ts";
import { afterLabel, isTitle } from "./titles.ts";

/** How each roll of a list is written: `7`, `34`, or `3-4`. */
export type Spelling = "totals" | "digits" | "pairs";

/** A value ends at a separator, or at a dash that joins it to the next. */
const VALUE = /(?:[^ ,;|[\]()-]|(?<![\w.])-|-(?![\w.]))+/g;
const LONGEST_SHORT_LIST = 100;

export const isRoll = (value: string): boolean => isDigitPair(value) || totalIn(value) !== undefined;
export const isDie = (value: string): boolean => /^[1-6]$/.test(value);

/** Whether the row is a header such as "roll 1, roll 2, roll 3", above a table with one shooter to a row. */
export function numbersRolls(text: string): boolean {
  const names = /^\W*r/i.test(text) ? cellsIn(text).filter(Boolean) : [];
  return names.length > 1 && names.every((cell) => /^roll ?\d+$/i.test(cell));
}

/** Normalises a row. The # of "Shooter #2" or of a spreadsheet's #REF! starts no comment, and a tab acts as a comma. */
export function tidiedList(text: string): string {
  return tidied(
    text
      .trim()
      .replace(/^(\p{L}+ ?)#(?=\d)/u, "$1")
      .replace(/#([A-Z/0]+[!?]|N\/A)/g, "?")
      .replaceAll("\t", ","),
  );
}

/** The tidied rolls of a row, without a label such as "Shooter 2:". Undefined for a title. */
export function listIn(text: string): { list: string; isLabelled: boolean } | undefined {
  const tidy = tidiedList(text);
  if (isTitle(tidy) || numbersRolls(text)) return undefined;
  const rolls = afterLabel(tidy);
  return { list: (rolls ?? tidy).trim(), isLabelled: rolls !== undefined };
}

function oneWay(value: string, others: string): Unclear {
  return new Unclear(`${quoted(value)} is not written like the other rolls, which are ${others}; write all one way`);
}

function rollAmong(spelling: Spelling, value: string): Dice | RowFault {
  if (value.endsWith(":")) {
    return new Unclear(
      `${quoted(value)} may or may not start a shooter's rolls; start a note with #, and put a shooter's only roll in brackets, as in "Ann: [8]"`,
    );
  }
  if (/\p{L}{2}/u.test(value) && !/^(nan?|null|none)$/i.test(value)) {
    return new Unclear(
      `${quoted(value)} may or may not belong to the rolls; write rolls in figures, put a colon after a shooter's name, and start a note, or a title with numbers in it, with #`,
    );
  }
  if (spelling === "totals") return totalIn(value) ?? notATotal(value);
  if (spelling === "digits" && isDigitPair(value)) return [Number(value[0]), Number(value[1])];
  const others = spelling === "digits" ? "pairs of digits" : "pairs of dice";
  return isRoll(value) ? oneWay(value, others) : new RowFault(`the roll is ${quoted(value)}; the others are ${others}`);
}

/** Each pattern finds a value that is punctuated unlike the rest of its line, as a count, result or line number is. */
const SET_APART = [
  // A bracket on one side of a value, and another value on the other side of the bracket.
  /\w[ ,;|]*[[(] ?(\w+)|\b(\w+) ?[\])][ ,;|]*\w/,
  /\( ?(\w+) ?\)/,
  /^(\d+)[.:] /,
  // A value set off by a different separator, in a list that is otherwise joined by blanks or by dashes.
  /\w[ -]\w+ ?[,;|=][ ,;|]*([\w.]+) ?(?=$|[,;|])|(?:^|[,;|]) ?([\w.]+) ?[,;|][ ,;|]*\w+[ -]\w/,
  /\w \w+-(\w+)|\b(\w+)-\w+ \w/,
];

function checkOneKind(list: string, spelling: Spelling, joinedByDashes: boolean): void {
  const refuse = (why: string): never => {
    throw new Unclear(`${quoted(list)} ${why}`);
  };
  const values = list.length <= LONGEST_SHORT_LIST ? valuesIn(list) : undefined;
  if (values?.length === 2 && values.every(isDie) && !list.startsWith("["))
    refuse(`may be two dice or two totals; write one roll like the others, or two as [${values.join(", ")}]`);
  const isDashed = /^\d+(-\d+){1,2}$/.test(list) && values?.at(-1) !== "7";
  if (isDashed && (!joinedByDashes || (spelling === "totals" && /-\d+-\d\d$/.test(list))))
    refuse("may be a date, or rolls; start a title with #, or part the rolls with blanks");
  const pair = values?.length === 2 ? undefined : list.matchAll(PAIR).next().value?.[0];
  if (pair) throw oneWay(pair, spelling === "totals" ? "totals" : "pairs of digits");
  const [, ...found] = SET_APART.map((pattern) => pattern.exec(list)).find(Boolean) ?? [];
  const apart = found.find(Boolean);
  if (apart)
    refuse(
      `sets ${apart} apart from its other values, so that may be no roll; part all the rolls alike, and start a note with #`,
    );
}

/** `joinedByDashes` is whether the log's lists are written as 6-8-7. */
export function listReader(spelling: Spelling, joinedByDashes: boolean): RowReader {
  // Cache the parsed values: a line may hold millions of rolls, but has few distinct values.
  const known = new Map<string, Dice | RowFault>();
  const read = (value: string): Dice | RowFault => {
    const isPair = spelling === "pairs" && value.search(PAIR) === 0;
    const roll = known.get(value) ?? (isPair ? valuesIn(value).map(Number) : rollAmong(spelling, value));
    if (known.size < 1000) known.set(value, roll);
    return roll;
  };
  const values = spelling === "pairs" ? new RegExp(`${PAIR.source}|${VALUE.source}`, "g") : VALUE;
  function* rollsIn(list: string): Generator<Dice | RowFault> {
    for (const [value] of list.matchAll(values)) yield read(value);
  }
  return (text) => {
    if (/\d ?\/\/[ \d,/-]+$/.test(text.slice(-LONGEST_SHORT_LIST)))
      throw new Unclear(
        "// starts a comment, but only numbers follow it; part hands with a new line, or start the note with #",
      );
    const { list } = listIn(text) ?? {};
    if (list === undefined) return "title";
    if (spelling !== "pairs" && !/\p{L}{2}/u.test(list.replace(/nan?|null|none/gi, "")))
      checkOneKind(list, spelling, joinedByDashes);
    return rollsIn(list);
  };
}
