// What the main thread asks of a worker, and what comes back.

import type { Key } from "../../lib/dice/stream.ts";
import type { Tally } from "../../lib/tally/tally.ts";
import type { Effort, EngineName, Job, Occasion, Solution } from "../contract/worker.ts";

/** One variant, and how it is to be played. */
export interface Assignment {
  job: Job;
  engine: EngineName;
  prepared: Uint8Array | undefined;
  /** What each of its rows in games.csv starts with; absent if no rows are wanted. */
  rowStart: string | undefined;
}

/** One range of games, across all the compared variants of one combination. */
export interface PlayTask {
  kind: "play";
  /** Tasks with the same `combination` can reuse each other's engines. */
  combination: number;
  assignments: Assignment[];
  key: Key;
  first: number;
  last: number;
}

export interface Played {
  tallies: Tally[];
  rows: Uint8Array | undefined;
  /** Games that kernels left to the reference engine, over all the variants. */
  handedOver: number;
  seconds: number;
}

export type SolveTask = { kind: "solve"; job: Job; effort: Effort; occasion: Occasion };
export type PrepareTask = { kind: "prepare"; job: Job };
export type Task = PlayTask | SolveTask | PrepareTask;

export interface Answers {
  play: Played;
  solve: Solution;
  prepare: Uint8Array;
}

/** An error loses its class between threads, so an explained failure travels as data. */
export type Reply<T> = { answer: T } | { failure: string; variant?: number };
