// Piscina's threads. Starting them takes far longer than a small question, so idle ones may wait a moment for the next.
import { Piscina } from "piscina";
import type { Reply, Task } from "../../engine/schedule/pool.ts";
import { threadEntry } from "./files.ts";

/** Idle threads hold their engines' memory, so they do not wait long. They never keep the process alive. */
const IDLE_MS = 1000;

/** What a thread is posted. */
export interface Envelope {
  task: Task;
  /** Tells one piece of work from the next, on threads that serve both. */
  runId: number;
  /** The thread writes here how far it has come, from 0 to 1. */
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
  #inHand = 0;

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
      // Engines are large but seldom made. A small nursery has the old ones collected sooner.
      resourceLimits: { maxYoungGenerationSizeMb: 12 },
    });
    this.#piscina.on("error", (error) => this.#lose(error));
    this.#loaded = new Promise((resolve) => {
      let loading = threads;
      this.#piscina.on("message", () => --loading === 0 && resolve(undefined)).on("workerDestroy", resolve);
    });
  }

  /** If the thread dies, `onDeath` hears of it instead of `onReply`. */
  post<T>(task: Task, share: Envelope["share"], onReply: (reply: Reply<T>) => void): void {
    this.#inHand++;
    this.#piscina.run({ task, runId: this.#runId, share } satisfies Envelope).then(
      (reply: Reply<T>) => {
        this.#inHand--;
        onReply(reply);
      },
      (error) => this.#lose(error),
    );
  }

  /** Only idle threads can linger. Those still at work are stopped, since no one waits for them any more. */
  async dismiss(linger: boolean): Promise<void> {
    // Node.js 20 aborts the whole process if a thread is stopped while it loads a module.
    const awake = setInterval(() => {}, IDLE_MS);
    await this.#loaded;
    clearInterval(awake);
    this.#onDeath = () => {};
    if (!linger || this.#inHand > 0 || this.#hasLostOne) return this.stop();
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
