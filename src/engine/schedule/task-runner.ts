import { WORKERS } from "../../games/workers.ts";
import { DicelabError } from "../../lib/base/errors.ts";
import type { Key } from "../../lib/dice/stream.ts";
import type { Engines, Progress, Solution } from "../contract/worker.ts";
import { type LoadedVariant, loadVariant, playRange } from "./play-range.ts";
import type { Answers, Assignment, Played, PlayTask, Reply, SolveTask, Task } from "./tasks.ts";

const MOST_SOLUTIONS = 16;

/** Equal for equal plain data. */
const textOf = (data: unknown): string =>
  JSON.stringify(data, (_, value) => (typeof value === "number" && !Number.isFinite(value) ? String(value) : value));

/** What one thread does with the tasks that it is sent. It keeps what does not depend on the seed, for a loop over seeds. */
export class TaskRunner {
  /** Combinations are played one after another, so only the latest one's engines are kept. */
  #latest: { combination: number; loaded: LoadedVariant[] } | undefined;
  #engines = new Map<string, Engines>();
  readonly #solutions = new Map<string, Solution>();
  #playing: number | undefined;

  /** Call it between two runs, whose combinations have the same numbers. */
  beginRun(): void {
    this.#latest = undefined;
  }

  reply(task: Task, progress: Progress = () => {}): Reply<Answers[Task["kind"]]> {
    this.#playing = undefined;
    try {
      return { answer: this.#answer(task, progress) };
    } catch (error) {
      if (error instanceof DicelabError) return { failure: error.message, variant: this.#playing };
      throw error;
    }
  }

  #answer(task: Task, progress: Progress): Answers[Task["kind"]] {
    if (task.kind === "play") return this.#play(task);
    if (task.kind === "solve") return this.#solve(task, progress);
    return WORKERS[task.job.kind].prepare?.(task.job.setup, progress) ?? new Uint8Array();
  }

  #solve({ job: { kind, setup }, effort, occasion }: SolveTask, progress: Progress): Solution {
    const solve = (): Solution => WORKERS[kind].solve(setup, effort, progress, occasion);
    if (effort !== "quick" || occasion.prepared) return solve();
    const name = textOf([kind, setup, occasion]);
    const solution = this.#solutions.get(name) ?? solve();
    if (this.#solutions.size > MOST_SOLUTIONS) this.#solutions.clear();
    this.#solutions.set(name, solution);
    return solution;
  }

  #load(assignments: readonly Assignment[], key: Key): LoadedVariant[] {
    const names = assignments.map(({ job }) => textOf([job.kind, job.setup]));
    const loaded = assignments.map((assignment, at) => loadVariant(assignment, key, this.#engines.get(names[at])));
    this.#engines = new Map(loaded.map(({ engines }, at) => [names[at], engines]));
    return loaded;
  }

  #play({ combination, assignments, key, first, last }: PlayTask): Played {
    if (this.#latest?.combination !== combination) {
      this.#latest = { combination, loaded: this.#load(assignments, key) };
    }
    return playRange(this.#latest.loaded, first, last, (variant) => {
      this.#playing = variant;
    });
  }
}
