// Where the rolls of Craps come from: the dice stream, or a file.

import { InputError } from "../../base/errors.ts";
import { counted } from "../../base/numbers.ts";
import { quoted } from "../../base/words.ts";
import type { Chances, Dice } from "../../dice/chances.ts";
import { dieIn, type Notation, numberIn, parseRecorded, type Recorded, RowFault } from "../../dice/recorded/read.ts";
import { DICE_LANE } from "../../dice/stream.ts";
import { type Call, totalOf } from "../../games/craps/rules.ts";
import { type Bookmark, readFrom, startOfLane } from "../bookmark.ts";
import type { DiceFile, DiceSource, SeededGame } from "../dice-source.ts";

export type CrapsAction = { type: "roll" };
export const ROLL: CrapsAction = { type: "roll" };

/** As `--json` prints it. A file of totals has no dice. */
export interface Roll {
  dice?: Dice;
  total: number;
}

export interface CalledRoll {
  roll: Roll;
  call: Call;
  pointBefore: number;
}

/** How far a state has come in its rolls: a count, and for a seed the place in the stream. */
export interface RollsUsed {
  count: number;
  bookmark: Bookmark;
}

export interface Rolls {
  start: RollsUsed;
  /** Infinity for the dice stream. */
  left(used: RollsUsed): number;
  /** Recorded rolls take no notice of `chances`. */
  next(used: RollsUsed, chances: Chances): [Roll, RollsUsed];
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

export function streamRolls(game: SeededGame): Rolls {
  return {
    start: { count: 0, bookmark: startOfLane(game, DICE_LANE) },
    left: () => Infinity,
    next(used, chances) {
      const [dice, bookmark] = readFrom(used.bookmark, (stream) => stream.throw(chances));
      return [rollOf(dice), { count: used.count + 1, bookmark }];
    },
  };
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

function recordedRolls({ file, text }: DiceFile, needFaces?: string): Rolls {
  const recorded = parseRecorded(text, file, NOTATION);
  checkAlike(recorded);
  if (needFaces && recorded.at(0).length === 1) {
    throw new InputError(`${file}: holds only totals, and it takes the faces to settle ${needFaces}; record both dice`);
  }
  return {
    start: { count: 0, bookmark: [] },
    left: ({ count }) => recorded.count - count,
    next: ({ count, bookmark }) => [rollOf(recorded.at(count)), { count: count + 1, bookmark }],
  };
}

/** `needFaces` names the bets that a total cannot settle. */
export function rollsOf(source: DiceSource, needFaces?: string): Rolls {
  return "file" in source ? recordedRolls(source, needFaces) : streamRolls(source);
}
