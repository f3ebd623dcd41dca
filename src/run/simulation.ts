// One scenario on a pool, in memory. Folders, checkpoints and terminals are its callers' business.
import { sum } from "../base/lists.ts";
import type { EngineName } from "../game/simulator.ts";
import { type Result, resultOf } from "../result/result.ts";
import { type Seeded, type Variant, variantsOf } from "../scenario/resolve.ts";
import { Campaign, freshStandings, type Hooks, type Standing } from "../simulate/campaign.ts";
import { chooseEngines, type EngineChoice, engineUsed } from "../simulate/engines.ts";
import { Pool } from "../simulate/pool.ts";
import { Solver } from "../simulate/solver.ts";
import type { Player } from "../simulate/tasks.ts";

/** What the work is doing now. `total` is undefined while `precision` has nothing to go by. */
export interface Status {
  stage: "playing" | "solving" | "preparing";
  done: number;
  total: number | undefined;
  /** With `precision`: the games that one variant looks like needing. */
  needed?: number;
}

export interface Work {
  threads: number;
  signal?: AbortSignal;
  /** Called about ten times a second. */
  onStatus?(status: Status): void;
}

/** Runs `work` on a pool of its own, and reports `status` meanwhile. */
export async function onPool(work: Work, status: () => Status, task: (pool: Pool) => Promise<void>): Promise<void> {
  work.signal?.throwIfAborted();
  // A listener that throws ends the work with its error, not the process.
  const failed = new AbortController();
  const pool = new Pool(work.threads, AbortSignal.any([failed.signal, ...(work.signal ? [work.signal] : [])]));
  const ticker = setInterval(() => {
    try {
      work.onStatus?.(status());
    } catch (error) {
      failed.abort(error);
    }
  }, 100);
  try {
    await task(pool);
    work.onStatus?.(status());
  } finally {
    clearInterval(ticker);
    await pool.close();
  }
}

export interface Start {
  /** What an earlier process, or the shards, already played. */
  earlier?: { standings: Standing[]; seconds: number; engine: string };
  /** A shard's games. A shard solves nothing; the merge does. */
  range?: [number, number];
  /** What each variant's rows of games.csv start with. */
  rowStart?(variant: Variant): string;
}

export class Simulation {
  readonly standings: Standing[];
  readonly engine: string;
  readonly #scenario: Seeded;
  readonly #work: Work;
  readonly #start: Start;
  readonly #engines: Map<Variant, EngineName>;
  readonly #campaign: Campaign;
  readonly #began = performance.now();
  #solver: Solver | undefined;

  constructor(scenario: Seeded, engine: EngineChoice, work: Work, start: Start = {}) {
    const { earlier } = start;
    this.standings = earlier?.standings ?? freshStandings(scenario);
    this.#scenario = scenario;
    this.#work = work;
    this.#start = start;
    this.#engines = chooseEngines(variantsOf(scenario), engine);
    this.#campaign = new Campaign(scenario, this.standings, start.range);
    const playing = this.standings.some(({ done }) => !done) ? this.#engines.values() : [];
    this.engine = engineUsed([...playing, ...(earlier ? [earlier.engine] : [])]);
  }

  get seconds(): number {
    return (this.#start.earlier?.seconds ?? 0) + (performance.now() - this.#began) / 1000;
  }

  get played(): number {
    return this.#campaign.played;
  }

  play(added?: Hooks["added"]): Promise<void> {
    return onPool(
      this.#work,
      () => this.#status(),
      async (pool) => {
        const solver = new Solver(pool, "quick");
        this.#solver = solver;
        await this.#campaign.play(pool, { players: (point) => this.#players(solver, point), added });
        if (!this.#start.range) await Promise.all(variantsOf(this.#scenario).map((variant) => solver.solve(variant)));
      },
    );
  }

  /** Of the games so far. */
  result(complete: boolean): Result {
    const { engine, seconds } = this;
    return resultOf(this.#scenario, this.standings, this.#solver?.solutions ?? new Map(), {
      engine,
      threads: this.#work.threads,
      seconds,
      complete,
    });
  }

  async #players(solver: Solver, point: number): Promise<Player[]> {
    const { variants } = this.#scenario.points[point];
    const players: Player[] = [];
    for (const variant of variants) {
      const [engine, rowStart] = [this.#engines.get(variant) ?? "reference", this.#start.rowStart?.(variant)];
      players.push({ job: variant.model.job, engine, rowStart, prepared: await solver.prepare(variant) });
    }
    // Solved beside its games, so that an interrupted run has exact values too.
    if (!this.#start.range) for (const variant of variants) void solver.solve(variant);
    return players;
  }

  #status(): Status {
    const { played, expected, needed } = this.#campaign;
    const prepared = this.#solver?.prepared;
    if (prepared !== undefined) return { stage: "preparing", done: prepared, total: 1 };
    const [solved, variants] = [this.#solver?.solved ?? 0, sum(this.standings.map(({ tallies }) => tallies.length))];
    if (!this.#start.range && solved < variants && this.standings.every(({ done }) => done))
      return { stage: "solving", done: solved, total: variants };
    return { stage: "playing", done: played, total: expected, needed: needed.findLast((games) => games !== undefined) };
  }
}
