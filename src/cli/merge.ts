import { Folder } from "../run/folder.ts";
import { publish } from "../run/publish.ts";
import { gatherShards } from "../run/shards.ts";
import { Simulation } from "../run/simulation.ts";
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
    const result = await supervised(flags, interruption(), async (work) => {
      // Every game is played, so all that is left to it is the exact values.
      const simulation = new Simulation(scenario, "auto", work, { earlier: total });
      await simulation.play();
      return simulation.result(true);
    });
    await publish(folder, result, { charts: flags.charts !== false, notice: note });
    await present(result, folder, flags);
  } finally {
    folder.close();
  }
}
