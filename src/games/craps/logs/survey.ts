// Detects a log's notation from its first rows. One row is seldom enough: 11 is a total, or two ones.
import { InputError } from "../../../lib/base/errors.ts";
import { sum, times } from "../../../lib/base/lists.ts";
import { quoted } from "../../../lib/base/words.ts";
import type { DiceRow } from "../../../lib/dice/recorded/read.ts";
import { mostly, valuesIn } from "../../../lib/dice/recorded/values.ts";
import { isDie, listIn, type Spelling } from "./lists.ts";
import { isDigitPair, PAIR, pairBesideTotal, totalIn } from "./notation.ts";

interface List extends DiceRow {
  isLabelled: boolean;
  values: string[];
}

/** Two columns of totals stay below 7 for this many rows once in 36,000 logs. */
const LEAST_ROWS_OF_DICE = 6;

const ALL_TOTALS = times(11, (index) => index + 2).join();

function listsIn(rows: readonly DiceRow[]): List[] {
  return rows.flatMap(({ text: own, line }) => {
    const { list: text, isLabelled = false } = listIn(own) ?? {};
    return text === undefined ? [] : [{ text, line, isLabelled, values: valuesIn(text) }];
  });
}

const countOf = <T>(items: readonly T[], holds: (item: T) => boolean): number => items.filter(holds).length;
const isOnlyDigits = (value: string): boolean => isDigitPair(value) && !totalIn(value);
const isOnlyTotal = (value: string): boolean => !isDigitPair(value) && totalIn(value) !== undefined;

/** How the log's lists write a roll. Undefined if the log has one roll to a row, as two dice or a total. */
export function spellingOf(rows: readonly DiceRow[]): Spelling | undefined {
  const lists = listsIn(rows);
  const values = lists.flatMap((own) => own.values);
  if (countOf(values, isOnlyDigits) > countOf(values, isOnlyTotal)) return "digits";
  const isMarked = (value: string): boolean => totalIn(value)?.length === 2;
  const several = lists.filter(
    (own) =>
      (own.values.length > 2 || own.isLabelled || (own.values.length > 1 && own.values.some(isMarked))) &&
      !pairBesideTotal(own.text),
  );
  const inSeveral = sum(several.map((own) => own.values.length));
  const single = countOf(lists, (own) =>
    own.values.length === 2 ? own.values.every(isDie) : !!pairBesideTotal(own.text),
  );
  if (inSeveral <= single) return undefined;
  const inPairs = 2 * sum(several.map(({ text }) => text.match(PAIR)?.length ?? 0));
  return inPairs > 0.8 * inSeveral ? "pairs" : "totals";
}

export function areJoinedByDashes(rows: readonly DiceRow[]): boolean {
  const several = listsIn(rows).filter(({ values }) => values.length > 1);
  return 2 * countOf(several, ({ text }) => /\w-\w/.test(text)) > several.length;
}

/** Why the rows look like a table without its header. Undefined if they do not. */
function likenessToTable(lists: readonly List[], spelling: Spelling): string | undefined {
  const rows = lists.map(({ values }) => values.map(Number));
  const width = rows[rows.length >> 1].length;
  const countsUp = (at: number): boolean => mostly(rows.slice(1), (row, above) => row[at] === rows[above][at] + 1);
  if (width > 1 && (rows.length > 3 || rows[0][0] <= 1) && countsUp(0)) return "the first value may number the rows";
  const isCounted = (at: number): boolean => rows.every((row) => row.length > 2 && row.at(at) === row.length - 1);
  if (rows.length > 1 && rows.some((row) => row.length !== 8) && [0, -1].some(isCounted))
    return "one value of each line may count the others";
  if (rows.length > 1 && rows[0].join() === ALL_TOTALS && rows[1].length === rows[0].length)
    return "it may head a tally";
  if (spelling !== "totals" || !mostly(rows, (row) => row.length === width)) return undefined;
  const areDice = (row: number[], at: number): boolean => row[at] <= 6 && row[at + 1] <= 6;
  const someColumn = (holds: (row: number[], at: number) => boolean): boolean =>
    times(width - 1, (at) => mostly(rows, (row) => holds(row, at))).includes(true);
  const makeTotal = (row: number[], at: number): boolean =>
    areDice(row, at) && [row[at - 1], row[at + 2]].includes(row[at] + row[at + 1]);
  if ((width === 3 || rows.length > 2) && someColumn(makeTotal)) return "it may also be two dice and their total";
  const allDice = (at: number): boolean => rows.every((row) => row.length !== width || areDice(row, at));
  if (rows.length >= LEAST_ROWS_OF_DICE && times(width - 1, allDice).includes(true))
    return "two of the columns may be dice";
  return undefined;
}

/** If most lines are hands, refuses one without a 7, which may be a note or a date. Only the last can be unfinished. */
function checkHands(file: string, lists: readonly List[]): void {
  const hands = lists.slice(0, -1);
  const odd = hands.find(
    ({ text, values, isLabelled }) => !values.includes("7") && (isLabelled || /^\d+-\d+$/.test(text)),
  );
  if (!odd || 2 * countOf(lists, ({ values }) => values.at(-1) === "7") < lists.length) return;
  throw new InputError(
    `${file}:${odd.line}: ${quoted(odd.text)} has no 7, unlike the hands around it, so it may be a note or a date; start it with #, or join it to the next line`,
  );
}

/** Refuses lists that are ambiguous: they might be something other than rolls. */
export function checkLists(file: string, rows: readonly DiceRow[], spelling: Spelling): void {
  const lists = listsIn(rows);
  const values = lists.flatMap((own) => own.values);
  const { text, line } = lists.find((own) => own.values.length > 2) ?? lists[0];
  const refusal = (why: string): InputError =>
    new InputError(`${file}:${line}: ${quoted(text.trim())} may be several rolls, but ${why}`);
  const toTable = "If there are other columns, add a header that names die1 and die2, or total";
  const likeness = likenessToTable(lists, spelling);
  if (likeness) throw refusal(`${likeness}. ${toTable}; if not, write one roll a line`);
  if (spelling !== "totals") return;
  checkHands(file, lists);
  // Well over half of all totals are above 6.
  if (20 * countOf(values, (value) => !isDie(value)) < values.length)
    throw refusal(
      `the values may be single dice as well as totals; write one roll a line, or pairs as 3-4. ${toTable}`,
    );
  if (values.every(isDigitPair)) throw refusal("11 and 12 may be totals or pairs of digits; write one roll a line");
  if (countOf(values, isOnlyDigits) * 3 > values.length)
    throw refusal(`totals are mixed with pairs of digits; write all the rolls one way. ${toTable}`);
}
