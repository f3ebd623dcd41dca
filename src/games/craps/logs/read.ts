// Reads a log of Craps rolls, in any of the forms that people keep. docs/recorded-dice.md lists them.
import { InputError } from "../../../lib/base/errors.ts";
import { times } from "../../../lib/base/lists.ts";
import { withoutFolders } from "../../../lib/base/words.ts";
import { wholeFileLayout, type FileLayout, layoutOf } from "../../../lib/dice/recorded/layout.ts";
import {
  type DiceText,
  inColumns,
  orFault,
  readRows,
  type Recorded,
  sampleOf,
  type Skipped,
} from "../../../lib/dice/recorded/read.ts";
import { RowFault } from "../../../lib/dice/recorded/rows.ts";
import { checkNoHeader, valuesIn } from "../../../lib/dice/recorded/values.ts";
import { checkedColumns } from "./columns.ts";
import { isRoll, listIn, listReader, numbersRolls, tidiedList } from "./lists.ts";
import { type RolledDice, rollIn, rollOf, totalIn, written } from "./notation.ts";
import { areJoinedByDashes, checkLists, spellingOf } from "./survey.ts";
import { hasDate, isTitle } from "./titles.ts";

export interface Log {
  /** The file's name without its folders, since it goes into reports. */
  file: string;
  count: number;
  at(index: number): RolledDice;
  /** Whether the log has both dice of each roll. */
  hasFaces: boolean;
  skipped: Skipped;
}

const OTHER_DICE = [
  /^((roll|face)(1|one|a)|left(die|dice)?|first)$/,
  /^((roll|face)(2|two|b)|right(die|dice)?|second)$/,
  /^(roll(3|three|c)|third)$/,
];

const isSingleRoll = (text: string): boolean => !(orFault(() => rollIn(text, false)) instanceof RowFault);
const isList = (text: string): boolean => valuesIn(listIn(text)?.list ?? "?").every(isRoll);
/** Whether a row is clearly rolls, which ends the search for a header. 10-11-12 is not, since it may be a date. */
function isRolls(text: string): boolean {
  const values = valuesIn(listIn(text)?.list ?? "");
  return isSingleRoll(text) || (values.length > 2 && values.every(totalIn) && !/^\s*\d+-\d+-\d+\b(?!-)/.test(text));
}

function readOneToARow(source: DiceText, layout: FileLayout): Recorded {
  // A JSON list may have its brackets on lines of their own.
  return readRows(source, layout, (text) =>
    /^\s*[[\]],?\s*$/.test(text) ? [] : [orFault(() => rollIn(text, inColumns(layout)))],
  );
}

function readAsWritten(source: DiceText, layout: FileLayout): Recorded {
  if (inColumns(layout) || layout.columns?.withTotal) return readOneToARow(source, layout);
  const sample = sampleOf(source, layout);
  if (sample.length > 0 && sample.every(({ text }) => isSingleRoll(text))) return readOneToARow(source, layout);
  // Start again from the top: lines that were skipped as titles may be the first lists.
  const whole = layout.columns || source.column !== undefined ? layout : wholeFileLayout(source.text);
  const rows = sampleOf(source, whole);
  const spelling = spellingOf(rows);
  if (!spelling) {
    if (!layout.columns) checkNoHeader(source.file, sample, isSingleRoll);
    return readOneToARow(source, layout);
  }
  if (!layout.columns) checkNoHeader(source.file, rows, (text) => isList(text) || numbersRolls(text));
  checkLists(source.file, rows, spelling);
  return readRows(source, whole, listReader(spelling, areJoinedByDashes(rows)));
}

/** Refuses a mix of pairs and totals: a lone number among pairs may be a total, or a roll with a die missing. */
function checkAlike(recorded: Recorded, hasFaces: boolean): void {
  for (let index = 1; index < recorded.count; index++) {
    if ((rollOf(recorded.at(index)).dice !== undefined) === hasFaces) continue;
    const [own, others] = hasFaces ? ["one number", "two dice"] : ["two dice", "a total"];
    throw new InputError(
      `${recorded.placeOf(index)}: this roll is ${own}, and each one before it is ${others}; write all the rolls one way`,
    );
  }
}

export function readLog(source: DiceText): Log {
  const { file, text, column } = source;
  const layout = layoutOf(text, file, {
    isThrow: isRolls,
    isTitle: (line, isWords) => (isWords || hasDate(line)) && isTitle(tidiedList(line)),
    otherDice: OTHER_DICE,
    column,
  });
  const recorded = readAsWritten(source, checkedColumns(source, layout));
  const at = (index: number): RolledDice => rollOf(recorded.at(index));
  const hasFaces = at(0).dice !== undefined;
  checkAlike(recorded, hasFaces);
  return { file: withoutFolders(file), count: recorded.count, at, hasFaces, skipped: recorded.skipped };
}

/** The log's rolls, one to a line, without anything else that its file held. */
export function rollsOnly(log: Log): string {
  return times(log.count, (roll) => written(log.at(roll))).join("\n");
}
