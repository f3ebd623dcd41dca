// Limits the work and memory that distribution.ts may use. Work is counted in steps, never in seconds, so that every
// machine gives up at the same place.

import type { OnProgress } from "../../../engine/contract/worker.ts";

/** Costs in steps. One step passes a chance along one transition, which takes a few nanoseconds. */
export const COSTS = { lookUp: 40, rules: 1500 };

export interface Allowance {
  /** After this many steps, the solver gives up unless its progress suggests that it will finish within `steps`. */
  trial: number;
  steps: number;
  /** The limit on memory. */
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

  /** Starts a new pass. The count of steps restarts, but the memory in use still counts. */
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
    // The nets spread out as a session goes on, so early work must take less than its share of the steps.
    const due = (most.steps * this.#done * (1 + this.#done)) / 2;
    if (this.#bytes > most.bytes || this.#steps > Math.max(most.trial, due)) throw new TooLarge();
  }

  /** Records the share of the work that is done. */
  reach(share: number): void {
    this.#done = Math.max(this.#done, Math.min(1, share));
    this.#progress?.(this.#done);
  }
}
