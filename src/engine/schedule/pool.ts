// The threads that the engine is handed, the tasks that it sends them, and how a piece of work is watched and stopped.

import { RunError } from "../../lib/base/errors.ts";
import type { Key } from "../../lib/dice/stream.ts";
import type { Tally } from "../../lib/tally/tally.ts";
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
export type Task = PlayTask | SolveTask | PrepareTask;

export interface Answers {
  play: PlayedRange;
  solve: Solution;
  prepare: Uint8Array;
}

/** An error loses its class between threads, so an explained failure travels as data. */
export type Reply<T> = { answer: T } | { failure: string; variant?: number };

// The threads that the core is handed: Piscina's on Node.js, or Web Workers in a browser.

export interface Asking {
  /** These name the task's variants in the message of a failure. */
  labels?: readonly string[];
  /** Hears how far a solution or a preparation has come. */
  onProgress?: OnProgress;
}

/**
 * Each thread has a `TaskRunner`, and gives it one task at a time, in the order in which they were asked for.
 * A pool never leaves a caller waiting: an abort, a thread's death or `close` rejects every wait.
 */
export interface Pool {
  readonly threads: number;
  run<T extends Task>(task: T, asking?: Asking): Promise<Answers[T["kind"]]>;
  close(): Promise<void>;
}

export type OpenPool = (threads: number, signal: AbortSignal) => Pool;

/** For a pool: what a thread's reply comes to. */
export function answerIn<T>(coming: Promise<Reply<T>>, { labels = [] }: Asking): Promise<T> {
  const answer = coming.then((reply) => {
    if ("answer" in reply) return reply.answer;
    const label = labels[reply.variant ?? 0];
    throw new RunError(label === undefined ? reply.failure : `${label}, ${reply.failure}`);
  });
  // A task past the stopping point may fail with no one listening, and that is no fault.
  answer.catch(() => {});
  return answer;
}

// What a run or a solution is handed: threads, a way to be stopped, and a listener.

/** What the work is doing now. `total` is undefined while `precision` has nothing to go by. */
export interface Status {
  stage: "playing" | "solving" | "preparing";
  done: number;
  total: number | undefined;
  /** With `precision`: the games that one variant looks like needing. */
  needed?: number;
}

export interface Work {
  openPool: OpenPool;
  threads: number;
  signal?: AbortSignal;
  /** Called about ten times a second. */
  onStatus?(status: Status): void;
}

/** Runs `work` on a pool of its own, and reports `status` meanwhile. */
export async function onPool(work: Work, status: () => Status, task: (pool: Pool) => Promise<void>): Promise<void> {
  work.signal?.throwIfAborted();
  // A listener that throws ends the work with its error, not the process.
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
    await task(pool);
    work.onStatus?.(status());
  } finally {
    clearInterval(ticker);
    await pool.close();
  }
}
