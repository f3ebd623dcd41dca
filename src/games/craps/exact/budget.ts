// How much solving is allowed. It is counted in steps, never in seconds, so that every machine decides alike.
import type { OnProgress } from "../../../engine/contract/worker.ts";

/** In steps. One step passes a chance along one move, which takes a few nanoseconds. */
export const COSTS = { lookUp: 40, rules: 1500 };

export interface Allowance {
  /** After this many steps, the work is given up unless it has come far enough to end within `steps`. */
  trial: number;
  steps: number;
  /** For what has to be kept in memory. */
  bytes: number;
}

export class TooLarge extends Error {}

export class Budget {
  #allowance: Allowance;
  #progress: OnProgress | undefined;
  #steps = 0;
  #bytes = 0;
  /** The share of the work that is done. */
  #done = 0;

  constructor(allowance: Allowance) {
    this.#allowance = allowance;
  }

  /** Starts on new work. What is in memory stays there. */
  renew(allowance: Allowance, progress: OnProgress): void {
    this.#allowance = allowance;
    this.#progress = progress;
    this.#steps = 0;
    this.#done = 0;
  }

  spend(steps: number, bytes = 0): void {
    const most = this.#allowance;
    this.#steps += steps;
    this.#bytes += bytes;
    // Money spreads as a session goes on, so the early part of the work has to be the cheaper.
    const due = (most.steps * this.#done * (1 + this.#done)) / 2;
    if (this.#bytes > most.bytes || this.#steps > Math.max(most.trial, due)) throw new TooLarge();
  }

  reach(share: number): void {
    this.#done = Math.max(this.#done, Math.min(1, share));
    this.#progress?.(this.#done);
  }
}
