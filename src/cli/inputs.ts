// Loads a command's inputs: its scenarios and its dice file.

import type { Check } from "../engine/contract/game.ts";
import type { Overrides } from "../engine/scenario/overrides.ts";
import { resolveScenario, type Scenario } from "../engine/scenario/resolve.ts";
import { InputError } from "../lib/base/errors.ts";
import { LIMITS } from "../lib/base/limits.ts";
import type { DiceText } from "../lib/dice/recorded/read.ts";
import { readText } from "../node/system/files.ts";
import { readSource } from "../node/system/scenario-file.ts";

/** Reads every scenario before any is played, and reports all their errors together. */
export function loadScenarios(names: readonly string[], purpose: Check["purpose"], overrides: Overrides): Scenario[] {
  const faults: string[] = [];
  const scenarios = names.flatMap((name) => {
    try {
      return [resolveScenario(readSource(name), purpose, overrides)];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(...error.faults);
      return [];
    }
  });
  if (faults.length > 0) throw new InputError(...new Set(faults));
  return scenarios;
}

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
