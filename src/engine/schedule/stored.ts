// How far a run has come, as JSON: in checkpoints and shards, and in what the lab keeps of a run.

import { restoreTally, type StoredTally, storeTally } from "../../lib/tally/stored.ts";
import type { Standing } from "./scheduler.ts";

export interface Progress {
  /** The time spent so far, and on which engine. */
  seconds: number;
  engine: string;
  standings: Standing[];
}

export type StoredProgress = Omit<Progress, "standings"> & { points: { done: boolean; tallies: StoredTally[] }[] };

export function storeProgress({ seconds, engine, standings }: Progress): StoredProgress {
  return {
    seconds,
    engine,
    points: standings.map(({ done, tallies }) => ({ done, tallies: tallies.map(storeTally) })),
  };
}

export function restoreProgress({ seconds, engine, points }: StoredProgress): Progress {
  return {
    seconds,
    engine,
    standings: points.map(({ done, tallies }) => ({ done, tallies: tallies.map(restoreTally) })),
  };
}
