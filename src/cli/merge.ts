// `dicelab merge`: joins the shards of one run into its report.

import { runScenario } from "../app/run.ts";
import { Folder } from "../node/folder/folder.ts";
import { publish } from "../node/folder/publish.ts";
import { gatherShards } from "../node/folder/shards.ts";
import { type OutputFlags, present } from "./findings.ts";
import { note } from "./output.ts";
import { interruption, supervised } from "./supervise.ts";

export interface MergeFlags extends OutputFlags {
  paths: string[];
  out: string;
  threads?: string;
}

export async function merge(flags: MergeFlags): Promise<void> {
  const { scenario, total } = gatherShards(flags.paths);
  const folder = new Folder(flags.out, scenario.name);
  try {
    const reportedAs = flags.charts === false ? "words" : "charts";
    // The shards have played every game, so this run only computes the exact values.
    const result = await supervised(flags, interruption(), (work) =>
      runScenario(scenario, { ...work, earlier: total, reportedAs }),
    );
    await publish(folder, result, { charts: flags.charts !== false, notice: note });
    await present(result, folder, flags);
  } finally {
    folder.close();
  }
}
