// The games that can be run over a log. Only Craps can: an LCR throw fits only the game that it was thrown in.

import type { Model } from "../engine/contract/game.ts";
import { withoutFolders } from "../lib/base/words.ts";
import type { DiceText } from "../lib/dice/recorded/read.ts";
import { readLog, rollsOnly } from "./craps/logs/read.ts";
import { throwsOnly } from "./lcr/play/recorded.ts";

export { type Log, readLog } from "./craps/logs/read.ts";
export { type RollsResult, rollsResultOf } from "./craps/logs/result.ts";
export { checkPlaysLogs, logFrom, playLog } from "./craps/logs/run.ts";

/** A dice file as it may be shared: its name and its throws, without its folders, notes and other columns. */
export function toShare(source: DiceText, { job }: Model): DiceText {
  const text = job.kind === "lcr" ? throwsOnly(source, job) : rollsOnly(readLog(source));
  return { file: withoutFolders(source.file), text };
}
