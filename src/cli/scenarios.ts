import type { Check } from "../engine/contract/game.ts";
import type { Overrides } from "../engine/scenario/overrides.ts";
import { resolveScenario, type Scenario } from "../engine/scenario/resolve.ts";
import { InputError } from "../lib/base/errors.ts";
import { readSource } from "../node/system/scenario-file.ts";

/** Reads them all before any is played, and tells the faults of all at once. */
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
