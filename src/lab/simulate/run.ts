// The main thread's side of one run: starts its workers, polls for interim results, and stores its progress.

import { proxy, type Remote, transfer } from "comlink";
import type { UrlState } from "../../app/url-state.ts";
import type { Status } from "../../engine/schedule/pool.ts";
import { times } from "../../lib/base/lists.ts";
import { freshSeed } from "../../lib/dice/seed.ts";
import type { Spec } from "../../report/charts/marks.ts";
import { Keeper } from "../base/store.ts";
import { startWorker, type WorkerClient } from "../base/workers.ts";
import type { SimulateCalls } from "./calls.ts";
import { entryOfRun, progressAt } from "./kept.ts";
import type { RunRequest } from "./work/controller.ts";
import type { ShownResult } from "./work/presentation.ts";

const MOST_THREADS = 16;
const LEAST_PAUSE_MS = 500;
/** The pause after an interim result, as a multiple of the time taken to compute and draw it. */
const PAUSE_FACTOR = 5;
const LEAST_KEPT_MS = 4000;

/** With more than two cores, one is left for the main thread. */
function threadCount(): number {
  const cores = navigator.hardwareConcurrency || 1;
  return Math.min(MOST_THREADS, cores > 2 ? cores - 1 : cores);
}

interface Listener {
  onStatus(this: void, status: Status): void;
  /** Resolves once the result is drawn. */
  onInterim(shown: ShownResult): Promise<void>;
}

export class LabRun {
  readonly url: UrlState;
  readonly spareSeed = freshSeed();
  /** The run's id in the store, once it has been stored. */
  keptAs: string | undefined;
  readonly #earlier: RunRequest["earlier"];
  readonly #keeper: Keeper;
  readonly #began = performance.now();
  readonly #coordinator = startWorker<SimulateCalls>("simulate");
  readonly #threads: WorkerClient<SimulateCalls>[];
  #giveUp = (): void => {};
  /** Resolves when the run is discarded. Calls race against it, since a call to a stopped worker never settles. */
  readonly #discarded = new Promise<undefined>((resolve) => {
    this.#giveUp = () => resolve(undefined);
  });

  /** A stored run is resumed if `goesOn`, and otherwise only shown. */
  constructor(url: UrlState, goesOn: boolean) {
    const progress = progressAt(url);
    this.url = url;
    this.#earlier = progress && { progress, goesOn };
    this.#keeper = new Keeper(progress && url.kept);
    this.keptAs = progress && url.kept;
    this.#threads = times(url.dice === undefined ? threadCount() : 0, () => startWorker("simulate"));
  }

  /** The calls of the worker that holds the result, for its charts and files. */
  get calls(): Remote<SimulateCalls> {
    return this.#coordinator.calls;
  }

  /** Resolves to undefined if the run was stopped with nothing to show. */
  async run(listener: Listener): Promise<ShownResult | undefined> {
    const ports = this.#threads.map(({ calls }) => {
      const { port1, port2 } = new MessageChannel();
      void calls.serveTasks(transfer(port1, [port1]));
      return port2;
    });
    const ended = Promise.race([
      this.calls.answer(
        { url: this.url, spareSeed: this.spareSeed, earlier: this.#earlier },
        transfer(ports, ports),
        proxy(listener.onStatus),
      ),
      ...[this.#coordinator, ...this.#threads].map(({ died }) => died),
      this.#discarded,
    ]).finally(() => this.#stopThreads());
    const over = ended.then(() => "over" as const);
    const pause = (ms: number): Promise<unknown> => Promise.race([over, new Promise((done) => setTimeout(done, ms))]);
    for (let ms = LEAST_PAUSE_MS; (await pause(ms)) !== "over"; ) {
      const began = performance.now();
      const shown = await Promise.race([over, this.calls.interim()]);
      if (shown && shown !== "over") {
        await this.#keep(shown);
        await Promise.race([over, listener.onInterim(shown)]);
      }
      ms = Math.max(LEAST_PAUSE_MS, PAUSE_FACTOR * (performance.now() - began));
    }
    const shown = await ended;
    if (shown) await this.#keep(shown);
    return shown;
  }

  spec(name: string, width: number, variant?: number): Promise<Spec | undefined> {
    return Promise.race([this.#discarded, this.calls.spec(name, width, variant)]);
  }

  /** Stops, and keeps the result so far. A run over a log has no partial result, so it is discarded. */
  stop(): void {
    if (this.#threads.length === 0) return this.discard();
    void this.calls.stop();
    this.#stopThreads();
  }

  discard(): void {
    this.#giveUp();
    this.#stopThreads();
    this.#coordinator.stop();
  }

  /** Stores the run's progress. A short run is quick to repeat, so it is stored only if the user stopped it. */
  async #keep({ seed, name, description, ending }: ShownResult): Promise<void> {
    const isLong = performance.now() - this.#began > LEAST_KEPT_MS;
    if (this.#earlier?.goesOn === false || !(isLong || ending?.isStopped || this.keptAs)) return;
    const progress = await Promise.race([this.#discarded, this.calls.progress()]);
    if (!progress) return;
    const url = seed === this.spareSeed ? { ...this.url, seed } : this.url;
    this.#keeper.keep(entryOfRun(url, description ?? name, progress));
    this.keptAs = this.#keeper.id;
  }

  #stopThreads(): void {
    for (const { stop } of this.#threads) stop();
  }
}
