// Plays a search's rounds on the pool, and keeps every trial. A search is a pure function of its trials, so it resumes
// by starting again with those that it has.

import { sum } from "../../lib/base/lists.ts";
import { keyOf } from "../../lib/dice/seed.ts";
import type { Figure } from "../contract/figures.ts";
import { type Candidates, WRITTEN } from "../scenario/candidates.ts";
import { type EngineChoice, engineFor } from "../schedule/engines.ts";
import type { Pool, Trial, TrialTask } from "../schedule/pool.ts";
import type { Judge } from "./judge.ts";

/** A task has about this many games, and at most this many candidates. */
const TASK = { games: 100_000, candidates: 40 };

/** The games of a round, and each candidate's trial, or why it was skipped. */
export interface Round {
  first: number;
  games: number;
  trials: Map<number, Trial | string>;
}

/** Why the candidate of the lowest number was skipped, in a round in which all were. */
export function firstReasonIn({ trials }: Round): string {
  const [[, why]] = [...trials].sort(([a], [b]) => Math.abs(a) - Math.abs(b));
  return typeof why === "string" ? why : "";
}

/** As checkpoints hold it. */
export type StoredRound = Omit<Round, "trials"> & { trials: [number, Trial | string][] };

export interface RoundOptions {
  engine?: EngineChoice;
  earlierRounds?: readonly StoredRound[];
  /** Called after each task. */
  onTried?(this: void): void;
}

export class Rounds {
  /** The round in play: its number from 1, how far it has come, and its best candidate or, at first, that of the last. */
  readonly now: { round: number; done: number; total: number; leader?: { id: number; trial: Trial } } = {
    round: 0,
    done: 0,
    total: 1,
  };
  readonly #all: Round[];
  readonly #candidates: Candidates;
  readonly #judge: Judge;
  readonly #options: RoundOptions;
  readonly #task: Pick<TrialTask, "kind" | "figures" | "key">;

  constructor(candidates: Candidates, judge: Judge, figures: readonly Figure[], seed: string, options: RoundOptions) {
    this.#all = (options.earlierRounds ?? []).map((round) => ({ ...round, trials: new Map(round.trials) }));
    this.#candidates = candidates;
    this.#judge = judge;
    this.#options = options;
    this.#task = {
      kind: "trial",
      figures: figures.map(({ metric, subject }) => ({ metric, subject })),
      key: keyOf(seed),
    };
  }

  get stored(): StoredRound[] {
    return this.#all.map((round) => ({ ...round, trials: [...round.trials] }));
  }

  get games(): number {
    const played = this.#all.map(
      ({ games, trials }) => games * [...trials.values()].filter((own) => typeof own !== "string").length,
    );
    return sum(played) * this.#candidates.caseCount;
  }

  /** Has these candidates play the games from `first` on, but for those that have. */
  async play(pool: Pool, ids: readonly number[], first: number, games: number): Promise<Round> {
    const round = this.#all.find((own) => own.first === first && own.games === games) ?? {
      first,
      games,
      trials: new Map(),
    };
    if (!this.#all.includes(round)) this.#all.push(round);
    const left = ids.filter((id) => !round.trials.has(id));
    Object.assign(this.now, { round: this.now.round + 1, done: ids.length - left.length, total: ids.length });
    const size = Math.max(1, Math.min(TASK.candidates, Math.floor(TASK.games / (games * this.#candidates.caseCount))));
    const inFlight: Promise<void>[] = [];
    for (let at = 0; at < left.length; at += size) {
      const tried = this.#try(pool, round, left.slice(at, at + size));
      // After one task fails, the others are never awaited.
      tried.catch(() => {});
      if (inFlight.push(tried) >= 3 * pool.threads) await inFlight.shift();
    }
    await Promise.all(inFlight);
    return round;
  }

  async #try(pool: Pool, { first, games, trials }: Round, ids: readonly number[]): Promise<void> {
    const read = ids.map((id) => this.#candidates.modelsOf(id));
    const assignments = read
      .flatMap((models) => (typeof models === "string" ? [] : models))
      .map(({ job }) => ({ job, engine: engineFor(job, "a candidate", games, this.#options.engine ?? "auto") }));
    const answers = await pool.run({ ...this.#task, assignments, first, last: first + games - 1 });
    read.forEach((models, at) => {
      const own = typeof models === "string" ? [models] : answers.splice(0, models.length);
      const trial =
        own.find((each) => typeof each === "string") ??
        this.#judge.atWorst(own.filter((each) => typeof each !== "string"));
      trials.set(ids[at], trial);
      if (typeof trial !== "string" && ids[at] !== WRITTEN) this.#note(ids[at], trial, trials);
    });
    this.now.done += ids.length;
    this.#options.onTried?.();
  }

  #note(id: number, trial: Trial, trials: Round["trials"]): void {
    const { leader } = this.now;
    const isOfThisRound = leader && trials.get(leader.id) === leader.trial;
    [this.now.leader] = this.#judge.ranked([{ id, trial }, ...(isOfThisRound ? [leader] : [])]);
  }
}
