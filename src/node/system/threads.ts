import { createRequire } from "node:module";
import { Piscina } from "piscina";
import { RunError } from "../../core/base/errors.ts";
import { messageOf } from "../../core/base/failures.ts";
import { type Asking, answerIn, type OpenPool, type Pool } from "../../core/schedule/pool.ts";
import type { Answers, Reply, Task } from "../../core/schedule/tasks.ts";

const PROGRESS_MS = 100;

/** What a thread is posted. It writes how far it has come, from 0 to 1, in `share`. */
export interface Envelope {
  task: Task;
  share: Float32Array | undefined;
}

class PiscinaPool implements Pool {
  readonly threads: number;
  readonly #piscina: Piscina;
  readonly #signal: AbortSignal | undefined;
  /** How to fail each task in hand, and how to tell its progress. */
  readonly #waiting = new Map<(reason: unknown) => void, () => void>();
  readonly #ticker = setInterval(() => {
    for (const tell of this.#waiting.values()) tell();
  }, PROGRESS_MS).unref();
  /** Settles once every thread has loaded its code, or one has died. */
  readonly #loaded: Promise<unknown>;
  #ended: { reason: unknown } | undefined;
  readonly #onAbort = (): void => this.#end(this.#signal?.reason);

  constructor(threads: number, signal?: AbortSignal) {
    this.threads = threads;
    this.#signal = signal;
    this.#piscina = new Piscina({
      filename: createRequire(import.meta.url).resolve("#worker"),
      minThreads: threads,
      maxThreads: threads,
      recordTiming: false,
      // Engines are large but seldom made. A small nursery has the old ones collected sooner.
      resourceLimits: { maxYoungGenerationSizeMb: 12 },
      // A worker cannot start with the flags that describe how the main script was given.
      execArgv: process.execArgv.some((flag) => /^(-e|-p|--eval|--print|--input-type)/.test(flag)) ? [] : undefined,
    });
    this.#piscina.on("error", (error) => this.#died(error));
    this.#loaded = new Promise((resolve) => {
      let loading = threads;
      this.#piscina.on("message", () => --loading === 0 && resolve(undefined)).on("workerDestroy", resolve);
    });
    signal?.addEventListener("abort", this.#onAbort);
    if (signal?.aborted) this.#onAbort();
  }

  run<T extends Task>(task: T, asking: Asking = {}): Promise<Answers[T["kind"]]> {
    const reply = new Promise<Reply<Answers[T["kind"]]>>((resolve, reject) => {
      if (this.#ended) return reject(this.#ended.reason);
      const envelope: Envelope = { task, share: asking.onProgress && new Float32Array(new SharedArrayBuffer(4)) };
      this.#waiting.set(reject, () => asking.onProgress?.(envelope.share?.[0] ?? 0));
      this.#piscina.run(envelope).then(
        (own: Reply<Answers[T["kind"]]>) => {
          this.#waiting.delete(reject);
          resolve(own);
        },
        (error) => this.#died(error),
      );
    });
    const answer = reply.then((own) => answerIn(own, asking));
    // A task past the stopping point may fail with no one listening, and that is no fault.
    answer.catch(() => {});
    return answer;
  }

  async close(): Promise<void> {
    clearInterval(this.#ticker);
    this.#signal?.removeEventListener("abort", this.#onAbort);
    this.#end(new RunError("the worker pool is closed"));
    // Node.js 20 aborts the whole process if a thread is stopped while it loads a module.
    const awake = setInterval(() => {}, PROGRESS_MS);
    await this.#loaded;
    clearInterval(awake);
    await this.#piscina.destroy();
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

export const openPool: OpenPool = (threads, signal) => new PiscinaPool(threads, signal);
