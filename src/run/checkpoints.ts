import { existsSync, rmSync } from "node:fs";
import { InputError } from "../base/errors.ts";
import { duration } from "../base/numbers.ts";
import type { Scenario } from "../scenario/resolve.ts";
import type { Folder } from "./folder.ts";
import { differences, fileNameOf, type Partial, readPartial, type Shard, scenarioOf, writePartial } from "./partial.ts";

const EVERY_MS = 2000;
/** However large the tallies, saving them takes at most this share of the time. */
const MOST_SHARE = 0.01;
/** A checkpoint of more work than this is only discarded on request. */
const PRECIOUS_SECONDS = 60;

export type Restart = "resume" | "restart" | "fresh";

/** The checkpoint of one run, or of one shard. */
export class Checkpoints {
  readonly #folder: Folder;
  readonly #name: string;
  #due = performance.now() + EVERY_MS;

  constructor(folder: Folder, shard: Shard | undefined) {
    this.#folder = folder;
    this.#name = fileNameOf("checkpoint", shard);
  }

  /** What to go on from, if anything. A scenario without a seed takes the checkpoint's. */
  begin(scenario: Scenario, how: Restart, notice: (text: string) => void): Partial | undefined {
    const path = this.#folder.file(this.#name);
    if (!existsSync(path)) {
      if (how === "resume") notice(`no checkpoint in ${this.#folder.path}, so the run starts from the beginning`);
      return undefined;
    }
    const earlier = how === "restart" ? undefined : this.#read(path);
    if (earlier && how === "resume") {
      const stored = scenarioOf(earlier, path);
      const differing = differences(stored.settings, { seed: stored.seed, ...scenario.settings });
      if (!differing) return earlier;
      throw new InputError(
        `${path}: is the checkpoint of another run: its ${differing}; run that one, or discard it with --restart`,
      );
    }
    if (earlier && earlier.seconds > PRECIOUS_SECONDS) {
      throw new InputError(
        `${path}: holds ${duration(earlier.seconds)} of an unfinished run; go on with --resume, or discard it with --restart`,
      );
    }
    if (earlier)
      notice(
        `discarding the checkpoint of an unfinished run (${duration(earlier.seconds)}); --resume would have gone on from it`,
      );
    this.remove();
    return undefined;
  }

  get due(): boolean {
    return performance.now() >= this.#due;
  }

  save(partial: Partial): void {
    const began = performance.now();
    this.#folder.write(this.#name, (path) => writePartial(path, "checkpoint", partial));
    this.#due = began + Math.max(EVERY_MS, (performance.now() - began) / MOST_SHARE);
  }

  remove(): void {
    this.#folder.write(this.#name, (path) => rmSync(path, { force: true }));
  }

  #read(path: string): Partial {
    try {
      return readPartial(path, "checkpoint");
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${error.message}; --restart discards it`) : error;
    }
  }
}
