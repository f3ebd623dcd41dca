// A worker thread's side of a run: it plays ranges of games into tallies, and solves.

import { prepareJob, WORKERS } from "../../games/workers.ts";
import { DicelabError } from "../../lib/base/errors.ts";
import { Recent, sum } from "../../lib/base/lists.ts";
import { joined, utf8 } from "../../lib/base/text.ts";
import type { Key } from "../../lib/dice/stream.ts";
import type { Column } from "../../lib/tally/columns.ts";
import { keepForConvergence, markAfter } from "../../lib/tally/convergence.ts";
import { addProducts, type ColumnOf, factorsOf } from "../../lib/tally/products.ts";
import { addTally, emptyTally, type Tally } from "../../lib/tally/tally.ts";
import { Spares } from "../contract/spares.ts";
import {
  batches,
  type Counter,
  type Engine,
  type Engines,
  type GameKind,
  type Job,
  type OnProgress,
  type Solution,
} from "../contract/worker.ts";
import { Measurer } from "./measurer.ts";
import type { Answers, Assignment, PlayedRange, PlayTask, Reply, SolveTask, Task, Trial, TrialTask } from "./pool.ts";
import { trialOf } from "./trial.ts";

/** A variant with its engine built. */
export interface LoadedVariant {
  assignment: Assignment;
  engines: Engines;
  engine: Engine<unknown>;
  counter: Counter<unknown>;
  measurer: Measurer;
}

function enginesOf<K extends GameKind>(
  { kind, setup }: Job<K>,
  prepared: Uint8Array | undefined,
  spares: Spares,
): Engines {
  return WORKERS[kind].engines(setup, prepared, spares);
}

export function loadVariant(assignment: Assignment, key: Key, spares = new Spares()): LoadedVariant {
  const engines = enginesOf(assignment.job, assignment.prepared, spares);
  return withEngine(assignment, engines, engines.engine(assignment.engine, key), spares);
}

export function withEngine(
  assignment: Assignment,
  engines: Engines,
  engine: Engine<unknown>,
  spares = new Spares(),
): LoadedVariant {
  const measurer = new Measurer(assignment.job.measures ?? [], engines, assignment.engine, spares);
  return { assignment, engines, engine, counter: engines.counter(), measurer };
}

function rowsOf(
  loaded: readonly LoadedVariant[],
  outcomes: readonly unknown[],
  first: number,
  count: number,
): Uint8Array {
  let text = "";
  for (let index = 0; index < count; index++) {
    for (let variant = 0; variant < loaded.length; variant++) {
      const { assignment, engines, measurer } = loaded[variant];
      const cells = engines.row(outcomes[variant], index, assignment.job.uncounted) + measurer.cells(index);
      text += `${assignment.rowStart}${first + index},${cells}\n`;
    }
  }
  return utf8(text);
}

/** Plays games `first` to `last`. Calls `onVariant` before each variant plays, so that a failure can name it. */
export function playRange(
  loaded: readonly LoadedVariant[],
  first: number,
  last: number,
  onVariant: (index: number) => void,
): PlayedRange {
  const started = performance.now();
  const handedOverSoFar = (): number => sum(loaded.map(({ engine }) => engine.handedOver));
  const handedOverBefore = handedOverSoFar();
  const factors = factorsOf(loaded.map(({ assignment }) => assignment.job.paired ?? []));
  const tallies: Tally[] = loaded.map(() => emptyTally());
  const rows: Uint8Array[] | undefined = loaded[0].assignment.rowStart === undefined ? undefined : [];

  for (let from = first; from <= last; from = markAfter(from) + 1) {
    const stretches = loaded.map(() => emptyTally());
    for (const [game, count] of batches(from, Math.min(last, markAfter(from)))) {
      const outcomes = loaded.map(({ engine, counter, measurer }, index) => {
        onVariant(index);
        const own = engine.play(game, count);
        counter.add(own, game, count);
        measurer.add(stretches[index], own, game, count);
        return own;
      });
      const valuesOf = ({ variant, column }: ColumnOf): Column =>
        loaded[variant].measurer.column(column) ??
        loaded[variant].engines.column?.(column, outcomes[variant], count) ??
        new Float64Array(count);
      addProducts(tallies, factors, valuesOf, count);
      rows?.push(rowsOf(loaded, outcomes, game, count));
    }
    loaded.forEach(({ counter, assignment }, index) => {
      const stretch = counter.take();
      addTally(stretch, stretches[index]);
      keepForConvergence(stretch, markAfter(from), assignment.job.converging ?? []);
      addTally(tallies[index], stretch);
    });
  }
  return {
    tallies,
    rows: rows && joined(rows),
    handedOver: handedOverSoFar() - handedOverBefore,
    seconds: (performance.now() - started) / 1000,
  };
}

/** The most solutions that a thread keeps. */
const MOST_CACHED = 16;

/** A cache key for plain data. Plain JSON would turn Infinity and NaN into null. */
const cacheKey = (data: unknown): string =>
  JSON.stringify(data, (_, value) => (typeof value === "number" && !Number.isFinite(value) ? String(value) : value));

/** Runs one thread's tasks. It caches what does not depend on the seed, which speeds up a loop over seeds. */
export class TaskRunner {
  /** Combinations are played one after another, so only the latest one's engines are kept. */
  #latest: { combination: number; loaded: LoadedVariant[] } | undefined;
  #spares = new Spares();
  readonly #solutions = new Recent<Solution>(MOST_CACHED);
  #playing: number | undefined;

  /** Call this between runs: each run numbers its combinations from 0, so the last run's engines would be reused. */
  beginRun(): void {
    this.#latest = undefined;
  }

  reply(task: Task, progress: OnProgress = () => {}): Reply<Answers[Task["kind"]]> {
    this.#playing = undefined;
    try {
      return { answer: this.#answer(task, progress) };
    } catch (error) {
      // A counter that was stopped part-way still holds games.
      [this.#spares, this.#latest] = [new Spares(), undefined];
      if (error instanceof DicelabError) return { failure: error.message, variant: this.#playing };
      throw error;
    }
  }

  #answer(task: Task, progress: OnProgress): Answers[Task["kind"]] {
    if (task.kind === "play") return this.#play(task);
    if (task.kind === "trial") return task.assignments.map((own) => this.#try(own, task));
    if (task.kind === "solve") return this.#solve(task.job, task, progress);
    return prepareJob(task.job, progress) ?? new Uint8Array();
  }

  #solve<K extends GameKind>({ kind, setup }: Job<K>, { effort, context }: SolveTask, progress: OnProgress): Solution {
    const solve = (): Solution => WORKERS[kind].solve(setup, effort, progress, context);
    if (effort !== "quick" || context.prepared || context.variants > MOST_CACHED) return solve();
    return this.#solutions.of(cacheKey([kind, setup, context]), solve);
  }

  #try({ job, engine }: TrialTask["assignments"][number], task: TrialTask): Trial | string {
    this.#latest = undefined;
    try {
      const prepared = job.needsPreparing ? prepareJob(job, () => {}) : undefined;
      const [loaded] = this.#load([{ job, engine, prepared, rowStart: undefined }], task.key);
      return trialOf(job, loaded, task);
    } catch (error) {
      if (!(error instanceof DicelabError)) throw error;
      this.#spares = new Spares();
      // The numbers of a search's games mean nothing to a user.
      return error.message.replace(/^game \d+: /, "");
    }
  }

  #load(assignments: readonly Assignment[], key: Key): LoadedVariant[] {
    this.#spares.releaseAll();
    return assignments.map((assignment) => loadVariant(assignment, key, this.#spares));
  }

  #play({ combination, assignments, key, first, last }: PlayTask): PlayedRange {
    if (this.#latest?.combination !== combination) {
      this.#latest = { combination, loaded: this.#load(assignments, key) };
    }
    return playRange(this.#latest.loaded, first, last, (variant) => {
      this.#playing = variant;
    });
  }
}
