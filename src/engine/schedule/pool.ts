// The threads that the core is handed: Piscina's on Node.js, or Web Workers in a browser.
import { RunError } from "../../lib/base/errors.ts";
import type { Progress } from "../contract/worker.ts";
import type { Answers, Reply, Task } from "./tasks.ts";

export interface Asking {
  /** These name the task's variants in the message of a failure. */
  labels?: readonly string[];
  /** Hears how far a solution or a preparation has come. */
  onProgress?: Progress;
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
