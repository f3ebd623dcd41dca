// Where a played or replayed game gets its dice: a seeded stream or a file. Also snapshots of the random generator.

import { inGame } from "../../lib/base/errors.ts";
import { printable } from "../../lib/base/words.ts";
import type { DiceText } from "../../lib/dice/recorded/read.ts";
import { keyOf } from "../../lib/dice/seed.ts";
import { DICE_LANE, Stream } from "../../lib/dice/stream.ts";
import type { Scenario } from "../scenario/resolve.ts";

export interface SeededGame {
  seed: string;
  game: number;
}

export interface DiceFile extends DiceText {
  /** Seeds the choices that strategies leave to chance. */
  coins: string;
  /** Play only this one of the sessions into which `run` splits the file. Sessions count from 1. */
  session?: number;
}

export type DiceSource = SeededGame | DiceFile;

/** The dice of one game of a run: a seeded game, or a session of the run's log. */
export function gameOfRun({ log }: Scenario, seed: string, game: number): DiceSource {
  return log ? { file: log.file, text: log.text, coins: seed, session: game } : { seed, game };
}

export function describeSource(source: DiceSource): string {
  if ("file" in source) return source.session ? `recorded dice, session ${source.session}` : "recorded dice";
  return printable(`seed ${source.seed}, game ${source.game}`);
}

/** Runs `work`. With seeded dice, adds the game's number to any GameFault that it throws. */
export function withGameNumber<T>(source: DiceSource, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw "file" in source ? error : inGame(source.game, error);
  }
}

/** An immutable snapshot of the random generator's four words, so that a game state can hold its stream position. */
export type GeneratorState = readonly number[];

/** The key and the lane matter only to `open`, so this one stream can resume from any generator state. */
const READER = new Stream([0, 0, 0, 0], DICE_LANE);

function generatorStateOf({ state }: Stream): GeneratorState {
  return [state[0], state[1], state[2], state[3]];
}

export function startOfLane({ seed, game }: SeededGame, lane: number): GeneratorState {
  return generatorStateOf(new Stream(keyOf(seed), lane).open(game));
}

/** Runs `read` from a generator state, and returns its result with the new state. */
export function readFrom<T>(generator: GeneratorState, read: (stream: Stream) => T): [T, GeneratorState] {
  READER.state.set(generator);
  return [read(READER), generatorStateOf(READER)];
}
