// `dicelab rolls`: reports on a log of recorded rolls.

import { parse } from "node:path";
import { readLog, rollsResultOf } from "../games/logs.ts";
import { Folder } from "../node/folder/folder.ts";
import { publish } from "../node/folder/publish.ts";
import { type OutputFlags, present } from "./findings.ts";
import { readDiceFile, type ReadingFlags } from "./inputs.ts";
import { note, outliveReader } from "./output.ts";
import { interruption } from "./supervise.ts";

export interface RollsFlags extends ReadingFlags, OutputFlags {
  file: string;
  out: string;
}

export async function rolls(flags: RollsFlags): Promise<void> {
  const result = rollsResultOf(readLog(readDiceFile(flags.file, flags)), parse(flags.file).name);
  outliveReader();
  // Catch Ctrl-C, so that it cannot leave the report half written.
  interruption();
  const folder = new Folder(flags.out, result.name);
  try {
    await publish(folder, result, { charts: flags.charts !== false, notice: note });
    await present(result, folder, flags);
  } finally {
    folder.close();
  }
}
