// One scenario on a pool, in memory. Folders, checkpoints and terminals are its callers' business.

import type { EngineName } from "../engine/contract/worker.ts";
import { resultOf } from "../engine/result/assemble.ts";
import type { Result } from "../engine/result/result.ts";
import { type Seeded, type Variant, variantsOf } from "../engine/scenario/resolve.ts";
import { chooseEngines, type EngineChoice, engineUsed } from "../engine/schedule/engines.ts";
import { type Assignment, onPool, type Status, type Work } from "../engine/schedule/pool.ts";
import { nothingTallied, type Hooks, type RunProgress, Scheduler, type Tallied } from "../engine/schedule/scheduler.ts";
import { SolveQueue } from "../engine/schedule/solve-queue.ts";
import { sum } from "../lib/base/lists.ts";

export interface Start {
  /** What an earlier process, or the shards, already played. */
  earlier?: RunProgress;
  /** A shard's games. A shard solves nothing; the merge does. */
  range?: [number, number];
  /** What each variant's rows of games.csv start with. */
  rowStart?(variant: Variant): string;
}

export class ScenarioRun {
  readonly tallied: Tallied[];
  readonly engine: string;
  readonly #scenario: Seeded;
  readonly #work: Work;
  readonly #start: Start;
  readonly #engines: Map<Variant, EngineName>;
  readonly #scheduler: Scheduler;
  readonly #began = performance.now();
  #solver: SolveQueue | undefined;

  constructor(scenario: Seeded, engine: EngineChoice, work: Work, start: Start = {}) {
    const { earlier } = start;
    this.tallied = earlier?.tallied ?? nothingTallied(scenario);
    this.#scenario = scenario;
    this.#work = work;
    this.#start = start;
    this.#engines = chooseEngines(scenario, engine);
    this.#scheduler = new Scheduler(scenario, this.tallied, start.range);
    const playing = this.tallied.some(({ done }) => !done) ? this.#engines.values() : [];
    this.engine = engineUsed([...playing, ...(earlier ? [earlier.engine] : [])]);
  }

  get seconds(): number {
    return (this.#start.earlier?.seconds ?? 0) + (performance.now() - this.#began) / 1000;
  }

  get played(): number {
    return this.#scheduler.played;
  }

  play(added?: Hooks["added"]): Promise<void> {
    return onPool(
      this.#work,
      () => this.#status(),
      async (pool) => {
        const solver = new SolveQueue(pool, "quick", variantsOf(this.#scenario).length);
        this.#solver = solver;
        await this.#scheduler.play(pool, {
          assignments: (combination) => this.#assignments(solver, combination),
          added,
        });
        if (!this.#start.range) await Promise.all(variantsOf(this.#scenario).map((variant) => solver.solve(variant)));
      },
    );
  }

  /** Works out the exact values for the games so far, and plays no more. */
  solvePlayed(): Promise<void> {
    const played = this.#scenario.combinations.filter((_, index) => this.tallied[index].tallies[0].games > 0);
    const variants = played.flatMap((combination) => combination.variants);
    return onPool(
      this.#work,
      () => ({ stage: "solving", done: this.#solver?.solved ?? 0, total: variants.length }),
      async (pool) => {
        const solver = new SolveQueue(pool, "quick", variantsOf(this.#scenario).length);
        this.#solver = solver;
        await Promise.all(variants.map((variant) => solver.solve(variant)));
      },
    );
  }

  /** Of the games so far. */
  result(complete: boolean): Result {
    const { engine, seconds } = this;
    return resultOf(this.#scenario, this.tallied, this.#solver?.solutions ?? new Map(), {
      engine,
      handedOver: this.#scheduler.handedOver,
      threads: this.#work.threads,
      seconds,
      complete,
    });
  }

  async #assignments(solver: SolveQueue, combination: number): Promise<Assignment[]> {
    const { variants } = this.#scenario.combinations[combination];
    const assignments: Assignment[] = [];
    for (const variant of variants) {
      const [engine, rowStart] = [this.#engines.get(variant) ?? "reference", this.#start.rowStart?.(variant)];
      assignments.push({ job: variant.model.job, engine, rowStart, prepared: await solver.prepare(variant) });
    }
    // Solved beside its games, so that an interrupted run has exact values too.
    if (!this.#start.range)
      for (const [at, variant] of variants.entries()) void solver.solve(variant, assignments[at].prepared);
    return assignments;
  }

  #status(): Status {
    const { played, expected, needed } = this.#scheduler;
    const prepared = this.#solver?.prepared;
    if (prepared !== undefined) return { stage: "preparing", done: prepared, total: 1 };
    const [solved, variants] = [this.#solver?.solved ?? 0, sum(this.tallied.map(({ tallies }) => tallies.length))];
    if (!this.#start.range && solved < variants && this.tallied.every(({ done }) => done))
      return { stage: "solving", done: solved, total: variants };
    return { stage: "playing", done: played, total: expected, needed: needed.findLast((games) => games !== undefined) };
  }
}
