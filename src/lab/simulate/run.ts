// The page's side of one run: its workers, and how often it looks at the result so far.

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
/** The pause after an interim result is so many times as long as it took to make and to draw. */
const REST = 5;
const LEAST_KEPT_MS = 4000;

/** Where there are cores to spare, one is left to the page. */
function threadCount(): number {
  const cores = navigator.hardwareConcurrency || 1;
  return Math.min(MOST_THREADS, cores > 2 ? cores - 1 : cores);
}

interface Listener {
  onStatus(this: void, status: Status): void;
  /** It settles once the result is drawn. */
  onInterim(shown: ShownResult): Promise<void>;
}

export class LabRun {
  readonly url: UrlState;
  readonly spareSeed = freshSeed();
  /** Its id in the store, once it is there. */
  keptAs: string | undefined;
  readonly #earlier: RunRequest["earlier"];
  readonly #keeper: Keeper;
  readonly #began = performance.now();
  readonly #leader = startWorker<SimulateCalls>("simulate");
  readonly #threads: WorkerClient<SimulateCalls>[];
  #giveUp = (): void => {};
  /** An errand to a worker that is gone would never settle. */
  readonly #discarded = new Promise<undefined>((resolve) => {
    this.#giveUp = () => resolve(undefined);
  });

  /** A run that the browser keeps is shown as it stands, unless it `goesOn`. */
  constructor(url: UrlState, goesOn: boolean) {
    const progress = progressAt(url);
    this.url = url;
    this.#earlier = progress && { progress, goesOn };
    this.#keeper = new Keeper(progress && url.kept);
    this.keptAs = progress && url.kept;
    this.#threads = times(url.dice === undefined ? threadCount() : 0, () => startWorker("simulate"));
  }

  /** For the charts and files of its result. */
  get calls(): Remote<SimulateCalls> {
    return this.#leader.calls;
  }

  /** Undefined if it was stopped with nothing to show. */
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
      ...[this.#leader, ...this.#threads].map(({ died }) => died),
      this.#discarded,
    ]).finally(() => this.#dismissThreads());
    const over = ended.then(() => "over" as const);
    const pause = (ms: number): Promise<unknown> => Promise.race([over, new Promise((done) => setTimeout(done, ms))]);
    for (let ms = LEAST_PAUSE_MS; (await pause(ms)) !== "over"; ) {
      const began = performance.now();
      const shown = await Promise.race([over, this.calls.interim()]);
      if (shown && shown !== "over") {
        await this.#keep(shown);
        await Promise.race([over, listener.onInterim(shown)]);
      }
      ms = Math.max(LEAST_PAUSE_MS, REST * (performance.now() - began));
    }
    const shown = await ended;
    if (shown) await this.#keep(shown);
    return shown;
  }

  spec(name: string, width: number, variant?: number): Promise<Spec | undefined> {
    return Promise.race([this.#discarded, this.calls.spec(name, width, variant)]);
  }

  /** Keeps the result so far. A log is played in one go, and has none. */
  stop(): void {
    if (this.#threads.length === 0) return this.discard();
    void this.calls.stop();
    this.#dismissThreads();
  }

  discard(): void {
    this.#giveUp();
    this.#dismissThreads();
    this.#leader.stop();
  }

  /** A short run is played again as quickly as it could be looked up, unless it was stopped on purpose. */
  async #keep({ seed, name, description, ending }: ShownResult): Promise<void> {
    const isLong = performance.now() - this.#began > LEAST_KEPT_MS;
    if (this.#earlier?.goesOn === false || !(isLong || ending?.isStopped || this.keptAs)) return;
    const progress = await Promise.race([this.#discarded, this.calls.progress()]);
    if (!progress) return;
    const url = seed === this.spareSeed ? { ...this.url, seed } : this.url;
    this.#keeper.keep(entryOfRun(url, description ?? name, progress));
    this.keptAs = this.#keeper.id;
  }

  #dismissThreads(): void {
    for (const { stop } of this.#threads) stop();
  }
}
