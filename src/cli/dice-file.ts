import { InputError } from "../lib/base/errors.ts";
import { LIMITS } from "../lib/base/limits.ts";
import type { DiceText } from "../lib/dice/recorded/read.ts";
import { readText } from "../node/system/read-text.ts";

export interface ReadingFlags {
  column?: string;
  skipBad?: boolean;
}

export interface DiceFlags extends ReadingFlags {
  dice?: string;
}

export function readDiceFile(file: string, { column, skipBad }: ReadingFlags): DiceText {
  return { file, text: readText(file, LIMITS.diceFileBytes), column, skipBad };
}

/** The file that `--dice` names, if it is given. */
export function diceFileOf(flags: DiceFlags): DiceText | undefined {
  if (flags.dice !== undefined) return readDiceFile(flags.dice, flags);
  const stray = flags.column !== undefined ? "--column" : flags.skipBad && "--skip-bad";
  if (stray) throw new InputError(`${stray}: says how to read a dice file; add --dice FILE`);
  return undefined;
}
