// What the lab draws of a whole replay: the path of its net or score, and the list of its rolls.

import { type Machine, type MachineState, ReplayCursor } from "../../../engine/play/machine.ts";
import { messageOf } from "../../../lib/base/errors.ts";
import { type Call, OFF } from "../rules/pass-line.ts";
import { type CalledRoll, type CrapsAction, ROLL } from "./rolls.ts";

const MOST_MARKS = 1000;

/** A point on the chart. `level` is the net or the score after that roll. */
export type Mark = [roll: number, level: number];

/** A summary of the rolls that have been played so far. `last` is the number of the latest. */
export interface ReplayOverview {
  last: number;
  done: boolean;
  /** Why the roll after the last could not be played. */
  fault?: string;
  /** The path of the net or the score. A long path is downsampled, but keeps its highs and lows. */
  marks: Mark[];
}

/** Downsamples a path: keeps the lowest and the highest mark in each bucket of `stretch` rolls. */
function thinned(marks: readonly Mark[], stretch: number): Mark[] {
  const kept = [marks[0]];
  for (let from = 1, to = 1; from < marks.length; from = to) {
    const own = Math.floor(marks[from][0] / stretch);
    while (to < marks.length && Math.floor(marks[to][0] / stretch) === own) to++;
    const byLevel = marks.slice(from, to).sort((a, b) => a[1] - b[1]);
    kept.push(...[...new Set([byLevel[0], byLevel[byLevel.length - 1]])].sort((a, b) => a[0] - b[0]));
  }
  return kept;
}

/** One entry in the replay's list of rolls. */
export interface ListedRoll {
  step: number;
  total: number;
  call: Call;
  isSevenOut: boolean;
}

export class ReplayHistory<State extends MachineState & { latest?: CalledRoll }> {
  readonly cursor: ReplayCursor<State>;
  readonly #next: (state: State) => State;
  readonly #levelOf: (state: State) => number;
  #marks: Mark[];
  #fault: string | undefined;

  constructor(machine: Machine<State, CrapsAction, unknown>, levelOf: (state: State) => number) {
    this.#next = (state) => machine.act(state, ROLL).state;
    this.cursor = new ReplayCursor(machine.start.state, this.#next);
    this.#levelOf = levelOf;
    this.#marks = [[0, levelOf(machine.start.state)]];
  }

  /** Plays at most `rolls` more rolls. */
  walk(rolls: number): ReplayOverview {
    const { cursor } = this;
    try {
      cursor.playTo(cursor.last + rolls, (state) => this.#marks.push([cursor.last, this.#levelOf(state)]));
    } catch (error) {
      this.#fault = messageOf(error);
    }
    // A power of two, so that each bucket is a union of the buckets of earlier passes.
    const stretch = 1 << Math.ceil(Math.log2((2 * cursor.last) / MOST_MARKS));
    if (this.#marks.length > MOST_MARKS) this.#marks = thinned(this.#marks, stretch);
    return {
      last: cursor.last,
      done: cursor.isAtEnd || this.#fault !== undefined,
      fault: this.#fault,
      marks: this.#marks,
    };
  }

  /** The rolls within `reach` of `roll`, among those played so far. */
  rollsAround(roll: number, reach: number): ListedRoll[] {
    const rolls: ListedRoll[] = [];
    const from = Math.max(0, roll - reach);
    let state = this.cursor.at(from);
    for (let step = from + 1; step <= Math.min(this.cursor.last, roll + reach); step++) {
      state = this.#next(state);
      if (!state.latest) continue;
      const { roll: own, call, pointBefore } = state.latest;
      rolls.push({ step, total: own.total, call, isSevenOut: call === "loss" && pointBefore !== OFF });
    }
    return rolls;
  }
}
