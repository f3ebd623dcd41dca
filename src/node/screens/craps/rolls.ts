// Where a Craps screen's rolls come from: the dice stream, or a file.

import { InputError } from "../../../core/base/errors.ts";
import { counted } from "../../../core/base/numbers.ts";
import { quoted } from "../../../core/base/words.ts";
import { type Dice, FAIR_DICE } from "../../../core/dice/chances.ts";
import { dieIn, type Notation, numberIn, type Recorded, RowFault } from "../../../core/dice/recorded/read.ts";
import { keyOf } from "../../../core/dice/seed.ts";
import { DICE_LANE, Stream } from "../../../core/dice/stream.ts";
import { totalOf } from "../../../core/games/craps/rules.ts";
import { readRecorded } from "../dice-file.ts";

/** As `--json` prints it. A file of totals has no dice. */
export interface Roll {
  dice?: Dice;
  total: number;
}

export interface Rolls {
  /** Infinity for the dice stream. */
  left: number;
  next(): Roll;
}

export const NOTATION: Notation = (values, inColumns) => {
  if (values.length === 2) return values.map((value) => dieIn(value));
  if (inColumns) throw new RowFault(`${values.length < 2 ? "die2 is empty" : "die3 is filled in"}; a roll is two dice`);
  if (values.length > 2) {
    throw new RowFault(
      `${quoted(values.join(" "))} is ${counted(values.length, "value")}; a roll is two dice or one total. If there are other columns, add a header that names die1 and die2`,
    );
  }
  const total = numberIn(values[0]) ?? 0;
  if (total >= 2 && total <= 12) return [total];
  throw new RowFault(`the roll is ${quoted(values[0])}; it must be two dice, such as "3 4", or a total from 2 to 12`);
};

function rollOf(values: Dice): Roll {
  return values.length === 1 ? { total: values[0] } : { dice: values.slice(0, 2), total: totalOf(values) };
}

export function streamRolls(seed: string, game: number): Rolls {
  const stream = new Stream(keyOf(seed), DICE_LANE).open(game);
  return { left: Infinity, next: () => rollOf(stream.throw(FAIR_DICE)) };
}

/** A lone number among pairs may be a total, or a roll with a die missing. */
function checkAlike(recorded: Recorded): void {
  const { length } = recorded.at(0);
  for (let index = 1; index < recorded.count; index++) {
    if (recorded.at(index).length === length) continue;
    const [own, others] = length === 1 ? ["two dice", "a total"] : ["one number", "two dice"];
    throw new InputError(
      `${recorded.placeOf(index)}: this roll is ${own}, and each one before it is ${others}; write all the rolls one way`,
    );
  }
}

/** `needFaces` names the bets that a total cannot settle. */
export function recordedRolls(path: string, needFaces?: string): Rolls {
  const recorded = readRecorded(path, NOTATION);
  checkAlike(recorded);
  if (needFaces && recorded.at(0).length === 1) {
    throw new InputError(`${path}: holds only totals, and it takes the faces to settle ${needFaces}; record both dice`);
  }
  const rolls: Rolls = { left: recorded.count, next: () => rollOf(recorded.at(recorded.count - rolls.left--)) };
  return rolls;
}
