// Reads the shards of one run and adds them up, or says which are missing, repeated, foreign or damaged.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { countedByBoth } from "../../engine/scenario/earlier-counts.ts";
import type { Seeded } from "../../engine/scenario/resolve.ts";
import { engineUsed } from "../../engine/schedule/engines.ts";
import { causeOf, InputError } from "../../lib/base/errors.ts";
import { listedBriefly } from "../../lib/base/words.ts";
import { addTally } from "../../lib/tally/tally.ts";
import { differences, fileNameOf, readSnapshot, scenarioOf, type Snapshot } from "./snapshot.ts";

/** Deep enough for `host/reports/name/`. */
const MOST_DEPTH = 3;

function shardsIn(folder: string, depth: number): string[] {
  const entries = readdirSync(folder, { withFileTypes: true });
  const own = entries.filter(({ name }) => /^shard-\d+-of-\d+\.json$/.test(name)).map(({ name }) => join(folder, name));
  if (own.length > 0 || depth === MOST_DEPTH) return own.sort();
  return entries.filter((entry) => entry.isDirectory()).flatMap(({ name }) => shardsIn(join(folder, name), depth + 1));
}

function filesOf(path: string): string[] {
  let files: string[];
  try {
    files = statSync(path).isDirectory() ? shardsIn(path, 0) : [path];
  } catch (error) {
    throw new InputError(`${path}: cannot be read: ${causeOf(error)}`);
  }
  if (files.length === 0) throw new InputError(`${path}: holds no shard-K-of-N.json files`);
  return files;
}

/** The shards that agree on the scenario and on N, added up as they are read. */
interface ShardSet {
  scenario: Seeded;
  n: number;
  total: Snapshot;
  paths: Map<number, string>;
}

function addShard(total: Snapshot, part: Snapshot): void {
  total.seconds += part.seconds;
  Object.assign(total, countedByBoth(total, part));
  total.engine = engineUsed([total.engine, part.engine]);
  total.tallied.forEach(({ tallies }, point) => {
    for (const [variant, tally] of tallies.entries()) addTally(tally, part.tallied[point].tallies[variant]);
  });
}

export function gatherShards(paths: readonly string[]): { scenario: Seeded; total: Snapshot } {
  const faults: string[] = [];
  const sets: ShardSet[] = [];
  const scenarios = new Map<string, Seeded>();
  for (const path of paths.flatMap(filesOf)) {
    try {
      const part = readSnapshot(path, "shard");
      const { k, n } = part.shard ?? { k: 1, n: 1 };
      const written = JSON.stringify(part.scenario);
      const scenario = scenarios.get(written) ?? scenarioOf(part, path);
      scenarios.set(written, scenario);
      const set = sets.find(
        (own) => own.n === n && (own.scenario === scenario || !differences(own.scenario.settings, scenario.settings)),
      );
      if (!set) sets.push({ scenario, n, total: part, paths: new Map([[k, path]]) });
      else if (set.paths.has(k))
        faults.push(`${path}: repeats shard ${k} of ${n}, and so overlaps ${set.paths.get(k)}; give each shard once`);
      else {
        set.paths.set(k, path);
        addShard(set.total, part);
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(error.message);
    }
  }

  const [main, ...foreign] = sets.toSorted((a, b) => b.paths.size - a.paths.size);
  for (const { scenario, n, paths: own } of foreign) {
    const why =
      differences(scenario.settings, main.scenario.settings) ||
      `it was cut into ${n} shards, not ${main.n}, so their games overlap`;
    faults.push(`${listedBriefly([...own.values()])}: from another run than ${[...main.paths.values()][0]}: ${why}`);
  }
  const missing = Array.from({ length: main?.n ?? 0 }, (_, index) => index + 1).filter((k) => !main.paths.has(k));
  if (missing.length > 0) {
    const names = listedBriefly(
      missing.map((k) => fileNameOf("shard", { k, n: main.n })),
      20,
    );
    faults.push(
      `missing: ${names}; play ${missing.length === 1 ? "it" : "each"} with the same scenario and a flag such as --shard ${missing[0]}/${main.n}`,
    );
  }
  if (faults.length > 0) throw new InputError(...faults.slice(0, 50));
  return { scenario: scenarioOf(main.total, [...main.paths.values()][0]), total: main.total };
}
