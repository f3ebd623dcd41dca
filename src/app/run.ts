// Runs a scenario in memory, for the command line, the library and the lab. Folders, checkpoints and screens are left
// to the caller.

import { resultOf } from "../engine/result/assemble.ts";
import { type ReportedAs, withDetails } from "../engine/result/details.ts";
import type { Circumstances, Result } from "../engine/result/result.ts";
import { type Scenario, type Seeded, type Variant, variantsOf, withSeed } from "../engine/scenario/resolve.ts";
import { onPool, type Pool, type Status, type Work } from "../engine/schedule/pool.ts";
import { type OnAdded, type PlayOptions, type RunProgress, Scheduler } from "../engine/schedule/scheduler.ts";
import { SolveQueue } from "../engine/schedule/solve-queue.ts";
import { type Log, logFrom, playLog } from "../games/logs.ts";
import { freshSeed } from "../lib/dice/seed.ts";

export interface RunOptions extends Work, PlayOptions {
  /** The seed to use if the scenario has none. Default: a random one. */
  spareSeed?: string;
  /** Recorded rolls to play instead of seeded dice, and how many simulated nights to rank them among. */
  log?: Log;
  nights?: number;
  /** Omit this to get only the figures, without the details that a report needs. */
  reportedAs?: ReportedAs;
}

/** Plays a scenario over its log or, if it has none, on seeded dice. `onStart` is called only for seeded dice. */
export async function runScenario(
  scenario: Scenario,
  options: RunOptions,
  { onAdded, onStart }: { onAdded?: OnAdded; onStart?(this: void, run: ScenarioRun): void } = {},
): Promise<Result> {
  const kept = options.log ? undefined : scenario.log;
  const log = options.log ?? (kept && logFrom(kept));
  if (!log) {
    const run = new ScenarioRun(scenario, options);
    onStart?.(run);
    return run.play(onAdded);
  }
  options.signal?.throwIfAborted();
  const rows: Uint8Array[] = [];
  const perGame = options.rowStart && { rowStart: options.rowStart, add: (own: Uint8Array) => void rows.push(own) };
  const result = playLog(scenario, log, { nights: options.nights ?? kept?.nights, perGame });
  for (const own of rows) await onAdded?.(own);
  return result;
}

/** A run on seeded dice. Its progress and interim result can be read, and stored, while it runs. */
export class ScenarioRun {
  readonly scenario: Seeded;
  readonly #options: RunOptions;
  readonly #scheduler: Scheduler;
  readonly #began = performance.now();
  #solver: SolveQueue | undefined;

  constructor(scenario: Scenario, options: RunOptions) {
    this.scenario = withSeed(scenario, scenario.seed ?? options.spareSeed ?? freshSeed());
    this.#options = options;
    this.#scheduler = new Scheduler(this.scenario, options);
  }

  get progress(): RunProgress {
    const { engine, tallied } = this.#scheduler;
    return {
      engine,
      tallied,
      seconds: (this.#options.earlier?.seconds ?? 0) + (performance.now() - this.#began) / 1000,
    };
  }

  /** The games so far, over all the variants. */
  get played(): number {
    return this.#scheduler.played;
  }

  async play(onAdded?: OnAdded): Promise<Result> {
    await this.playGames(onAdded);
    return this.result({ complete: true });
  }

  /** Like `play`, but builds no result. A shard needs only the tallies. */
  playGames(onAdded?: OnAdded): Promise<void> {
    return onPool(
      this.#options,
      () => this.#status(),
      async (pool) => {
        const solver = this.#newSolver(pool);
        await this.#scheduler.play(pool, solver, onAdded);
        if (!this.#options.range) await solver.solveAll(variantsOf(this.scenario));
      },
    );
  }

  /** Works out the exact values of the variants that have been played, and plays no more. */
  solvePlayed(): Promise<void> {
    const { tallied } = this.#scheduler;
    const variants = this.scenario.combinations.flatMap((own, at): Variant[] =>
      tallied[at].tallies[0].games > 0 ? own.variants : [],
    );
    return onPool(
      this.#options,
      () => ({ stage: "solving", done: this.#solver?.solved ?? 0, total: variants.length }),
      (pool) => this.#newSolver(pool).solveAll(variants),
    );
  }

  /** The result of the games played so far. */
  result(ending: Pick<Circumstances, "complete" | "unfinished" | "progress">): Result {
    const [{ engine, seconds, tallied }, { threads, reportedAs }] = [this.progress, this.#options];
    const circumstances = { ...ending, engine, handedOver: this.#scheduler.handedOver, threads, seconds };
    return withDetails(
      resultOf(this.scenario, tallied, this.#solver?.solutions ?? new Map(), circumstances),
      reportedAs,
    );
  }

  #newSolver(pool: Pool): SolveQueue {
    this.#solver = new SolveQueue(pool, "quick", variantsOf(this.scenario).length);
    return this.#solver;
  }

  #status(): Status {
    const { played, expected, needed, tallied } = this.#scheduler;
    const prepared = this.#solver?.prepared;
    if (prepared !== undefined) return { stage: "preparing", done: prepared, total: 1 };
    const [solved, variants] = [this.#solver?.solved ?? 0, variantsOf(this.scenario).length];
    if (!this.#options.range && solved < variants && tallied.every(({ done }) => done))
      return { stage: "solving", done: solved, total: variants };
    return { stage: "playing", done: played, total: expected, needed: needed.findLast((games) => games !== undefined) };
  }
}
