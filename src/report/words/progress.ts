// Words the progress, rate and time left of some work, for the progress bars of the terminal and the lab.

import type { Status } from "../../engine/schedule/pool.ts";
import { duration, percent, roughly } from "../../lib/base/numbers.ts";

const DOING = { playing: "Playing", solving: "Solving", preparing: "Finding optimal play", searching: "Searching" };
/** No rate is shown before this time, since start-up and the first, unoptimised games would distort it. */
const SETTLED_SECONDS = 0.3;

export interface ProgressText {
  doing: string;
  share: number;
  text: string;
  /** In seconds: since this stage began, and until it should end. */
  elapsed: number;
  left: number | undefined;
  leader: string | undefined;
}

export class ProgressMeter {
  #since: { stage: string; at: number; done: number } | undefined;

  progressText({ stage, done, total, round, leader }: Status, now = performance.now() / 1000): ProgressText {
    if (this.#since?.stage !== `${stage} ${round}` || done === 0)
      this.#since = { stage: `${stage} ${round}`, at: now, done };
    const elapsed = now - this.#since.at;
    const rate = elapsed < SETTLED_SECONDS ? 0 : (done - this.#since.done) / elapsed;
    const left = rate > 0 && total !== undefined ? (total - done) / rate : undefined;
    const share = total ? done / total : 0;
    const parts = [
      round ? `${percent(share, 0)} of round ${round}` : percent(share, 0),
      stage === "playing" && rate > 0 && `${roughly(rate, 3)} games/s`,
      left !== undefined && `${duration(left)} left`,
      leader && `leader: ${leader}`,
    ];
    return { doing: DOING[stage], share, text: parts.filter(Boolean).join(" · "), elapsed, left, leader };
  }
}
