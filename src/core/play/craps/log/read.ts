// A log of Craps rolls, in any of the forms that people keep. docs/recorded-dice.md lists them.
import { InputError } from "../../../base/errors.ts";
import { times } from "../../../base/lists.ts";
import { checkNoHeader } from "../../../dice/recorded/header.ts";
import { cellsIn, fromTheTop, type Layout, layoutOf } from "../../../dice/recorded/layout.ts";
import {
  type DiceText,
  inColumns,
  orFault,
  type Recorded,
  readRows,
  type Skipped,
  sampleOf,
} from "../../../dice/recorded/read.ts";
import { isBracketedPair, RowFault } from "../../../dice/recorded/rows.ts";
import { tidied, valuesIn } from "../../../dice/recorded/values.ts";
import { isRoll, listIn, listReader } from "./lists.ts";
import { type Roll, rollIn, rollOf, totalIn } from "./notation.ts";
import { checkLists, spellingOf } from "./survey.ts";

export interface Log {
  file: string;
  count: number;
  at(index: number): Roll;
  /** Whether it has both dice of each roll. */
  hasFaces: boolean;
  skipped: Skipped;
}

const OTHER_DICE = [
  /^((roll|face)(1|one|a)|left(die|dice)?|first)$/,
  /^((roll|face)(2|two|b)|right(die|dice)?|second)$/,
  /^(roll(3|three|c)|third)$/,
];
const MOST_COLUMNS_TRIED = 20;

const isSingleRoll = (text: string): boolean => !(orFault(() => rollIn(text, false)) instanceof RowFault);
const isList = (text: string): boolean => valuesIn(listIn(text) ?? "?").every(isRoll);
/** A header is not looked for below one of these. 10-11-12 may be a date. */
function isRolls(text: string): boolean {
  const values = valuesIn(tidied(text));
  return isSingleRoll(text) || (values.length > 2 && values.every(totalIn) && !/^\s*\d+-\d+-\d+\b(?!-)/.test(text));
}

/** Such as "roll 1, roll 2, roll 3", over a shooter to a row. */
const numbersRolls = (text: string): boolean => cellsIn(text).every((cell) => /^(roll ?\d+|)$/i.test(cell));

function readOneToARow(source: DiceText, layout: Layout): Recorded {
  // A JSON list may have its brackets on lines of their own.
  return readRows(source, layout, (text) =>
    /^\s*[[\]],?\s*$/.test(text) ? [] : [orFault(() => rollIn(text, inColumns(layout)))],
  );
}

function readAsWritten(source: DiceText, layout: Layout): Recorded {
  if (inColumns(layout)) return readOneToARow(source, layout);
  const sample = sampleOf(source, layout);
  if (sample.length > 0 && sample.every(({ text }) => isSingleRoll(text))) return readOneToARow(source, layout);
  // What was taken for titles may be the first lists.
  const whole = layout.columns || source.column !== undefined ? layout : fromTheTop(source.text);
  const rows = sampleOf(source, whole);
  const spelling = spellingOf(rows);
  if (!spelling) {
    if (!layout.columns) checkNoHeader(source.file, sample, isSingleRoll);
    return readOneToARow(source, layout);
  }
  if (!layout.columns) checkNoHeader(source.file, rows, (text) => isList(text) || numbersRolls(text));
  checkLists(source.file, rows, spelling);
  return readRows(source, whole, listReader(spelling));
}

/** The faces in the columns beside the totals, if they make those totals in every row. */
function facesBeside(source: DiceText, layout: Layout, totals: Recorded): Recorded | undefined {
  const { columns } = layout;
  if (!columns || source.column !== undefined || columns.used[0] !== columns.total) return undefined;
  const using = (used: number[]): Layout => ({ ...layout, columns: { ...columns, used } });
  const holdsPairs = (place: number): boolean =>
    isBracketedPair(
      sampleOf(source, { ...layout, columns: { ...columns, used: [place], total: undefined } })[0]?.text ?? "",
    );
  const places = columns.faces?.length
    ? columns.faces
    : times(Math.min(columns.names.length, MOST_COLUMNS_TRIED), (place) => place).filter(holdsPairs);
  if (places.length === 0) return undefined;
  try {
    const faces = readOneToARow({ ...source, onSkipped: undefined }, using(places));
    if (faces.count !== totals.count) return undefined;
    for (let index = 0; index < faces.count; index++) {
      const { dice, total } = rollOf(faces.at(index));
      if (!dice || total !== rollOf(totals.at(index)).total) return undefined;
    }
    return faces;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** A lone number among pairs may be a total, or a roll with a die missing. */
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
  const layout = layoutOf(text, file, { isThrow: isRolls, otherDice: OTHER_DICE, column });
  const asWritten = readAsWritten(source, layout);
  const recorded = facesBeside(source, layout, asWritten) ?? asWritten;
  const at = (index: number): Roll => rollOf(recorded.at(index));
  const hasFaces = at(0).dice !== undefined;
  checkAlike(recorded, hasFaces);
  return { file, count: recorded.count, at, hasFaces, skipped: asWritten.skipped };
}
