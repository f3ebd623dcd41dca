// Runs a search in memory, for the command line, the library and the lab: the race, and then a run of its finalists.

import { isSame } from "../engine/contract/figures.ts";
import { type Headline, metricOf } from "../engine/contract/outline.ts";
import { type ReportedAs, withDetails } from "../engine/result/details.ts";
import type { Result } from "../engine/result/result.ts";
import { type Candidates, WRITTEN } from "../engine/scenario/candidates.ts";
import { withSeed } from "../engine/scenario/resolve.ts";
import { onPool, type Pool, type Status, type Work } from "../engine/schedule/pool.ts";
import { type Entry, Judge } from "../engine/search/judge.ts";
import { entriesOf, profilesOf, type Race, race } from "../engine/search/race.ts";
import { firstReasonIn, type RoundOptions, Rounds, type StoredRound } from "../engine/search/rounds.ts";
import { fatesOf, judged } from "../engine/search/verdict.ts";
import { RunError } from "../lib/base/errors.ts";
import { times } from "../lib/base/lists.ts";
import { freshSeed } from "../lib/dice/seed.ts";
import { describeLeader } from "../report/words/search.ts";
import { ScenarioRun } from "./run.ts";

export interface SearchOptions extends Work, RoundOptions {
  /** The seed to use if the scenario has none. Default: a random one. */
  spareSeed?: string;
  reportedAs?: ReportedAs;
  /** The time that `earlierRounds` took. */
  earlierSeconds?: number;
}

/** Its rounds can be read, and stored, while it runs. */
export class ScenarioSearch {
  readonly seed: string;
  readonly #candidates: Candidates;
  readonly #options: SearchOptions;
  readonly #figures: Headline[];
  readonly #judge: Judge;
  readonly #rounds: Rounds;
  readonly #began = performance.now();

  constructor(candidates: Candidates, options: SearchOptions) {
    const { headlines, metrics, weighed = headlines } = candidates.model.outline;
    const [aim] = headlines;
    this.seed = candidates.scenario.seed ?? options.spareSeed ?? freshSeed();
    this.#candidates = candidates;
    this.#options = options;
    this.#figures = [
      aim,
      ...candidates.requirements.map(({ figure }) => figure),
      ...weighed.filter((own) => !isSame(own, aim)),
    ];
    this.#judge = new Judge(metricOf(metrics, aim).better === "lower" ? -1 : 1, candidates.requirements);
    this.#rounds = new Rounds(candidates, this.#judge, this.#figures, this.seed, options);
  }

  get seconds(): number {
    return (this.#options.earlierSeconds ?? 0) + (performance.now() - this.#began) / 1000;
  }

  get rounds(): StoredRound[] {
    return this.#rounds.stored;
  }

  get status(): Status {
    const { round, done, total, leader } = this.#rounds.now;
    return {
      stage: "searching",
      round,
      done,
      total,
      leader: leader && describeLeader(this.#candidates, leader.id, leader.trial),
    };
  }

  async find(): Promise<Result> {
    const [candidates, judge, figures, rounds] = [this.#candidates, this.#judge, this.#figures, this.#rounds];
    const { raced, entries } = await this.#onPool(async (pool) => {
      const raced = await race(pool, rounds, judge, candidates.count, candidates.games);
      return { raced, entries: await this.#confirm(pool, raced) };
    });

    const scenario = candidates.scenarioOf(entries.map(({ id }) => candidates.finalistOf(id)));
    const played = await new ScenarioRun(withSeed(scenario, this.seed), {
      ...this.#options,
      reportedAs: undefined,
    }).play();
    const { caseCount } = candidates;
    const contestants = entries.map((entry, at) => ({
      ...entry,
      variants: times(caseCount, (own) => at * caseCount + own),
    }));
    const all = judged(contestants, played.variants, { figures, judge, candidates });
    const [{ id: winner }] = all;
    const profiles = await this.#onPool((pool) => profilesOf(pool, rounds, judge, candidates, winner, raced));

    // The report begins with the winner.
    const order = all.flatMap(({ finalist }) => finalist.variants);
    const variants = order.map((at) => played.variants[at]);
    const finalists = all.map(({ finalist: own }) => ({
      ...own,
      variants: own.variants.map((at) => order.indexOf(at)),
      worst: order.indexOf(own.worst),
      requirements: own.requirements.map((each) => ({ ...each, variant: order.indexOf(each.variant) })),
    }));
    const written = all.findIndex(({ id }) => id === WRITTEN || id === candidates.writtenId);
    const { keys, caseKeys, requirements, count } = candidates;
    const search = {
      ...{ keys, caseKeys, figures, requirements, count, finalists, profiles },
      ...fatesOf(raced, winner, judge, candidates),
      sign: judge.sign,
      games: rounds.games + variants.length * candidates.games,
      written: written < 0 ? undefined : written,
      winner: candidates.choiceOf(winner),
      best: candidates.settingsOf(winner, this.seed, finalists[0].worst),
    };
    const inOrder = { ...played.scenario, combinations: variants.map(({ combination }) => combination) };
    return withDetails(
      { ...played, scenario: inOrder, variants, search, seconds: this.seconds },
      this.#options.reportedAs,
    );
  }

  /** Has the finalists, and the scenario as it is written, play the games of the report, to compare them game by game. */
  async #confirm(pool: Pool, { finalists }: Race): Promise<Entry[]> {
    const { writtenId, games } = this.#candidates;
    const ids = writtenId !== undefined && finalists.includes(writtenId) ? finalists : [...finalists, WRITTEN];
    const round = await this.#rounds.play(pool, ids, 1, games);
    const entries = entriesOf(round, ids);
    if (entries.some(({ id }) => id !== WRITTEN)) return entries;
    throw new RunError(`no finalist could play its games: ${firstReasonIn(round)}`);
  }

  #onPool<T>(task: (pool: Pool) => Promise<T>): Promise<T> {
    return onPool(this.#options, () => this.status, task);
  }
}
