// Checks a log that is a table: which of its columns hold the dice, and whether its rows are rolls at all.
import { InputError } from "../../../lib/base/errors.ts";
import { times, unique } from "../../../lib/base/lists.ts";
import type { DiceColumns, FileLayout } from "../../../lib/dice/recorded/layout.ts";
import { type DiceText, orFault, sampleOf } from "../../../lib/dice/recorded/read.ts";
import { isBracketedPair, RowFault } from "../../../lib/dice/recorded/rows.ts";
import { rollIn, totalIn } from "./notation.ts";

const MOST_COLUMNS_TRIED = 20;
const COUNT_NAME =
  /^(counts?|freq(uency)?|times(rolled|thrown)?|tally|occurrences|observed|howmany|qty|quantity|hits)$/;
/** A real log of this many rolls is in strictly ascending order only about once in 10,000 logs. */
const LEAST_SORTED = 6;

/** Reads the first rows of a table, with `changes` applied to its choice of columns. */
type Sampler = (changes: Partial<DiceColumns>) => string[];

/** Refuses a tally: a table with a row for each total and how often it came, whose rows are not rolls. */
function checkNoTally(
  { file, column }: DiceText,
  { line }: FileLayout,
  { names, used }: DiceColumns,
  sample: Sampler,
): void {
  const index = names.findIndex((name, at) => COUNT_NAME.test(name) && !used.includes(at));
  const counts = index < 0 || column !== undefined ? [] : sample({ used: [index] }).map(Number);
  // A column of counts may just number the rolls, through the night or within each hand.
  const isTally = counts.some((count, row) => row > 0 && count !== 1 && count !== counts[row - 1] + 1);
  const totals = used.length === 1 ? sample({}).map(Number).filter(Number.isInteger) : [];
  const isSorted = totals.every((total, row) => row === 0 || total > totals[row - 1]);
  const listsEachOnce =
    unique(totals).length >= (index < 0 ? LEAST_SORTED : 3) && isSorted && !areNumbered(sample, names, used);
  if (!isTally && !listsEachOnce && !(column === undefined && hasCounts(names, used, sample))) return;
  throw new InputError(
    `${file}:${line - 1}: this looks like a tally of counts, such as how often each roll came, which has lost their order; write the rolls as they fell, one to a row`,
  );
}

/**
 * Whether a "Total" column holds counts, judging by a column beside it: one that lists the totals or the faces, or one
 * of shooters whose last rows are mostly not 7s.
 */
function hasCounts(names: readonly string[], used: readonly number[], sample: Sampler): boolean {
  if (used.length > 1) return false;
  const totals = sample({});
  return names.slice(0, MOST_COLUMNS_TRIED).some((name, index) => {
    const cells = used.includes(index) ? [] : sample({ used: [index] });
    if (cells.length < 3) return false;
    const lastOfHands = totals.filter((_, row) => row + 1 < cells.length && cells[row + 1] !== cells[row]);
    if (/^(shooter|hand)s?$/.test(name))
      return lastOfHands.length > 1 && 2 * lastOfHands.filter((own) => own === "7").length < lastOfHands.length;
    const numbers = cells.map(Number);
    const isAscending = numbers.every((own, row) => own <= 12 && (row === 0 || own > numbers[row - 1]));
    return isAscending && (/^faces?$/.test(name) || (numbers[0] > 1 && numbers.length >= LEAST_SORTED));
  });
}

/** Whether another column numbers the rows 1, 2, 3 and so on. A tally of fair dice does so only up to the 7. */
function areNumbered(sample: Sampler, names: readonly string[], used: readonly number[]): boolean {
  return names.some(
    (name, index) =>
      !used.includes(index) &&
      !COUNT_NAME.test(name) &&
      sample({ used: [index] }).every((cell, row) => Number(cell) === row + 1),
  );
}

/** If the table has both faces and totals, chooses the faces, and has them checked against the totals. */
function withBothChecked(columns: DiceColumns, isChosen: boolean, sample: Sampler): DiceColumns {
  const { used, total, faces = [], names } = columns;
  if (total === undefined) return columns;
  const mostlyAgree = (indices: number[]): boolean => {
    const rows = sample({ used: indices, withTotal: true });
    const sound = rows.filter((row) => !(orFault(() => rollIn(row, indices.length > 1)) instanceof RowFault));
    return 2 * sound.length >= Math.max(1, rows.length);
  };
  if (!used.includes(total)) {
    // A column named Total might hold money instead.
    const holdsTotals = sample({ used: [total] }).every((cell) => totalIn(cell));
    return { ...columns, withTotal: holdsTotals || mostlyAgree(used) };
  }
  const holdsPairs = (index: number): boolean => isBracketedPair(sample({ used: [index] })[0] ?? "");
  const indices =
    faces.length > 0 ? faces : times(Math.min(names.length, MOST_COLUMNS_TRIED), (index) => index).filter(holdsPairs);
  return !isChosen && indices.length > 0 && mostlyAgree(indices)
    ? { ...columns, used: indices, withTotal: true }
    : columns;
}

/** The file layout with which to read a log's table. Refuses a table that is not a log of rolls. */
export function checkedColumns(source: DiceText, layout: FileLayout): FileLayout {
  const { columns } = layout;
  if (!columns) return layout;
  const sample: Sampler = (changes) =>
    sampleOf(source, { ...layout, columns: { ...columns, ...changes } }).map(({ text }) => text);
  checkNoTally(source, layout, columns, sample);
  return { ...layout, columns: withBothChecked(columns, source.column !== undefined, sample) };
}
