// The scheduler's `Pool`, on Web Workers. Not every browser lets a worker start another, so the page starts them all,
// and gives the run a message port to each.

import {
  unwrapReply,
  type Answers,
  type TaskOptions,
  type Pool,
  type Reply,
  type Task,
} from "../../../engine/schedule/pool.ts";
import { TaskRunner } from "../../../engine/schedule/task-runner.ts";
import { RunError } from "../../../lib/base/errors.ts";

/** The most tasks sent to a thread at once. A queued task keeps it busy while an interim result is being built. */
const MOST_PENDING = 2;
const PROGRESS_MS = 100;

/** A number reports progress, as the share of the task that is done. */
type Message = Reply<unknown> | number;

interface PendingTask {
  task: Task;
  asking: TaskOptions;
  resolve(reply: Reply<unknown>): void;
  reject(reason: unknown): void;
}

/** The worker's side of the pool: runs each task that arrives on the port. */
export function serveTasks(port: MessagePort): void {
  const runner = new TaskRunner();
  let lastReported = 0;
  const report = (share: number): void => {
    if (performance.now() - lastReported < PROGRESS_MS) return;
    lastReported = performance.now();
    port.postMessage(share);
  };
  port.onmessage = ({ data }: MessageEvent<Task>) => port.postMessage(runner.reply(data, report));
}

export class PortPool implements Pool {
  readonly threads: number;
  readonly #workers: { port: MessagePort; pending: PendingTask[] }[];
  readonly #queue: PendingTask[] = [];
  #ended: { reason: unknown } | undefined;

  constructor(ports: readonly MessagePort[], signal: AbortSignal) {
    this.threads = ports.length;
    this.#workers = ports.map((port) => ({ port, pending: [] }));
    for (const { port, pending } of this.#workers) {
      port.onmessage = ({ data }: MessageEvent<Message>) => {
        if (typeof data === "number") return pending[0]?.asking.onProgress?.(data);
        pending.shift()?.resolve(data);
        this.#handOut();
      };
    }
    signal.addEventListener("abort", () => this.#end(signal.reason));
  }

  run<T extends Task>(task: T, asking: TaskOptions = {}): Promise<Answers[T["kind"]]> {
    const reply = new Promise<Reply<unknown>>((resolve, reject) => {
      if (this.#ended) return reject(this.#ended.reason);
      this.#queue.push({ task, asking, resolve, reject });
      this.#handOut();
    });
    return unwrapReply(reply, asking) as Promise<Answers[T["kind"]]>;
  }

  async close(): Promise<void> {
    this.#end(new RunError("the worker pool is closed"));
  }

  #handOut(): void {
    while (this.#queue.length > 0) {
      // Queue a task only behind "play" tasks, since a solver may take any time.
      const [worker] = this.#workers
        .filter(({ pending }) => pending.length < MOST_PENDING && pending.every(({ task }) => task.kind === "play"))
        .sort((a, b) => a.pending.length - b.pending.length);
      if (!worker) return;
      const [next] = this.#queue.splice(0, 1);
      worker.pending.push(next);
      worker.port.postMessage(next.task);
    }
  }

  #end(reason: unknown): void {
    this.#ended ??= { reason };
    for (const waiting of [this.#queue, ...this.#workers.map(({ pending }) => pending)]) {
      for (const next of waiting.splice(0)) next.reject(this.#ended.reason);
    }
  }
}
