// Hands ranges of games to the pool and adds up the results strictly in order. The tallies are therefore always those
// of games 1 … n, which checkpoints, `precision` and games.csv rely on.

import { LIMITS } from "../../lib/base/limits.ts";
import { sum } from "../../lib/base/lists.ts";
import { keyOf } from "../../lib/dice/seed.ts";
import type { Key } from "../../lib/dice/stream.ts";
import { addTally, emptyTally, restoreTally, type StoredTally, storeTally, type Tally } from "../../lib/tally/tally.ts";
import { BATCH, type EngineName } from "../contract/worker.ts";
import type { Seeded, Variant } from "../scenario/resolve.ts";
import { chooseEngines, type EngineChoice, engineUsed } from "./engines.ts";
import type { Assignment, PlayedRange, Pool } from "./pool.ts";
import { checkReachable, outlookOf, nextPrecisionTest } from "./precision.ts";
import type { SolveQueue } from "./solve-queue.ts";

/** A task's target duration: long enough to hide the cost of a message, short enough for smooth progress. */
const TASK_SECONDS = 0.15;
/**
 * With large tallies, tasks grow until merging one takes only this share of its playing time. Otherwise many threads
 * would wait for the main thread.
 */
const ADDING_SHARE = 0.005;
const MOST_TASK_SECONDS = 2;
const FIRST_TASK_GAMES = 64;
/** Counters count in 32 bits. */
const MOST_TASK_GAMES = 2 ** 25;
const MOST_TASK_ROWS = 65_536;

/** How far one combination has come. */
export interface Tallied {
  tallies: Tally[];
  done: boolean;
}

/** How a run's games are to be played. */
export interface PlayOptions {
  /** Default: `auto`. */
  engine?: EngineChoice;
  /** The progress to resume from: a checkpoint's, or that of merged shards. */
  earlier?: RunProgress;
  /** A shard's games, first and last. A shard solves nothing; the merge does. */
  range?: [number, number];
  /** What each variant's rows of games.csv start with. Without it, no rows are made. */
  rowStart?(this: void, variant: Variant): string;
}

/** Called after each range of games is added to the tallies, with its rows of games.csv if those are made. */
export type OnAdded = (rows: Uint8Array | undefined) => unknown;

interface PendingTask {
  combination: number;
  last: number;
  played: Promise<PlayedRange>;
}

function nothingTallied({ combinations }: Seeded): Tallied[] {
  return combinations.map(({ variants }) => ({ tallies: variants.map(() => emptyTally()), done: false }));
}

export class Scheduler {
  readonly tallied: Tallied[];
  /** The name of the engine, counting earlier progress too; `mixed` if more than one is used. */
  readonly engine: string;
  /** With `precision`: the estimated number of games that each combination needs. */
  readonly needed: (number | undefined)[] = [];
  readonly #scenario: Seeded;
  readonly #options: PlayOptions;
  readonly #engines: Map<Variant, EngineName>;
  readonly #key: Key;
  readonly #first: number;
  readonly #last: number;
  #taskGames = FIRST_TASK_GAMES;
  readonly #counted = { games: 0, handedOver: 0 };

  constructor(scenario: Seeded, options: PlayOptions) {
    const { earlier, engine = "auto", range = [1, scenario.games ?? LIMITS.games] } = options;
    this.tallied = earlier?.tallied ?? nothingTallied(scenario);
    this.#scenario = scenario;
    this.#options = options;
    this.#engines = chooseEngines(scenario, engine);
    this.#key = keyOf(scenario.seed);
    [this.#first, this.#last] = range;
    const playing = this.tallied.some(({ done }) => !done) ? this.#engines.values() : [];
    this.engine = engineUsed([...playing, ...(earlier ? [earlier.engine] : [])]);
  }

  /** The games played so far, over all variants. */
  get played(): number {
    return sum(this.tallied.map(({ tallies }) => tallies.length * tallies[0].games));
  }

  /** The expected total of games, over all variants. Undefined until a run with `precision` can estimate it. */
  get expected(): number | undefined {
    const guess = this.needed.findLast((games) => games !== undefined);
    const total = sum(
      this.tallied.map(({ tallies, done }, combination) => {
        const { games } = tallies[0];
        if (done) return games * tallies.length;
        const needed =
          this.#scenario.combinations[combination].precision === undefined
            ? Infinity
            : (this.needed[combination] ?? guess ?? Number.NaN);
        const stop = Number.isFinite(needed) ? nextPrecisionTest(Math.max(games + 1, needed)) : needed;
        return Math.min(stop, this.#last - this.#first + 1) * tallies.length;
      }),
    );
    return Number.isNaN(total) ? undefined : total;
  }

  /** The share of the games played here that kernels left to the reference engine. */
  get handedOver(): number {
    return this.#counted.handedOver / Math.max(1, this.#counted.games);
  }

  async play(pool: Pool, solver: SolveQueue, onAdded?: OnAdded): Promise<void> {
    const tasks = this.#launch(pool, solver);
    const inFlight: PendingTask[] = [];
    for (;;) {
      while (inFlight.length < 3 * pool.threads) {
        const { value } = await tasks.next();
        if (!value) break;
        inFlight.push(value);
      }
      const pending = inFlight.shift();
      if (!pending) return;
      if (this.tallied[pending.combination].done) continue;
      const played = await pending.played;
      this.#add(pending, played);
      await onAdded?.(played.rows);
    }
  }

  /** Readies the variants of a combination, just before its first games. */
  async #assign(variants: readonly Variant[], solver: SolveQueue): Promise<Assignment[]> {
    const assignments: Assignment[] = [];
    for (const variant of variants) {
      const [engine, rowStart] = [this.#engines.get(variant) ?? "reference", this.#options.rowStart?.(variant)];
      assignments.push({ job: variant.model.job, engine, rowStart, prepared: await solver.prepare(variant) });
    }
    // Solve the variants while their games are played, so that an interrupted run has exact values too.
    if (!this.#options.range)
      for (const [at, variant] of variants.entries()) void solver.solve(variant, assignments[at].prepared);
    return assignments;
  }

  async *#launch(pool: Pool, solver: SolveQueue): AsyncGenerator<PendingTask, undefined> {
    const manyVariants = this.tallied.length > 1 || this.tallied[0].tallies.length > 1;
    for (const [combination, progress] of this.tallied.entries()) {
      progress.done ||= this.#last < this.#first;
      if (progress.done) continue;
      const { precision, variants } = this.#scenario.combinations[combination];
      const assignments = await this.#assign(variants, solver);
      const labels = manyVariants ? variants.map(({ label }) => label) : [];
      const most =
        assignments[0].rowStart === undefined ? MOST_TASK_GAMES : Math.ceil(MOST_TASK_ROWS / assignments.length);
      // The next combination's games may be far slower than the last one's.
      this.#taskGames = Math.min(this.#taskGames, 4 * BATCH);
      for (let first = this.#first + progress.tallies[0].games; first <= this.#last && !progress.done; ) {
        const fairShare = Math.max(4 * BATCH, Math.ceil((this.#last - first + 1) / pool.threads));
        const games = Math.min(this.#taskGames, most, fairShare);
        const last = Math.min(
          first + games - 1,
          this.#last,
          precision === undefined ? Infinity : nextPrecisionTest(first),
        );
        yield {
          combination,
          last,
          played: pool.run({ kind: "play", combination, assignments, key: this.#key, first, last }, { labels }),
        };
        first = last + 1;
      }
    }
  }

  #add({ combination, last }: PendingTask, { tallies, handedOver, seconds }: PlayedRange): void {
    const progress = this.tallied[combination];
    const { games } = tallies[0];
    const began = performance.now();
    for (const [variant, tally] of tallies.entries()) addTally(progress.tallies[variant], tally);
    const adding = (performance.now() - began) / 1000;
    const wanted = Math.min(MOST_TASK_SECONDS, Math.max(TASK_SECONDS, adding / ADDING_SHARE));
    const fitting = Math.ceil((games * wanted) / seconds);
    this.#taskGames = seconds > wanted ? fitting : Math.max(this.#taskGames, Math.min(fitting, 64 * games));
    this.#counted.games += games * tallies.length;
    this.#counted.handedOver += handedOver;
    progress.done = last === this.#last;

    const own = this.#scenario.combinations[combination];
    if (own.precision === undefined || last !== nextPrecisionTest(last)) return;
    const outlook = outlookOf(own, own.precision, progress.tallies);
    this.needed[combination] = outlook.needed;
    progress.done ||= outlook.met;
    if (!progress.done && this.#scenario.games === undefined) checkReachable(outlook, own.precision, last);
  }
}

// A run's progress and its JSON form, for checkpoints, shards and the runs that the lab stores.

export interface RunProgress {
  /** The time spent so far, and on which engine. */
  seconds: number;
  engine: string;
  tallied: Tallied[];
}

export type StoredProgress = Omit<RunProgress, "tallied"> & { points: { done: boolean; tallies: StoredTally[] }[] };

export function storeProgress({ seconds, engine, tallied }: RunProgress): StoredProgress {
  return {
    seconds,
    engine,
    points: tallied.map(({ done, tallies }) => ({ done, tallies: tallies.map(storeTally) })),
  };
}

export function restoreProgress({ seconds, engine, points }: StoredProgress): RunProgress {
  return {
    seconds,
    engine,
    tallied: points.map(({ done, tallies }) => ({ done, tallies: tallies.map(restoreTally) })),
  };
}
