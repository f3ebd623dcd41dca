// The scheduler's `Pool` for Node.js: runs tasks on a thread group, with progress and cancellation.

import {
  unwrapReply,
  type Answers,
  type TaskOptions,
  type OpenPool,
  type Pool,
  type Reply,
  type Task,
} from "../../engine/schedule/pool.ts";
import { messageOf, RunError } from "../../lib/base/errors.ts";
import { ThreadGroup } from "./thread-group.ts";

const PROGRESS_MS = 100;

class PiscinaPool implements Pool {
  readonly threads: number;
  readonly #group: ThreadGroup;
  readonly #linger: boolean;
  readonly #signal: AbortSignal | undefined;
  /** Maps each pending task's `reject` to the function that reports its progress. */
  readonly #waiting = new Map<(reason: unknown) => void, () => void>();
  readonly #ticker = setInterval(() => {
    for (const tell of this.#waiting.values()) tell();
  }, PROGRESS_MS).unref();
  #ended: { reason: unknown } | undefined;
  readonly #onAbort = (): void => this.#end(this.#signal?.reason);

  constructor(threads: number, signal: AbortSignal | undefined, linger: boolean) {
    this.#linger = linger;
    this.threads = threads;
    this.#signal = signal;
    this.#group = ThreadGroup.take(threads, (error) => this.#died(error));
    signal?.addEventListener("abort", this.#onAbort);
    if (signal?.aborted) this.#onAbort();
  }

  run<T extends Task>(task: T, asking: TaskOptions = {}): Promise<Answers[T["kind"]]> {
    const reply = new Promise<Reply<Answers[T["kind"]]>>((resolve, reject) => {
      if (this.#ended) return reject(this.#ended.reason);
      const share = asking.onProgress && new Float32Array(new SharedArrayBuffer(4));
      this.#waiting.set(reject, () => asking.onProgress?.(share?.[0] ?? 0));
      this.#group.post<Answers[T["kind"]]>(task, share, (own) => {
        this.#waiting.delete(reject);
        resolve(own);
      });
    });
    return unwrapReply(reply, asking);
  }

  async close(): Promise<void> {
    clearInterval(this.#ticker);
    this.#signal?.removeEventListener("abort", this.#onAbort);
    this.#end(new RunError("the worker pool is closed"));
    await this.#group.release(this.#linger);
  }

  #died(error: unknown): void {
    this.#end(new RunError(`a worker thread died (${messageOf(error)}), so the run was stopped without a report`));
  }

  #end(reason: unknown): void {
    this.#ended ??= { reason };
    for (const reject of this.#waiting.keys()) reject(this.#ended.reason);
    this.#waiting.clear();
  }
}

/** Stops its threads on closing. A command needs their memory back before it draws its charts. */
export const openPool: OpenPool = (threads, signal) => new PiscinaPool(threads, signal, false);
/** Keeps its threads briefly after closing, since a library caller may start another run at once. */
export const openLingeringPool: OpenPool = (threads, signal) => new PiscinaPool(threads, signal, true);
