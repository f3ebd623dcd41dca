import { DicelabError } from "../base/errors.ts";
import type { Progress } from "../contract/worker.ts";
import { WORKERS } from "../games/workers.ts";
import { type LoadedVariant, loadVariant, playRange } from "./play-range.ts";
import type { Answers, Played, PlayTask, Reply, Task } from "./tasks.ts";

/** What one thread does with the tasks that it is sent. */
export class TaskRunner {
  /** Combinations are played one after another, so only the latest one's engines are kept. */
  #latest: { combination: number; loaded: LoadedVariant[] } | undefined;
  #playing: number | undefined;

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
    const { kind, setup } = task.job;
    if (task.kind === "solve") return WORKERS[kind].solve(setup, task.effort, progress, task.occasion);
    return WORKERS[kind].prepare?.(setup, progress) ?? new Uint8Array();
  }

  #play({ combination, assignments, key, first, last }: PlayTask): Played {
    if (this.#latest?.combination !== combination) {
      this.#latest = { combination, loaded: assignments.map((assignment) => loadVariant(assignment, key)) };
    }
    return playRange(this.#latest.loaded, first, last, (variant) => {
      this.#playing = variant;
    });
  }
}
