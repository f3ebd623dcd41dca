// Ranks candidates by their trials: by the requirements, and then by the aim.

import { groupBy, sum } from "../../lib/base/lists.ts";
import { around, type Interval } from "../../lib/stats/intervals.ts";
import type { Requirement } from "../scenario/requirements.ts";
import type { Trial } from "../schedule/pool.ts";
import { BLOCKS } from "../schedule/trial.ts";

export interface Entry {
  id: number;
  trial: Trial;
}

/** A difference of this many standard errors is taken as sure. Luck gives one in a thousand, by Student's t for the blocks. */
const SURE = 3.6;

/** In a trial, the aim comes first, and then the figure of each requirement. */
export class Judge {
  /** 1 if a higher aim is better, and −1 if a lower one is. */
  readonly sign: number;
  readonly #requirements: readonly Requirement[];

  constructor(sign: number, requirements: readonly Requirement[]) {
    this.sign = sign;
    this.#requirements = requirements;
  }

  scoreOf({ values }: Trial): number {
    return this.sign * (values[0] ?? 0);
  }

  /** For the aim and then each requirement: the index of the trial in which it is worst. */
  worstCases(trials: readonly Trial[]): number[] {
    return [this.sign, ...this.#requirements.map(({ sign }) => sign)].map((sign, figure) => {
      const scores = trials.map(({ values }) => (values[figure] === null ? -Infinity : sign * values[figure]));
      return scores.indexOf(Math.min(...scores));
    });
  }

  /** One candidate's trials in several cases, as one: with its aim, and each requirement, at their worst. */
  atWorst(trials: readonly Trial[]): Trial {
    const cases = this.worstCases(trials);
    const { values, blocks } = trials[cases[0]];
    const caseOf = (figure: number): Trial => trials[cases[figure] ?? cases[0]];
    return {
      values: values.map((_, at) => caseOf(at).values[at]),
      errors: values.map((_, at) => caseOf(at).errors[at]),
      blocks,
    };
  }

  /** Whether each requirement is met, if its figure is moved this many standard errors in the candidate's favour. */
  met({ values, errors }: Trial, allowance = 0): boolean[] {
    return this.#requirements.map(({ sign, bound, isStrict }, index) => {
      const spare = sign * ((values[index + 1] ?? Number.NaN) - bound) + allowance * errors[index + 1];
      return isStrict ? spare > 0 : spare >= 0;
    });
  }

  meets(trial: Trial, allowance = 0): boolean {
    return this.met(trial, allowance).every(Boolean);
  }

  /** How far the requirements are missed, as a sum of shares of their bounds. */
  shortfallOf({ values }: Trial): number {
    const misses = this.#requirements.map(({ sign, bound }, index) => {
      const value = values[index + 1];
      return value === null ? 1e9 : Math.max(0, sign * (bound - value)) / (Math.abs(bound) || 1);
    });
    return sum(misses);
  }

  /** How much better `a`'s aim is than `b`'s. Where both have blocks, the dice that they shared cancel out. */
  leadOf(a: Trial, b: Trial, confidence = 0.95): Interval {
    return around(this.scoreOf(a) - this.scoreOf(b), errorOfLead(a, b), BLOCKS, confidence);
  }

  isSurelyBehind(trial: Trial, leader: Trial): boolean {
    return this.scoreOf(leader) - this.scoreOf(trial) > SURE * errorOfLead(leader, trial);
  }

  /** The best first: those that meet the requirements, by their aim; and then the others, by how near they come. */
  ranked(entries: readonly Entry[]): Entry[] {
    const rated = entries.map((entry) => ({
      entry,
      meets: this.meets(entry.trial),
      miss: this.shortfallOf(entry.trial),
    }));
    return rated
      .sort(
        (a, b) =>
          Number(b.meets) - Number(a.meets) ||
          a.miss - b.miss ||
          this.scoreOf(b.entry.trial) - this.scoreOf(a.entry.trial) ||
          a.entry.id - b.entry.id,
      )
      .map(({ entry }) => entry);
  }

  /**
   * Those of the ranked entries that may still win, the likeliest first. One that just misses a requirement often has
   * the better aim, so those take turns with the ones that meet it.
   */
  stillIn(ranked: readonly Entry[]): Entry[] {
    const possible = ranked.filter(({ trial }) => this.meets(trial, SURE));
    const leader = possible.find(({ trial }) => this.meets(trial, -SURE));
    const open = possible.filter(({ trial }) => !leader || !this.isSurelyBehind(trial, leader.trial));
    if (open.length === 0) return ranked.filter(({ trial }) => this.#mayBeNearest(trial, ranked[0].trial));
    const kinds = [...groupBy(open, ({ trial }) => this.meets(trial)).values()];
    const turns = kinds.flatMap((own) => own.map((entry, turn) => ({ entry, turn })));
    return turns.sort((a, b) => a.turn - b.turn).map(({ entry }) => entry);
  }

  #mayBeNearest(trial: Trial, nearest: Trial): boolean {
    const signs = [0, ...this.#requirements.map(({ sign }) => sign)];
    const values = trial.values.map(
      (value, at) => value && value + SURE * (signs[at] ?? 0) * (trial.errors[at] + nearest.errors[at]),
    );
    return this.shortfallOf({ ...trial, values }) <= this.shortfallOf(nearest);
  }
}

function errorOfLead(a: Trial, b: Trial): number {
  if (!a.blocks || !b.blocks) return a.errors[0] + b.errors[0];
  const gaps = a.blocks.map((own, block) => own - (b.blocks?.[block] ?? 0));
  const mean = sum(gaps) / BLOCKS;
  return Math.sqrt(sum(gaps.map((gap) => (gap - mean) * (gap - mean))) / (BLOCKS * (BLOCKS - 1)));
}
