// Where the rolls of Craps come from: the dice stream, or a file.

import {
  type GeneratorState,
  type DiceFile,
  type DiceSource,
  readFrom,
  type SeededGame,
  startOfLane,
} from "../../../engine/play/dice-source.ts";
import type { Chances } from "../../../lib/dice/chances.ts";
import { DICE_LANE } from "../../../lib/dice/stream.ts";
import { checkFaces } from "../logs/faces.ts";
import { type RolledDice, rollOf } from "../logs/notation.ts";
import { type Log, readLog } from "../logs/read.ts";
import { rollsBefore } from "../logs/sessions.ts";
import type { Call } from "../rules/pass-line.ts";
import type { Layout } from "../session/layout.ts";

export type { RolledDice };

export type CrapsAction = { type: "roll" };
export const ROLL: CrapsAction = { type: "roll" };

export interface CalledRoll {
  roll: RolledDice;
  call: Call;
  pointBefore: number;
}

/** A position in the rolls: how many have been used and, for a seed, the generator's state. */
export interface RollsUsed {
  count: number;
  generator: GeneratorState;
}

export interface Rolls {
  start: RollsUsed;
  /** Infinity for the dice stream. */
  left(used: RollsUsed): number;
  /** Recorded rolls ignore `chances`. */
  next(used: RollsUsed, chances: Chances): [RolledDice, RollsUsed];
}

export function streamRolls(game: SeededGame): Rolls {
  return {
    start: { count: 0, generator: startOfLane(game, DICE_LANE) },
    left: () => Infinity,
    next(used, chances) {
      const [dice, generator] = readFrom(used.generator, (stream) => stream.throw(chances));
      return [rollOf(dice), { count: used.count + 1, generator }];
    },
  };
}

export function listedRolls(log: Pick<Log, "count" | "at">, from = 0): Rolls {
  return {
    start: { count: from, generator: [] },
    left: (used) => log.count - used.count,
    next: (used) => [log.at(used.count), { ...used, count: used.count + 1 }],
  };
}

function recordedRolls(source: DiceFile, layout?: Layout): Rolls {
  const log = readLog(source);
  checkFaces(log, layout?.betsNeedingFaces ?? []);
  return listedRolls(log, layout && source.session ? rollsBefore(layout, log, source.session) : 0);
}

/** `layout` is given for a session: the log must be able to settle its bets, and may be entered at a later session. */
export function rollsOf(source: DiceSource, layout?: Layout): Rolls {
  return "file" in source ? recordedRolls(source, layout) : streamRolls(source);
}
