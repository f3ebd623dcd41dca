import { setFlagsFromString } from "node:v8";
import {
  answerIn,
  type Answers,
  type Asking,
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
  /** How to fail each task in hand, and how to tell its progress. */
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

  get loaded(): Promise<unknown> {
    return this.#group.loaded;
  }

  run<T extends Task>(task: T, asking: Asking = {}): Promise<Answers[T["kind"]]> {
    const reply = new Promise<Reply<Answers[T["kind"]]>>((resolve, reject) => {
      if (this.#ended) return reject(this.#ended.reason);
      const share = asking.onProgress && new Float32Array(new SharedArrayBuffer(4));
      this.#waiting.set(reject, () => asking.onProgress?.(share?.[0] ?? 0));
      this.#group.post<Answers[T["kind"]]>(task, share, (own) => {
        this.#waiting.delete(reject);
        resolve(own);
      });
    });
    return answerIn(reply, asking);
  }

  async close(): Promise<void> {
    clearInterval(this.#ticker);
    this.#signal?.removeEventListener("abort", this.#onAbort);
    this.#end(new RunError("the worker pool is closed"));
    await this.#group.dismiss(this.#linger);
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

/**
 * Node.js 20 optimises a function once 66 kB of its bytecode have run. For a sweep's many small jobs, and for charts,
 * the compiling then costs as much as the work. Later versions lack the flag.
 */
const OPTIMISE_LATER = ["--interrupt-budget=400000"];
/** These about halve what the compiling costs. The code is slower for it, which only long jobs notice. */
const OPTIMISE_LESS = ["--no-turbo-inlining", "--no-turbo-loop-peeling", "--wasm-tiering-budget=50000000"];

/** For a command, which has the process to itself, and needs the threads' memory back before it draws its charts. */
function commandPool(v8Flags: readonly string[]): OpenPool {
  return (threads, signal) => {
    const pool = new PiscinaPool(threads, signal, false);
    // No sooner: any V8 flag voids Node's cache of its own code, which each new thread loads.
    void pool.loaded.then(() => {
      if (process.versions.node.startsWith("20.")) setFlagsFromString(v8Flags.join(" "));
    });
    return pool;
  };
}

export const openPool: OpenPool = commandPool(OPTIMISE_LATER);
export const openPoolForSmallJobs: OpenPool = commandPool([...OPTIMISE_LATER, ...OPTIMISE_LESS]);

/** For a program, which may ask again at once. */
export const openLingeringPool: OpenPool = (threads, signal) => new PiscinaPool(threads, signal, true);
