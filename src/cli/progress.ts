// Shows the progress of a run or a solution on standard error.

import { SingleBar } from "cli-progress";
import type { Status } from "../engine/schedule/pool.ts";
import { duration, roughly } from "../lib/base/numbers.ts";
import { ProgressMeter } from "../report/words/progress.ts";
import { note } from "./output.ts";

/** Draws a bar on a terminal. Terminal or not, a run with `precision` gets one forecast of its duration. */
export class ProgressDisplay {
  readonly #bar: SingleBar | undefined;
  readonly #cap: number | undefined;
  readonly #quiet: boolean;
  readonly #pace = new ProgressMeter();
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

  update(status: Status): void {
    const { doing, share, text, elapsed, left } = this.#pace.progressText(status);
    const { needed } = status;
    if (needed !== undefined && left !== undefined && left > 1 && elapsed > 1) this.#tellForecast(needed, left);

    const payload = { doing, text };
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
