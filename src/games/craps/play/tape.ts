// A replay that can be wound to any roll. It may have millions, so it keeps only a state now and then.

import type { Machine, MachineState } from "../../../engine/play/machine.ts";
import { messageOf } from "../../../lib/base/errors.ts";
import { type Call, OFF } from "../rules/pass-line.ts";
import { type CalledRoll, type CrapsAction, ROLL } from "./rolls.ts";

const CHECKPOINT_ROLLS = 250;
const MOST_MARKS = 1000;

export type Mark = [roll: number, level: number];

/** What is known of a replay, as far as it has been walked. */
export interface Survey {
  last: number;
  done: boolean;
  /** Why the roll after the last could not be played. */
  fault?: string;
  /** The course of the net or the score. A long one is thinned, but keeps its highs and lows. */
  marks: Mark[];
}

/** Of each stretch of so many rolls, the lowest and the highest. */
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

/** A roll in a list of them. */
export interface ListedRoll {
  step: number;
  total: number;
  call: Call;
  isSevenOut: boolean;
}

export class Tape<State extends MachineState & { latest?: CalledRoll }> {
  readonly #machine: Machine<State, CrapsAction, unknown>;
  readonly #levelOf: (state: State) => number;
  readonly #checkpoints: State[];
  #marks: Mark[];
  #furthest: State;
  #last = 0;
  #fault: string | undefined;

  constructor(machine: Machine<State, CrapsAction, unknown>, levelOf: (state: State) => number) {
    this.#machine = machine;
    this.#levelOf = levelOf;
    this.#furthest = machine.start.state;
    this.#checkpoints = [this.#furthest];
    this.#marks = [[0, levelOf(this.#furthest)]];
  }

  /** Goes on by at most so many rolls. */
  walk(rolls: number): Survey {
    for (let walked = 0; walked < rolls && !this.#isDone; walked++) {
      try {
        this.#furthest = this.#machine.act(this.#furthest, ROLL).state;
      } catch (error) {
        this.#fault = messageOf(error);
        break;
      }
      if (++this.#last % CHECKPOINT_ROLLS === 0) this.#checkpoints.push(this.#furthest);
      this.#marks.push([this.#last, this.#levelOf(this.#furthest)]);
    }
    // A power of two, so that each stretch is made of whole earlier ones.
    const stretch = 1 << Math.ceil(Math.log2((2 * this.#last) / MOST_MARKS));
    if (this.#marks.length > MOST_MARKS) this.#marks = thinned(this.#marks, stretch);
    return { last: this.#last, done: this.#isDone, fault: this.#fault, marks: this.#marks };
  }

  /** The state after a roll that has been walked. */
  at(roll: number): State {
    let state = this.#checkpoints[Math.floor(roll / CHECKPOINT_ROLLS)];
    for (let left = roll % CHECKPOINT_ROLLS; left > 0; left--) state = this.#machine.act(state, ROLL).state;
    return state;
  }

  /** The rolls that lie within `reach` of this one, as far as they have been walked. */
  rollsAround(roll: number, reach: number): ListedRoll[] {
    const rolls: ListedRoll[] = [];
    const from = Math.max(0, roll - reach);
    let state = this.at(from);
    for (let step = from + 1; step <= Math.min(this.#last, roll + reach); step++) {
      state = this.#machine.act(state, ROLL).state;
      if (!state.latest) continue;
      const { roll: own, call, pointBefore } = state.latest;
      rolls.push({ step, total: own.total, call, isSevenOut: call === "loss" && pointBefore !== OFF });
    }
    return rolls;
  }

  get #isDone(): boolean {
    return this.#furthest.over || this.#fault !== undefined;
  }
}
