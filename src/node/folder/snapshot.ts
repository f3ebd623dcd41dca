// Checkpoints and shards: the tallies of part of a run, with what is needed to check that parts belong together.

import { createHash } from "node:crypto";
import { type Counted, forEarlierCounts, releaseOf } from "../../engine/scenario/earlier-counts.ts";
import { resolveScenario, type Scenario, type Seeded, withSeed } from "../../engine/scenario/resolve.ts";
import { FORMAT, storedSource } from "../../engine/scenario/source.ts";
import {
  restoreProgress,
  type RunProgress,
  type StoredProgress,
  storeProgress,
} from "../../engine/schedule/scheduler.ts";
import type { StoredRound } from "../../engine/search/rounds.ts";
import { InputError } from "../../lib/base/errors.ts";
import { checkFormat, VERSION } from "../../lib/base/formats.ts";
import { isRecord, unique } from "../../lib/base/lists.ts";
import { listed, shorten } from "../../lib/base/words.ts";
import { readText, writeWhole } from "../system/files.ts";

const MOST_BYTES = 500 * 2 ** 20;

/** The Kth of N parts, K from 1. */
export interface Shard {
  k: number;
  n: number;
}

export interface Snapshot extends RunProgress, Counted {
  /** The format of the file that the snapshot was read from. */
  format?: unknown;
  scenario: Record<string, unknown>;
  shard?: Shard;
  /** With `--per-game`: how many bytes of the unfinished games.csv these tallies cover. */
  rowBytes?: number;
  /** For a search, which keeps no tallies: the trials of its rounds. */
  rounds?: StoredRound[];
}

type Stored = Pick<Snapshot, "scenario" | "format" | keyof Counted>;
type Kind = "checkpoint" | "shard";
type Content = Omit<Snapshot, "tallied"> & StoredProgress;

const checksumOf = (json: string): string => createHash("sha256").update(json).digest("hex");

export function shardRange({ k, n }: Shard, games: number): [number, number] {
  const cut = (part: number): number => Number((BigInt(part) * BigInt(games)) / BigInt(n));
  return [cut(k - 1) + 1, cut(k)];
}

export function fileNameOf(kind: Kind, shard?: Shard): string {
  return shard ? `${kind}-${shard.k}-of-${shard.n}.json` : `${kind}.json`;
}

export function writeSnapshot(path: string, kind: Kind, snapshot: Snapshot, patienceMs?: number): void {
  const { scenario, metrics, countedBy, shard, rowBytes, rounds } = snapshot;
  const content: Content = { scenario, metrics, countedBy, shard, rowBytes, rounds, ...storeProgress(snapshot) };
  const json = JSON.stringify(content);
  const head = JSON.stringify({ format: FORMAT, kind, version: VERSION, checksum: checksumOf(json) });

  writeWhole(path, `${head.slice(0, -1)},"content":${json}}\n`, patienceMs);
}

export function readSnapshot(path: string, kind: Kind): Snapshot {
  const text = readText(path, MOST_BYTES);
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    throw new InputError(`${path}: is truncated or damaged: it is not whole JSON`);
  }
  if (!isRecord(file) || file.kind !== kind) throw new InputError(`${path}: is not a dicelab ${kind}`);
  checkFormat(path, file.format, FORMAT);
  if (!isRecord(file.content) || file.checksum !== checksumOf(JSON.stringify(file.content))) {
    throw new InputError(`${path}: is damaged: its checksum does not match`);
  }
  const content = file.content as Content;
  const { scenario, shard, rowBytes, rounds } = content;
  const progress = restoreProgress(content);
  const countedBy =
    file.format === 1 ? releaseOf(progress.tallied.flatMap(({ tallies }) => tallies)) : content.countedBy;
  return { format: file.format, scenario, metrics: content.metrics, countedBy, shard, rowBytes, rounds, ...progress };
}

/** Resolved afresh, so that a later release fills in the defaults of any keys that it has added. */
export function scenarioOf({ scenario, format, ...counted }: Stored, path: string): Seeded {
  const resolved = resolveScenario(storedSource(scenario, format, path), "run");
  return forEarlierCounts(withSeed(resolved, resolved.seed ?? ""), counted);
}

/**
 * How a stored run differs from the wanted scenario, which takes the stored seed if it has none. A run begun by an
 * earlier release is also compared under that release's defaults, so a changed default is not a difference.
 */
export function differencesFrom(stored: Stored, wanted: Scenario, path: string): string {
  const { settings, seed } = scenarioOf(stored, path);
  const differing = differences(settings, { seed, ...wanted.settings });
  if (!differing || stored.format === FORMAT) return differing;
  const asItWas = scenarioOf({ scenario: { seed, ...wanted.written }, format: stored.format }, path);
  return differences(settings, asItWas.settings);
}

/** How a stored scenario differs from the wanted one, in anything that could change a result. */
export function differences(stored: Record<string, unknown>, wanted: Record<string, unknown>): string {
  const keys = unique([...Object.keys(stored), ...Object.keys(wanted)]).filter(
    // The order of swept keys and of vars matters, so the text is compared.
    (key) => key !== "description" && JSON.stringify(stored[key]) !== JSON.stringify(wanted[key]),
  );
  const show = (value: unknown): string => shorten(JSON.stringify(value) ?? "not set", 40);
  const describe = (key: string): string => {
    const [ours, theirs] = [stored[key], wanted[key]];
    const within = isRecord(ours) && isRecord(theirs) && differences(ours, theirs);
    return within ? `${key}'s ${within}` : `${key} is ${show(ours)}, not ${show(theirs)}`;
  };
  return listed(keys.map(describe));
}
