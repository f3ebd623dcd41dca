// Checkpoints and shards: the tallies of part of a run, with what is needed to check that parts belong together.
import { createHash } from "node:crypto";

import { InputError } from "../base/errors.ts";
import { isRecord, unique } from "../base/lists.ts";
import { VERSION } from "../base/package.ts";
import { readText } from "../base/read-text.ts";
import { checkFormat } from "../base/stored.ts";
import { listed, shorten } from "../base/words.ts";
import { writeWhole } from "../base/write-whole.ts";
import { resolveScenario, type Seeded, withSeed } from "../scenario/resolve.ts";
import { sourceFrom } from "../scenario/source.ts";
import type { Standing } from "../simulate/campaign.ts";
import { restoreTally, type StoredTally, storeTally } from "../tally/stored.ts";

const FORMAT = 1;
const MOST_BYTES = 500 * 2 ** 20;

/** The Kth of N parts, K from 1. */
export interface Shard {
  k: number;
  n: number;
}

export interface Partial {
  scenario: Record<string, unknown>;
  shard?: Shard;
  /** The time spent so far, and on which engine. */
  seconds: number;
  engine: string;
  /** With `--per-game`: how much of the unfinished games.csv these tallies cover. */
  rowBytes?: number;
  standings: Standing[];
}

type Kind = "checkpoint" | "shard";
type Content = Omit<Partial, "standings"> & { points: { done: boolean; tallies: StoredTally[] }[] };

const checksumOf = (json: string): string => createHash("sha256").update(json).digest("hex");

export function shardRange({ k, n }: Shard, games: number): [number, number] {
  const cut = (part: number): number => Number((BigInt(part) * BigInt(games)) / BigInt(n));
  return [cut(k - 1) + 1, cut(k)];
}

export function fileNameOf(kind: Kind, shard?: Shard): string {
  return shard ? `${kind}-${shard.k}-of-${shard.n}.json` : `${kind}.json`;
}

export function writePartial(path: string, kind: Kind, { standings, ...rest }: Partial, patienceMs?: number): void {
  const content: Content = {
    ...rest,
    points: standings.map(({ done, tallies }) => ({ done, tallies: tallies.map(storeTally) })),
  };
  const json = JSON.stringify(content);
  const head = JSON.stringify({ format: FORMAT, kind, version: VERSION, checksum: checksumOf(json) });

  writeWhole(path, `${head.slice(0, -1)},"content":${json}}\n`, patienceMs);
}

export function readPartial(path: string, kind: Kind): Partial {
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
  const { points, ...rest } = file.content as Content;
  return { ...rest, standings: points.map(({ done, tallies }) => ({ done, tallies: tallies.map(restoreTally) })) };
}

/** Resolved afresh, so that a later release fills in the defaults of any keys that it has added. */
export function scenarioOf({ scenario }: Pick<Partial, "scenario">, path: string): Seeded {
  const resolved = resolveScenario(sourceFrom(scenario, path), "run");
  return withSeed(resolved, resolved.seed ?? "");
}

/** How a stored scenario differs from the wanted one, in anything that could change a result. */
export function differences(stored: Record<string, unknown>, wanted: Record<string, unknown>): string {
  const keys = unique([...Object.keys(stored), ...Object.keys(wanted)]).filter(
    // The order of swept keys and of vars matters, so the text is compared.
    (key) => key !== "description" && JSON.stringify(stored[key]) !== JSON.stringify(wanted[key]),
  );
  const show = (value: unknown): string => shorten(JSON.stringify(value) ?? "not set", 40);
  return listed(keys.map((key) => `${key} is ${show(stored[key])}, not ${show(wanted[key])}`));
}
