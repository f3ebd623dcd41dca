// A run that leaves files: the report or a shard, with checkpoints on the way.
import { existsSync } from "node:fs";
import { InputError } from "../base/errors.ts";
import { Interrupted } from "../base/failures.ts";
import { grouped } from "../base/numbers.ts";
import { freshSeed } from "../dice/seed.ts";
import { reportFiles } from "../report/files.ts";
import type { Result } from "../result/result.ts";
import { type Scenario, type Seeded, withSeed } from "../scenario/resolve.ts";
import type { EngineChoice } from "../simulate/engines.ts";
import { Checkpoints, type Restart } from "./checkpoints.ts";
import type { Folder } from "./folder.ts";
import {
  differences,
  fileNameOf,
  type Partial,
  readPartial,
  type Shard,
  scenarioOf,
  shardRange,
  writePartial,
} from "./partial.ts";
import { PerGameFile, rowStart, sizeWarning } from "./per-game.ts";
import { Simulation, type Work } from "./simulation.ts";

export interface RunOptions extends Work {
  engine: EngineChoice;
  restart: Restart;
  perGame: boolean;
  charts: boolean;
  notice: (text: string) => void;
}

interface Played {
  simulation: Simulation;
  snapshot: () => Partial;
  checkpoints: Checkpoints;
  rows: PerGameFile | undefined;
  complete: boolean;
}

function perGameFile(
  folder: Folder,
  scenario: Seeded,
  earlier: Partial | undefined,
  options: RunOptions,
): PerGameFile | undefined {
  if (earlier && options.perGame && earlier.rowBytes === undefined) {
    throw new InputError(
      "--per-game: the interrupted run kept no rows; resume without it, or start again with --restart",
    );
  }
  if (!options.perGame && earlier?.rowBytes === undefined) return undefined;
  const warning = sizeWarning(scenario);
  if (warning) options.notice(warning);
  return new PerGameFile(folder, scenario, earlier?.rowBytes);
}

async function playWithCheckpoints(
  given: Scenario,
  folder: Folder,
  options: RunOptions,
  shard?: Shard,
): Promise<Played> {
  const checkpoints = new Checkpoints(folder, shard);
  const earlier = checkpoints.begin(given, options.restart, options.notice);
  const scenario = withSeed(given, given.seed ?? (earlier ? String(earlier.scenario.seed) : freshSeed()));
  const rows = perGameFile(folder, scenario, earlier, options);
  const range = shard && shardRange(shard, scenario.games ?? 0);
  const simulation = new Simulation(scenario, options.engine, options, { earlier, range, rowStart: rows && rowStart });
  if (earlier) options.notice(`resuming after ${grouped(simulation.played)} games`);

  const snapshot = (): Partial => {
    rows?.flush();
    const { seconds, engine, standings } = simulation;
    return { scenario: scenario.settings, shard, seconds, engine, rowBytes: rows?.bytes, standings };
  };
  let saved = earlier !== undefined;
  try {
    await simulation.play((added) => {
      if (added) rows?.add(added);
      if (!checkpoints.due) return;
      checkpoints.save(snapshot());
      saved = true;
    });
    return { simulation, snapshot, checkpoints, rows, complete: true };
  } catch (error) {
    if (error instanceof Interrupted && simulation.played > 0) {
      checkpoints.save(snapshot());
      return { simulation, snapshot, checkpoints, rows, complete: false };
    }
    if (rows && !saved) {
      rows.close();
      PerGameFile.discard(folder);
    }
    throw error;
  }
}

/** After an interruption the result is that of the games so far, and the checkpoint stays. */
export async function runToReport(scenario: Scenario, folder: Folder, options: RunOptions): Promise<Result> {
  const { simulation, checkpoints, rows, complete } = await playWithCheckpoints(scenario, folder, options);
  const result = simulation.result(complete);
  const games = rows?.close();
  folder.publish(await reportFiles(result, options.charts), games && complete ? [games] : []);
  if (complete) {
    checkpoints.remove();
    PerGameFile.discard(folder);
  }
  return result;
}

function isDone(path: string, scenario: Scenario): boolean {
  try {
    return existsSync(path) && !differences(scenarioOf(readPartial(path, "shard"), path).settings, scenario.settings);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Returns the shard's path. */
export async function runToShard(
  scenario: Scenario,
  folder: Folder,
  shard: Shard,
  options: RunOptions,
): Promise<string> {
  const name = fileNameOf("shard", shard);
  if (options.restart === "resume" && isDone(folder.file(name), scenario)) {
    options.notice(`${folder.file(name)} is already complete`);
    return folder.file(name);
  }
  const { snapshot, checkpoints, complete } = await playWithCheckpoints(scenario, folder, options, shard);
  if (!complete) {
    options.notice(`shard ${shard.k}/${shard.n} is incomplete; --resume goes on from its checkpoint`);
    throw new Interrupted();
  }
  folder.write(name, (path) => writePartial(path, "shard", snapshot()));
  checkpoints.remove();
  return folder.file(name);
}
