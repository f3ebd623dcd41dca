import { SingleBar } from "cli-progress";
import { duration, percent, roughly } from "../core/base/numbers.ts";
import type { Status } from "../core/run/work.ts";
import { note } from "./output.ts";

const DOING = { playing: "Playing", solving: "Solving", preparing: "Finding optimal play" };
/** Start-up and the first, unoptimised games would spoil a rate taken any sooner. */
const SETTLED_SECONDS = 0.3;

/** The bar on a terminal. Anywhere, a run with `precision` is told once how long it will take. */
export class ProgressDisplay {
  readonly #bar: SingleBar | undefined;
  readonly #cap: number | undefined;
  readonly #quiet: boolean;
  #since: { stage: string; at: number; done: number } | undefined;
  #showing = false;
  #forecast = false;

  constructor(quiet = false, cap?: number) {
    this.#quiet = quiet;
    this.#cap = cap;
    const options = {
      format: "{doing} {bar} {text}",
      barsize: 20,
      barCompleteChar: "█",
      barIncompleteChar: "░",
      clearOnComplete: true,
      linewrap: true,
    };
    this.#bar = !quiet && process.stderr.isTTY ? new SingleBar(options) : undefined;
  }

  update({ stage, done, total, needed }: Status): void {
    const now = performance.now() / 1000;
    if (this.#since?.stage !== stage || done === 0) this.#since = { stage, at: now, done };
    const elapsed = now - this.#since.at;
    const rate = elapsed < SETTLED_SECONDS ? 0 : (done - this.#since.done) / elapsed;
    const left = rate > 0 && total !== undefined ? (total - done) / rate : undefined;
    if (needed !== undefined && left !== undefined && left > 1 && elapsed > 1) this.#tellForecast(needed, left);

    const share = total ? done / total : 0;
    const parts = [
      percent(share, 0),
      stage === "playing" && rate > 0 && `${roughly(rate, 3)} games/s`,
      left !== undefined && `${duration(left)} left`,
    ];
    const payload = { doing: DOING[stage], text: parts.filter(Boolean).join(" · ") };
    if (this.#showing) this.#bar?.update(share, payload);
    else this.#bar?.start(1, share, payload);
    this.#showing = true;
  }

  notice(text: string): void {
    this.stop();
    note(text);
  }

  stop(): void {
    if (this.#showing) this.#bar?.stop();
    this.#showing = false;
  }

  #tellForecast(needed: number, secondsLeft: number): void {
    if (this.#forecast || this.#quiet) return;
    this.#forecast = true;
    const capped =
      this.#cap !== undefined && needed > this.#cap ? `, but the cap of ${roughly(this.#cap, 3)} will come first` : "";
    this.notice(
      `this precision needs about ${roughly(needed)} games${capped}; expect about ${duration(secondsLeft)} more`,
    );
  }
}
