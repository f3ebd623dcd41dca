// A group of Piscina worker threads. Starting threads takes far longer than a small run, so an idle group can be kept
// briefly for reuse.

import { Piscina } from "piscina";
import type { Reply, Task } from "../../engine/schedule/pool.ts";
import { threadEntry } from "./files.ts";

/** How long an idle group is kept: not long, as it holds its engines' memory. It never keeps the process alive. */
const IDLE_MS = 1000;

/** The message posted to a worker thread. */
export interface WorkerMessage {
  task: Task;
  /** Changes when the group is reused, so that a thread knows that a new run has begun. */
  runId: number;
  /** Shared memory in which the thread writes its progress, from 0 to 1. */
  share: Float32Array | undefined;
}

let idle: { group: ThreadGroup; timer: NodeJS.Timeout } | undefined;

function takeIdle(): ThreadGroup | undefined {
  const { group, timer } = idle ?? {};
  clearTimeout(timer);
  idle = undefined;
  return group;
}

export class ThreadGroup {
  readonly #threads: number;
  readonly #piscina: Piscina;
  /** Settles once every thread has loaded its code, or one has died. */
  readonly #loaded: Promise<unknown>;
  #onDeath: (error: unknown) => void = () => {};
  #hasLostOne = false;
  #runId = 0;
  #pending = 0;

  static take(threads: number, onDeath: (error: unknown) => void): ThreadGroup {
    const waiting = takeIdle();
    const fits = waiting !== undefined && waiting.#threads === threads && !waiting.#hasLostOne;
    if (!fits) void waiting?.stop();
    const group = fits ? waiting : new ThreadGroup(threads);
    group.#onDeath = onDeath;
    group.#runId++;
    return group;
  }

  private constructor(threads: number) {
    this.#threads = threads;
    this.#piscina = new Piscina({
      ...threadEntry("#worker"),
      minThreads: threads,
      maxThreads: threads,
      recordTiming: false,
      // Engines are large but seldom made. A small young generation gets discarded ones garbage-collected sooner.
      resourceLimits: { maxYoungGenerationSizeMb: 12 },
    });
    this.#piscina.on("error", (error) => this.#lose(error));
    this.#loaded = new Promise((resolve) => {
      let loading = threads;
      this.#piscina.on("message", () => --loading === 0 && resolve(undefined)).on("workerDestroy", resolve);
    });
  }

  /** If the thread dies, `onDeath` is called instead of `onReply`. */
  post<T>(task: Task, share: WorkerMessage["share"], onReply: (reply: Reply<T>) => void): void {
    this.#pending++;
    this.#piscina.run({ task, runId: this.#runId, share } satisfies WorkerMessage).then(
      (reply: Reply<T>) => {
        this.#pending--;
        onReply(reply);
      },
      (error) => this.#lose(error),
    );
  }

  /** With `linger`, an idle group is kept for reuse. Busy threads are stopped, since nothing awaits their replies. */
  async release(linger: boolean): Promise<void> {
    // Node.js 20 aborts the whole process if a thread is stopped while it loads a module.
    const keepAlive = setInterval(() => {}, IDLE_MS);
    await this.#loaded;
    clearInterval(keepAlive);
    this.#onDeath = () => {};
    if (!linger || this.#pending > 0 || this.#hasLostOne) return this.stop();
    void takeIdle()?.stop();
    idle = { group: this, timer: setTimeout(() => void takeIdle()?.stop(), IDLE_MS).unref() };
  }

  stop(): Promise<void> {
    return this.#piscina.destroy();
  }

  #lose(error: unknown): void {
    this.#hasLostOne = true;
    this.#onDeath(error);
  }
}
