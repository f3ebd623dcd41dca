import { createRequire } from "node:module";
import { Piscina } from "piscina";
import { RunError } from "../base/errors.ts";
import { messageOf } from "../base/failures.ts";
import type { Answers, Reply, Task } from "./tasks.ts";

/** Worker threads that never leave a caller waiting: a death or an abort ends every wait. */
export class Pool {
  readonly threads: number;
  readonly #piscina: Piscina;
  readonly #signal: AbortSignal | undefined;
  readonly #waiting = new Set<(reason: unknown) => void>();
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
    signal?.addEventListener("abort", this.#onAbort);
    if (signal?.aborted) this.#onAbort();
  }

  /** `labels` name the task's variants in the message of a failure. */
  run<T extends Task>(task: T, labels: readonly string[] = []): Promise<Answers[T["kind"]]> {
    const answer = new Promise<Answers[T["kind"]]>((resolve, reject) => {
      if (this.#ended) return reject(this.#ended.reason);
      this.#waiting.add(reject);
      this.#piscina.run(task).then(
        (reply: Reply<Answers[T["kind"]]>) => {
          this.#waiting.delete(reject);
          if ("answer" in reply) return resolve(reply.answer);
          const label = labels[reply.player ?? 0];
          reject(new RunError(label === undefined ? reply.failure : `${label}, ${reply.failure}`));
        },
        (error) => this.#died(error),
      );
    });
    // A task past the stopping point may fail with no one listening, and that is no fault.
    answer.catch(() => {});
    return answer;
  }

  async close(): Promise<void> {
    this.#signal?.removeEventListener("abort", this.#onAbort);
    this.#end(new RunError("the worker pool is closed"));
    await this.#piscina.destroy();
  }

  #died(error: unknown): void {
    this.#end(new RunError(`a worker thread died (${messageOf(error)}), so the run was stopped without a report`));
  }

  #end(reason: unknown): void {
    this.#ended ??= { reason };
    for (const reject of this.#waiting) reject(this.#ended.reason);
    this.#waiting.clear();
  }
}
