// A log that is a table: which of its columns hold the dice, and whether its rows are rolls at all.
import { InputError } from "../../../lib/base/errors.ts";
import { times, unique } from "../../../lib/base/lists.ts";
import type { DiceColumns, FileLayout } from "../../../lib/dice/recorded/layout.ts";
import { type DiceText, orFault, sampleOf } from "../../../lib/dice/recorded/read.ts";
import { isBracketedPair, RowFault } from "../../../lib/dice/recorded/rows.ts";
import { rollIn, totalIn } from "./notation.ts";

const MOST_COLUMNS_TRIED = 20;
const COUNT_NAME =
  /^(counts?|freq(uency)?|times(rolled|thrown)?|tally|occurrences|observed|howmany|qty|quantity|hits)$/;
/** So many rolls come in ascending order, with none twice, about once in 10,000 logs. */
const LEAST_SORTED = 6;

/** The first rows of a table, with these changes to its columns. */
type Sampler = (changes: Partial<DiceColumns>) => string[];

/** A tally has a row for each total, with how often it came. Its rows are not rolls. */
function checkNoTally(
  { file, column }: DiceText,
  { line }: FileLayout,
  { names, used }: DiceColumns,
  sample: Sampler,
): void {
  const place = names.findIndex((name, at) => COUNT_NAME.test(name) && !used.includes(at));
  const counts = place < 0 || column !== undefined ? [] : sample({ used: [place] }).map(Number);
  // A count may also number the rolls, of the night or of each hand.
  const isTally = counts.some((count, row) => row > 0 && count !== 1 && count !== counts[row - 1] + 1);
  const totals = used.length === 1 ? sample({}).map(Number).filter(Number.isInteger) : [];
  const isSorted = totals.every((total, row) => row === 0 || total > totals[row - 1]);
  const listsEachOnce =
    unique(totals).length >= (place < 0 ? LEAST_SORTED : 3) && isSorted && !areNumbered(sample, names, used);
  if (!isTally && !listsEachOnce && !(column === undefined && hasCounts(names, used, sample))) return;
  throw new InputError(
    `${file}:${line - 1}: this looks like a tally of counts, such as how often each roll came, which has lost their order; write the rolls as they fell, one to a row`,
  );
}

/** Whether a "Total" holds counts: beside a list of the totals or the faces, or beside shooters who never seven out. */
function hasCounts(names: readonly string[], used: readonly number[], sample: Sampler): boolean {
  if (used.length > 1) return false;
  const totals = sample({});
  return names.slice(0, MOST_COLUMNS_TRIED).some((name, place) => {
    const cells = used.includes(place) ? [] : sample({ used: [place] });
    if (cells.length < 3) return false;
    const lastOfHands = totals.filter((_, row) => row + 1 < cells.length && cells[row + 1] !== cells[row]);
    if (/^(shooter|hand)s?$/.test(name))
      return lastOfHands.length > 1 && 2 * lastOfHands.filter((own) => own === "7").length < lastOfHands.length;
    const numbers = cells.map(Number);
    const isAscending = numbers.every((own, row) => own <= 12 && (row === 0 || own > numbers[row - 1]));
    return isAscending && (/^faces?$/.test(name) || (numbers[0] > 1 && numbers.length >= LEAST_SORTED));
  });
}

/** Whether some other column counts the rows from 1 to the end. A tally of fair dice does so only up to the 7. */
function areNumbered(sample: Sampler, names: readonly string[], used: readonly number[]): boolean {
  return names.some(
    (name, place) =>
      !used.includes(place) &&
      !COUNT_NAME.test(name) &&
      sample({ used: [place] }).every((cell, row) => Number(cell) === row + 1),
  );
}

/** With the faces in place of their totals, and checked against them, if the table has both. */
function withBothChecked(columns: DiceColumns, isChosen: boolean, sample: Sampler): DiceColumns {
  const { used, total, faces = [], names } = columns;
  if (total === undefined) return columns;
  const mostlyAgree = (places: number[]): boolean => {
    const rows = sample({ used: places, withTotal: true });
    const sound = rows.filter((row) => !(orFault(() => rollIn(row, places.length > 1)) instanceof RowFault));
    return 2 * sound.length >= Math.max(1, rows.length);
  };
  if (!used.includes(total)) {
    // A column named Total may as well hold the money.
    const holdsTotals = sample({ used: [total] }).every((cell) => totalIn(cell));
    return { ...columns, withTotal: holdsTotals || mostlyAgree(used) };
  }
  const holdsPairs = (place: number): boolean => isBracketedPair(sample({ used: [place] })[0] ?? "");
  const places =
    faces.length > 0 ? faces : times(Math.min(names.length, MOST_COLUMNS_TRIED), (place) => place).filter(holdsPairs);
  return !isChosen && places.length > 0 && mostlyAgree(places)
    ? { ...columns, used: places, withTotal: true }
    : columns;
}

/** The layout to read a log's table by. Refuses a table that is no log. */
export function checkedColumns(source: DiceText, layout: FileLayout): FileLayout {
  const { columns } = layout;
  if (!columns) return layout;
  const sample: Sampler = (changes) =>
    sampleOf(source, { ...layout, columns: { ...columns, ...changes } }).map(({ text }) => text);
  checkNoTally(source, layout, columns, sample);
  return { ...layout, columns: withBothChecked(columns, source.column !== undefined, sample) };
}
