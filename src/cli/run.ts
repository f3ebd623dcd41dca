// `dicelab run` and `dicelab search`: simulate scenarios, and write a report or a shard for each.

import { Candidates } from "../engine/scenario/candidates.ts";
import type { Overrides } from "../engine/scenario/overrides.ts";
import type { Scenario } from "../engine/scenario/resolve.ts";
import { chooseEngines } from "../engine/schedule/engines.ts";
import { InputError, Interrupted } from "../lib/base/errors.ts";
import { jsonLine, printable, quoted } from "../lib/base/words.ts";
import { finishedRun, type Restart } from "../node/folder/checkpoints.ts";
import { Folder, folderName } from "../node/folder/folder.ts";
import type { Shard } from "../node/folder/snapshot.ts";
import { runToReport, runToShard, searchToReport } from "../node/folder/to-folder.ts";
import { engineOf, threadsOf } from "../node/system/options.ts";
import { readSource } from "../node/system/scenario-file.ts";
import { present, presentFinished } from "./findings.ts";
import { diceFileOf, type DiceFlags, loadScenarios } from "./inputs.ts";
import { outliveReader, print } from "./output.ts";
import { type LogFlags, runOverLogs } from "./run-log.ts";
import { interruption, supervised } from "./supervise.ts";

export interface RunFlags extends Overrides, DiceFlags, LogFlags {
  scenarios: string[];
  threads?: string;
}

const MOST_SHARDS = 1_000_000;

function shardOf(text: string, scenarios: readonly Scenario[], flags: RunFlags): Shard {
  const [k, n] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text)?.slice(1).map(Number) ?? [0, 0];
  const refuse = (why: string): InputError => new InputError(`--shard: ${why}`);
  if (k < 1 || k > n || n > MOST_SHARDS)
    throw refuse(`shard is ${quoted(text)}; it must be K/N, with K from 1 to N and N at most a million, such as 3/8`);
  if (flags.perGame) throw refuse("a shard writes only its own file, so it cannot go with --per-game");
  for (const { name, seed, combinations } of scenarios) {
    if (combinations.some(({ precision }) => precision !== undefined))
      throw refuse(`${name} has precision, and shards need a fixed count; set games instead`);
    if (seed === undefined) throw refuse(`${name} has no seed, and all shards need the same one; add --seed`);
  }
  return { k, n };
}

function checkFolders(scenarios: readonly Scenario[]): void {
  const folders = scenarios.map(({ name }) => folderName(name).toLowerCase());
  const twice = scenarios.find((_, index) => folders.indexOf(folders[index]) < index);
  if (twice)
    throw new InputError(
      `two scenarios are named ${quoted(twice.name)}, and one report would replace the other; give each a name of its own`,
    );
}

function restartOf({ resume, restart }: Pick<RunFlags, "resume" | "restart">): Restart {
  if (resume && restart) throw new InputError("--resume and --restart contradict each other; keep one");
  return resume ? "resume" : restart ? "restart" : "fresh";
}

export async function search(flags: Omit<RunFlags, "scenarios"> & { scenario: string }): Promise<void> {
  const options = {
    engine: engineOf(flags.engine, "--engine"),
    restart: restartOf(flags),
    charts: flags.charts !== false,
  };
  threadsOf(flags.threads, "--threads");
  const candidates = new Candidates(readSource(flags.scenario), flags);
  outliveReader();
  const [signal, folder] = [interruption(), new Folder(flags.out, candidates.scenario.name)];
  try {
    await present(
      await supervised(flags, signal, (work) => searchToReport(candidates, folder, { ...work, ...options })),
      folder,
      flags,
    );
  } finally {
    folder.close();
  }
}

export async function run(flags: RunFlags): Promise<void> {
  const engine = engineOf(flags.engine, "--engine");
  threadsOf(flags.threads, "--threads");
  const file = diceFileOf(flags);
  // A log is finite, so its scenarios are checked as for a replay, without a run's guard against endless games.
  const scenarios = loadScenarios(flags.scenarios, file ? "replay" : "run", flags);
  checkFolders(scenarios);
  if (file || scenarios.some(({ log }) => log)) return runOverLogs(scenarios, file, flags);
  if (flags.nights !== undefined) throw new InputError("--nights: ranks a log among seeded nights; add --dice FILE");
  const shard = flags.shard === undefined ? undefined : shardOf(flags.shard, scenarios, flags);
  for (const scenario of scenarios) chooseEngines(scenario, engine);

  const restart = restartOf(flags);
  const options = {
    engine,
    restart,
    perGame: flags.perGame ?? false,
    charts: flags.charts !== false,
  } as const;
  outliveReader();
  const signal = interruption();
  const folders: Folder[] = [];
  try {
    for (const { name } of scenarios)
      folders.push(new Folder(flags.out, name, shard && `shard-${shard.k}-of-${shard.n}`));
    for (const [index, scenario] of scenarios.entries()) {
      const folder = folders[index];
      if (shard) {
        const path = await supervised(flags, signal, (work) =>
          runToShard(scenario, folder, shard, { ...work, ...options }),
        );
        if (flags.json) print([jsonLine({ shard: shard.k, of: shard.n, path })]);
        else if (!flags.quiet) print([`Shard ${shard.k} of ${shard.n} is in ${printable(path)}`]);
        continue;
      }
      const finished = flags.resume ? finishedRun(folder, scenario, options) : undefined;
      if (finished?.hasAllFiles) {
        await presentFinished(finished, folder, flags);
        continue;
      }
      const result = await supervised(
        flags,
        signal,
        (work) => runToReport(finished?.scenario ?? scenario, folder, { ...work, ...options }),
        scenario.games,
      );
      await present(result, folder, flags, index > 0);
      if (!result.complete) throw new Interrupted();
    }
  } finally {
    for (const folder of folders.toReversed()) folder.close();
  }
}
