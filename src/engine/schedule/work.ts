// What a run or a solution is handed: threads, a way to be stopped, and a listener.
import type { OpenPool, Pool } from "./pool.ts";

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
