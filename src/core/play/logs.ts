// The games that can be run over a log. Only Craps can: an LCR throw fits only the game that it was thrown in.

import { withoutFolders } from "../base/words.ts";
import type { Model } from "../contract/game.ts";
import type { DiceText } from "../dice/recorded/read.ts";
import { readLog, rollsOnly } from "./craps/log/read.ts";
import { throwsOnly } from "./lcr/recorded.ts";

export { type Log, readLog } from "./craps/log/read.ts";
export { checkPlaysLogs, logFrom, playLog } from "./craps/night/play.ts";

/** A dice file as it may be shared: its name and its throws, without its folders, notes and other columns. */
export function toShare(source: DiceText, { job }: Model): DiceText {
  const text = job.kind === "lcr" ? throwsOnly(source, job) : rollsOnly(readLog(source));
  return { file: withoutFolders(source.file), text };
}
