// Where a game's dice come from: a seed's stream, or a file.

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
  /** Plays only this one of the sessions that `run` makes of the file. They count from 1. */
  session?: number;
}

/** Where a game's dice come from. */
export type DiceSource = SeededGame | DiceFile;

/** One of a run's games: a seed's, or a session of the log that it played. */
export function gameOfRun({ log }: Scenario, seed: string, game: number): DiceSource {
  return log ? { file: log.file, text: log.text, coins: seed, session: game } : { seed, game };
}

export function describeSource(source: DiceSource): string {
  if ("file" in source) return source.session ? `recorded dice, session ${source.session}` : "recorded dice";
  return printable(`seed ${source.seed}, game ${source.game}`);
}

/** Runs `work`, and adds the number of a seed's game to any fault of that game. */
export function namingGame<T>(source: DiceSource, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw "file" in source ? error : inGame(source.game, error);
  }
}

// The dice stream without a moving part, so that a state can hold its own place in it.

/** The generator's four words. */
export type GeneratorState = readonly number[];

/** A key and a lane only serve to open a game, so one stream can read on from any bookmark. */
const READER = new Stream([0, 0, 0, 0], DICE_LANE);

function generatorStateOf({ state }: Stream): GeneratorState {
  return [state[0], state[1], state[2], state[3]];
}

export function startOfLane({ seed, game }: SeededGame, lane: number): GeneratorState {
  return generatorStateOf(new Stream(keyOf(seed), lane).open(game));
}

/** What `read` draws from there, and where that leaves the stream. */
export function readFrom<T>(generator: GeneratorState, read: (stream: Stream) => T): [T, GeneratorState] {
  READER.state.set(generator);
  return [read(READER), generatorStateOf(READER)];
}
