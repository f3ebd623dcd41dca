// `dicelab exact`: solves scenarios without dice.

import { checkSolvable, solveScenario } from "../app/solve.ts";
import type { Overrides } from "../engine/scenario/overrides.ts";
import { InputError } from "../lib/base/errors.ts";
import { Folder } from "../node/folder/folder.ts";
import { publish } from "../node/folder/publish.ts";
import { type OutputFlags, present } from "./findings.ts";
import { loadScenarios } from "./inputs.ts";
import { note, outliveReader } from "./output.ts";
import { interruption, supervised } from "./supervise.ts";

export interface ExactFlags extends Overrides, OutputFlags {
  scenarios: string[];
  out?: string;
  threads?: string;
}

export async function exact(flags: ExactFlags): Promise<void> {
  if (flags.open && flags.out === undefined)
    throw new InputError("--open: exact writes no page unless it is given --out");
  const scenarios = loadScenarios(flags.scenarios, "exact", flags);
  scenarios.forEach(checkSolvable);
  if (flags.out !== undefined) outliveReader();
  const signal = interruption();
  for (const [index, scenario] of scenarios.entries()) {
    const folder = flags.out === undefined ? undefined : new Folder(flags.out, scenario.name);
    try {
      const result = await supervised(flags, signal, (work) =>
        solveScenario(scenario, folder ? "whole" : "full", {
          ...work,
          reportedAs: folder && flags.charts !== false ? "charts" : "words",
        }),
      );
      if (folder) await publish(folder, result, { charts: flags.charts !== false, notice: note });
      await present(result, folder, flags, index > 0);
    } finally {
      folder?.close();
    }
  }
}
