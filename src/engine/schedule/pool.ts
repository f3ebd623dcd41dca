// The interface to a pool of worker threads: its tasks and replies, and how work on it is monitored and cancelled.

import { RunError } from "../../lib/base/errors.ts";
import type { Key } from "../../lib/dice/stream.ts";
import type { Tally } from "../../lib/tally/tally.ts";
import type { Figure } from "../contract/figures.ts";
import type { Effort, EngineName, Job, SolverContext, OnProgress, Solution } from "../contract/worker.ts";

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

export interface PlayedRange {
  tallies: Tally[];
  rows: Uint8Array | undefined;
  /** Games that kernels left to the reference engine, over all the variants. */
  handedOver: number;
  seconds: number;
}

export type SolveTask = { kind: "solve"; job: Job; effort: Effort; context: SolverContext };
export type PrepareTask = { kind: "prepare"; job: Job };
/** One round of a search, for some of its candidates. */
export interface TrialTask {
  kind: "trial";
  assignments: Pick<Assignment, "job" | "engine">[];
  /** The first is the search's aim. */
  figures: Figure[];
  key: Key;
  first: number;
  last: number;
}

/** What one round found of a candidate. */
export interface Trial {
  /** For each figure: its estimate, if it has one, and its standard error. */
  values: (number | null)[];
  errors: number[];
  /** The aim in each block of games; absent if it is no mean or ratio. */
  blocks?: number[];
}

export type Task = PlayTask | SolveTask | PrepareTask | TrialTask;

export interface Answers {
  play: PlayedRange;
  solve: Solution;
  prepare: Uint8Array;
  /** A string says why that candidate cannot be ranked. */
  trial: (Trial | string)[];
}

/** An error loses its class between threads, so a DicelabError travels as data. */
export type Reply<T> = { answer: T } | { failure: string; variant?: number };

// The pool: Piscina's threads on Node.js, or Web Workers in a browser.

export interface TaskOptions {
  /** The labels of the task's variants, for error messages. */
  labels?: readonly string[];
  /** Called with the progress of a solve or prepare task, from 0 to 1. */
  onProgress?: OnProgress;
}

/**
 * Each thread has a `TaskRunner` and runs one task at a time, in the order submitted. A pool never leaves a caller
 * waiting: an abort, a thread's death or `close` rejects every pending promise.
 */
export interface Pool {
  readonly threads: number;
  run<T extends Task>(task: T, asking?: TaskOptions): Promise<Answers[T["kind"]]>;
  close(): Promise<void>;
}

export type OpenPool = (threads: number, signal: AbortSignal) => Pool;

/** For pool implementations: unwraps a thread's reply into its answer, or rejects with a RunError. */
export function unwrapReply<T>(coming: Promise<Reply<T>>, { labels = [] }: TaskOptions): Promise<T> {
  const answer = coming.then((reply) => {
    if ("answer" in reply) return reply.answer;
    const label = labels[reply.variant ?? 0];
    throw new RunError(label === undefined ? reply.failure : `${label}, ${reply.failure}`);
  });
  // A task past the run's stopping point is never awaited, so its failure must not be an unhandled rejection.
  answer.catch(() => {});
  return answer;
}

// Running work on a pool, with status reports and cancellation.

/** What the work is doing now. `total` is undefined until a run with `precision` can estimate it. */
export interface Status {
  stage: "playing" | "solving" | "preparing" | "searching";
  done: number;
  total: number | undefined;
  /** With `precision`: the estimated number of games that one variant needs. */
  needed?: number;
  /** In a search: the round, from 1, and the best candidate so far. `done` and `total` then count the round's candidates. */
  round?: number;
  leader?: string;
}

export interface Work {
  openPool: OpenPool;
  threads: number;
  signal?: AbortSignal;
  /** Called about ten times a second. */
  onStatus?(status: Status): void;
}

/** Opens a pool, runs `task` on it and closes it. Meanwhile, reports `status` to `work.onStatus`. */
export async function onPool<T>(work: Work, status: () => Status, task: (pool: Pool) => Promise<T>): Promise<T> {
  work.signal?.throwIfAborted();
  // If `onStatus` throws, abort the work with that error instead of crashing the process.
  const failed = new AbortController();
  const pool = work.openPool(work.threads, AbortSignal.any([failed.signal, ...(work.signal ? [work.signal] : [])]));
  const ticker = setInterval(() => {
    try {
      work.onStatus?.(status());
    } catch (error) {
      failed.abort(error);
    }
  }, 100);
  try {
    const done = await task(pool);
    work.onStatus?.(status());
    return done;
  } finally {
    clearInterval(ticker);
    await pool.close();
  }
}
