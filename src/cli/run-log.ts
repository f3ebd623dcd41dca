// `dicelab run` over a log of rolls, which comes from --dice or from a run.json.

import { runScenario } from "../app/run.ts";
import type { Result } from "../engine/result/result.ts";
import type { Scenario } from "../engine/scenario/resolve.ts";
import { checkPlaysLogs, type Log, readLog } from "../games/logs.ts";
import { InputError } from "../lib/base/errors.ts";
import { keysOf } from "../lib/base/lists.ts";
import { joined, utf8 } from "../lib/base/text.ts";
import type { DiceText } from "../lib/dice/recorded/read.ts";
import { nightsOf } from "../lib/schema/scalars.ts";
import { Folder } from "../node/folder/folder.ts";
import { headerOf, PER_GAME, rowStart } from "../node/folder/per-game.ts";
import { publish } from "../node/folder/publish.ts";
import { engineOf } from "../node/system/options.ts";
import { openPool } from "../node/system/threads.ts";
import { type OutputFlags, present } from "./findings.ts";
import { note, outliveReader } from "./output.ts";
import { interruption } from "./supervise.ts";

export interface LogFlags extends OutputFlags {
  out: string;
  nights?: string;
  engine?: string;
  perGame?: boolean;
  games?: string;
  shard?: string;
  resume?: boolean;
  restart?: boolean;
}

const IN_ONE_GO = "a log is played in one go, with no checkpoints or shards; leave it out";
const REFUSED = {
  games: "the log settles how many sessions there are; for the count of seeded nights, use --nights",
  shard: IN_ONE_GO,
  resume: IN_ONE_GO,
  restart: IN_ONE_GO,
};

function checkFlags(flags: LogFlags): void {
  const flag = keysOf(REFUSED).find((name) => flags[name]);
  if (flag) throw new InputError(`--${flag}: ${REFUSED[flag]}`);
  if (engineOf(flags.engine, "--engine") === "simd")
    throw new InputError("--engine: simd throws its own dice, and cannot play a log; use --engine auto");
}

interface PlayedLog {
  result: Result;
  games?: Uint8Array;
}

async function played(scenario: Scenario, log: Log | undefined, flags: LogFlags): Promise<PlayedLog> {
  if (!log && !scenario.log)
    throw new InputError(`${scenario.name} has seeded dice and another has a log; run them one at a time`);
  const nights = flags.nights === undefined ? undefined : nightsOf(flags.nights);
  const rows = [utf8(headerOf(scenario))];
  const options = { openPool, threads: 1, log, nights, rowStart: flags.perGame ? rowStart : undefined };
  const result = await runScenario(scenario, options, { onAdded: (own) => own && rows.push(own) });
  return { result, games: flags.perGame ? joined(rows) : undefined };
}

/** Ctrl-C during play exits at once and leaves nothing behind: folders are only created and locked afterwards. */
export async function runOverLogs(
  scenarios: readonly Scenario[],
  file: DiceText | undefined,
  flags: LogFlags,
): Promise<void> {
  checkFlags(flags);
  scenarios.forEach(checkPlaysLogs);
  const log = file && readLog(file);
  const all = await Promise.all(scenarios.map((scenario) => played(scenario, log, flags)));
  outliveReader();
  interruption();
  for (const [index, { result, games }] of all.entries()) {
    const folder = new Folder(flags.out, result.scenario.name);
    try {
      const more = games ? [{ name: PER_GAME, content: games }] : [];
      await publish(folder, result, { charts: flags.charts !== false, notice: note, more });
      await present(result, folder, flags, index > 0);
    } finally {
      folder.close();
    }
  }
}
