// `dicelab run` over a log of rolls: the one that --dice names, or the one that a run.json keeps.
import type { Result } from "../engine/result/result.ts";
import type { Scenario } from "../engine/scenario/resolve.ts";
import { checkPlaysLogs, type Log, logFrom, playLog, readLog } from "../games/logs.ts";
import { InputError } from "../lib/base/errors.ts";
import { keysOf } from "../lib/base/lists.ts";
import { joined, utf8 } from "../lib/base/text.ts";
import type { DiceText } from "../lib/dice/recorded/read.ts";
import { nightsOf } from "../lib/schema/scalars.ts";
import { Folder } from "../node/folder/folder.ts";
import { headerOf, PER_GAME, rowStart } from "../node/folder/per-game.ts";
import { publish } from "../node/folder/publish.ts";
import { engineOf } from "../node/system/options.ts";
import { type OutputFlags, present } from "./findings.ts";
import { note } from "./output.ts";
import { interruption, outliveReader } from "./supervise.ts";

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
  const given = keysOf(REFUSED).find((name) => flags[name]);
  if (given) throw new InputError(`--${given}: ${REFUSED[given]}`);
  if (engineOf(flags.engine, "--engine") === "simd")
    throw new InputError("--engine: simd throws its own dice, and cannot play a log; use --engine auto");
}

interface PlayedLog {
  result: Result;
  games?: Uint8Array;
}

function played(scenario: Scenario, given: Log | undefined, flags: LogFlags): PlayedLog {
  const kept = given ? undefined : scenario.log;
  const log = given ?? (kept && logFrom(kept));
  if (!log) throw new InputError(`${scenario.name} has seeded dice and another has a log; run them one at a time`);
  const nights = flags.nights === undefined ? kept?.nights : nightsOf(flags.nights);
  const rows = [utf8(headerOf(scenario))];
  const perGame = flags.perGame ? { rowStart, add: (own: Uint8Array): void => void rows.push(own) } : undefined;
  const result = playLog(scenario, log, { nights, perGame });
  return { result, games: perGame && joined(rows) };
}

/** Ctrl-C ends the playing at once, and leaves nothing behind, since only the writing takes the folders. */
export async function runOverLogs(
  scenarios: readonly Scenario[],
  file: DiceText | undefined,
  flags: LogFlags,
): Promise<void> {
  checkFlags(flags);
  scenarios.forEach(checkPlaysLogs);
  const given = file && readLog(file);
  const all = scenarios.map((scenario) => played(scenario, given, flags));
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
