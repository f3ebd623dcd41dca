// Runs a scenario into a folder, as a report, a search or a shard, and saves checkpoints on the way.

import { existsSync } from "node:fs";
import { ScenarioRun } from "../../app/run.ts";
import { ScenarioSearch } from "../../app/search.ts";
import type { Result } from "../../engine/result/result.ts";
import type { Candidates } from "../../engine/scenario/candidates.ts";
import { metricsCounted } from "../../engine/scenario/earlier-counts.ts";
import type { Scenario } from "../../engine/scenario/resolve.ts";
import type { EngineChoice } from "../../engine/schedule/engines.ts";
import type { Work } from "../../engine/schedule/pool.ts";
import { InputError, Interrupted, RunError } from "../../lib/base/errors.ts";
import { duration, grouped } from "../../lib/base/numbers.ts";
import { prepareCharts } from "../report/files.ts";
import { Checkpoints, type Restart } from "./checkpoints.ts";
import type { Folder } from "./folder.ts";
import { LockLost } from "./lock.ts";
import { PerGameFile, rowStart, sizeWarning } from "./per-game.ts";
import { publish } from "./publish.ts";
import {
  differences,
  differencesFrom,
  fileNameOf,
  readSnapshot,
  scenarioOf,
  type Shard,
  shardRange,
  type Snapshot,
  writeSnapshot,
} from "./snapshot.ts";

export interface FolderOptions extends Work {
  engine: EngineChoice;
  restart: Restart;
  perGame: boolean;
  charts: boolean;
  notice: (text: string) => void;
}

interface Played {
  run: ScenarioRun;
  snapshot: () => Snapshot;
  checkpoints: Checkpoints;
  rows: PerGameFile | undefined;
  complete: boolean;
}

function perGameFile(
  folder: Folder,
  scenario: Scenario,
  earlier: Snapshot | undefined,
  options: FolderOptions,
): PerGameFile | undefined {
  if (earlier && options.perGame && earlier.rowBytes === undefined) {
    throw new InputError(
      "--per-game: the interrupted run kept no rows; resume without it, or start again with --restart",
    );
  }
  if (!options.perGame && earlier?.rowBytes === undefined) return undefined;
  const warning = sizeWarning(scenario);
  if (warning) options.notice(warning);
  return new PerGameFile(folder, scenario, options.notice, earlier?.rowBytes);
}

async function playWithCheckpoints(
  requested: Scenario,
  folder: Folder,
  options: FolderOptions,
  shard?: Shard,
): Promise<Played> {
  const checkpoints = new Checkpoints(folder, shard, options.notice);
  const earlier = checkpoints.begin(
    (own, path) => (own.rounds ? "command is search, not run" : differencesFrom(own, requested, path)),
    options.restart,
  );
  // A resumed run keeps the settings that it began with, even if the defaults have changed since.
  const scenario = earlier
    ? scenarioOf({ ...earlier, scenario: { ...earlier.scenario, description: requested.description } }, folder.path)
    : requested;
  const rows = perGameFile(folder, scenario, earlier, options);
  const range = shard && shardRange(shard, scenario.games ?? 0);
  const run = new ScenarioRun(scenario, {
    ...options,
    earlier,
    range,
    rowStart: rows && rowStart,
    reportedAs: options.charts ? "charts" : "words",
  });
  const isAsRequested = !differences(scenario.settings, { seed: scenario.seed, ...requested.settings });
  const asBegun = isAsRequested
    ? ""
    : ", with the table and the rules of the release that began it; --restart plays it with today's";
  if (earlier) options.notice(`resuming after ${grouped(run.played)} games${asBegun}`);

  const metrics = metricsCounted(run.scenario);
  const snapshot = (): Snapshot => {
    rows?.flush();
    return {
      ...run.progress,
      scenario: run.scenario.settings,
      metrics,
      countedBy: earlier?.countedBy,
      shard,
      rowBytes: rows?.bytes,
    };
  };
  try {
    await run.playGames((added) => {
      if (added) rows?.add(added);
      checkpoints.saveIfDue(snapshot);
    });
    return { run, snapshot, checkpoints, rows, complete: true };
  } catch (error) {
    if (error instanceof Interrupted && run.played > 0) {
      checkpoints.save(snapshot());
      return { run, snapshot, checkpoints, rows, complete: false };
    }
    rows?.close();
    if (rows && !checkpoints.exists) PerGameFile.discard(folder);
    throw error;
  }
}

/** Writes the report or the shard. If that fails, a checkpoint keeps the finished games for `--resume`. */
async function deliver(
  { checkpoints, snapshot, complete }: Pick<Played, "checkpoints" | "snapshot" | "complete">,
  write: () => Promise<void> | void,
): Promise<void> {
  try {
    await write();
  } catch (error) {
    if (!complete || error instanceof LockLost || !(error instanceof RunError)) throw error;
    if (!checkpoints.save(snapshot())) throw error;
    throw new RunError(`${error.message}. The games are kept: once that is mended, add --resume to the same command`);
  }
  if (complete) checkpoints.remove();
}

/** After an interruption the result is that of the games so far, and the checkpoint stays. */
export async function runToReport(scenario: Scenario, folder: Folder, options: FolderOptions): Promise<Result> {
  if (options.charts) prepareCharts();
  const played = await playWithCheckpoints(scenario, folder, options);
  const { run, rows, complete } = played;
  const result = run.result({ complete });
  rows?.flush();
  const games = rows?.close();
  await deliver(played, () => publish(folder, result, { ...options, ready: games && complete ? [games] : [] }));
  if (complete) PerGameFile.discard(folder);
  return result;
}

/** After an interruption there is no report, since no winner has been proved. The checkpoint keeps every trial. */
export async function searchToReport(
  candidates: Candidates,
  folder: Folder,
  options: Omit<FolderOptions, "perGame">,
): Promise<Result> {
  if (options.charts) prepareCharts();
  const { settings } = candidates.scenario;
  const checkpoints = new Checkpoints(folder, undefined, options.notice);
  const earlier = checkpoints.begin(
    ({ rounds, scenario }) =>
      rounds ? differences(scenario, { seed: scenario.seed, ...settings }) : "command is run, not search",
    options.restart,
  );
  if (earlier) options.notice(`resuming after ${duration(earlier.seconds)} of the search`);
  const search: ScenarioSearch = new ScenarioSearch(candidates, {
    ...options,
    spareSeed: earlier && String(earlier.scenario.seed),
    earlierRounds: earlier?.rounds,
    earlierSeconds: earlier?.seconds,
    reportedAs: options.charts ? "charts" : "words",
    onTried: () => checkpoints.saveIfDue(snapshot),
  });
  const snapshot = (): Snapshot => ({
    scenario: { ...settings, seed: search.seed },
    rounds: search.rounds,
    seconds: search.seconds,
    engine: options.engine,
    tallied: [],
  });
  const result = await search.find().catch((error) => {
    const { leader } = search.status;
    if (error instanceof Interrupted && checkpoints.save(snapshot()))
      options.notice(
        `the search is kept, and --resume goes on from here${leader ? `; so far the leader is ${leader}` : ""}`,
      );
    throw error;
  });
  await deliver({ checkpoints, snapshot, complete: true }, () => publish(folder, result, options));
  return result;
}

/** Why the file is not a valid shard of a run with these settings; empty if it is one. */
function mismatchOf(path: string, settings: Scenario["settings"]): string {
  try {
    const differing = differences(scenarioOf(readSnapshot(path, "shard"), path).settings, settings);
    return differing && `${path}: is the finished shard of another run: its ${differing}`;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** Returns the shard's path. */
export async function runToShard(
  scenario: Scenario,
  folder: Folder,
  shard: Shard,
  options: FolderOptions,
): Promise<string> {
  const name = fileNameOf("shard", shard);
  const path = folder.file(name);
  const isThere = existsSync(path) && !mismatchOf(path, scenario.settings);
  if (options.restart === "resume" && isThere) {
    options.notice(`${path} is already complete`);
    return path;
  }
  const played = await playWithCheckpoints(scenario, folder, options, shard);
  if (!played.complete) {
    options.notice(`shard ${shard.k}/${shard.n} is incomplete; --resume goes on from its checkpoint`);
    throw new Interrupted();
  }
  await deliver(played, () => {
    const other = existsSync(path) && mismatchOf(path, played.snapshot().scenario);
    if (other) options.notice(`${other}; it was moved to ${folder.setAside(name)}`);
    folder.write(name, () => writeSnapshot(path, "shard", played.snapshot()));
  });
  return path;
}
