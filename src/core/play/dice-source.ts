import { inGame } from "../base/failures.ts";
import { printable } from "../base/words.ts";
import type { DiceText } from "../dice/recorded/read.ts";

export interface SeededGame {
  seed: string;
  game: number;
}

export interface DiceFile extends DiceText {
  /** Seeds the choices that strategies leave to chance. */
  coins: string;
}

/** Where a game's dice come from. */
export type DiceSource = SeededGame | DiceFile;

export function describeSource(source: DiceSource): string {
  return "file" in source ? "recorded dice" : printable(`seed ${source.seed}, game ${source.game}`);
}

/** Runs `work`, and adds the number of a seed's game to any fault of that game. */
export function namingGame<T>(source: DiceSource, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw "file" in source ? error : inGame(source.game, error);
  }
}
