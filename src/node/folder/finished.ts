// What `--resume` makes of a folder in which the run has already finished.
import { existsSync } from "node:fs";
import type { Scenario, Seeded } from "../../engine/scenario/resolve.ts";
import { InputError } from "../../lib/base/errors.ts";
import { isRecord } from "../../lib/base/lists.ts";
import { PAGE } from "../report/files.ts";
import type { Folder } from "./folder.ts";
import { ownFiles, readObject } from "./manifest.ts";
import { differences, fileNameOf, scenarioOf } from "./snapshot.ts";

export interface Finished {
  /** The content of run.json. */
  record: object;
  scenario: Seeded;
  /** Whether the folder has every file that is asked for now. */
  whole: boolean;
}

/** The finished report of this very run, unless a checkpoint shows that a later one was begun. */
export function finishedRun(
  folder: Folder,
  scenario: Scenario,
  wanted: { charts: boolean; perGame: boolean },
): Finished | undefined {
  if (existsSync(folder.file(fileNameOf("checkpoint")))) return undefined;
  const record = readObject(folder.file("run.json"));
  if (record?.complete !== true || record.games === null || record.log || !isRecord(record.scenario)) return undefined;
  try {
    const [stored, path] = [{ scenario: record.scenario, format: record.format }, folder.file("run.json")];
    const played = scenarioOf(stored, path);
    if (differences(played.settings, { seed: played.seed, ...scenario.settings })) return undefined;
    const own = ownFiles(folder);
    const needed = ["run.json", ...(wanted.charts ? [PAGE] : []), ...(wanted.perGame ? ["games.csv"] : [])];
    const whole = own?.intact === true && needed.every((name) => own.names.includes(name));
    return { record, scenario: played, whole };
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
