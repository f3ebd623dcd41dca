// Saves and finds what `--resume` continues from: a run's checkpoint, or its finished report.

import { existsSync, rmSync } from "node:fs";
import type { Scenario, Seeded } from "../../engine/scenario/resolve.ts";
import { InputError, RunError } from "../../lib/base/errors.ts";
import { isRecord } from "../../lib/base/lists.ts";
import { duration } from "../../lib/base/numbers.ts";
import { PAGE } from "../report/files.ts";
import { startOf } from "../system/files.ts";
import type { Folder } from "./folder.ts";
import { LockLost } from "./lock.ts";
import { ownFiles, readObject } from "./manifest.ts";
import {
  differences,
  fileNameOf,
  readSnapshot,
  scenarioOf,
  type Shard,
  type Snapshot,
  writeSnapshot,
} from "./snapshot.ts";

const EVERY_MS = 2000;
/** However large the tallies, saving them takes at most this share of the time. */
const MOST_TIME_SHARE = 0.01;
/** A checkpoint that holds more seconds of work than this is only discarded with `--restart`. */
const PROTECTED_SECONDS = 60;

export type Restart = "resume" | "restart" | "fresh";

/** The checkpoint of one run, or of one shard. */
export class Checkpoints {
  readonly #folder: Folder;
  readonly #name: string;
  readonly #notice: (text: string) => void;
  #due = performance.now() + EVERY_MS;
  #failed = false;

  constructor(folder: Folder, shard: Shard | undefined, notice: (text: string) => void) {
    this.#folder = folder;
    this.#name = fileNameOf("checkpoint", shard);
    this.#notice = notice;
  }

  /** Returns the snapshot to resume from, if any. `differencesOf` says how one is not of the work that is wanted. */
  begin(differencesOf: (earlier: Snapshot, path: string) => string, how: Restart): Snapshot | undefined {
    const path = this.#folder.file(this.#name);
    if (!this.exists) {
      if (how === "resume") this.#notice(`no checkpoint in ${this.#folder.path}, so the run starts from the beginning`);
      return undefined;
    }
    if (how === "restart" && !startOf(path).includes('"kind":"checkpoint"')) {
      this.#notice(`${path} is no checkpoint, and was moved to ${this.#folder.setAside(this.#name)}`);
      return undefined;
    }
    const earlier = how === "restart" ? undefined : this.#read(path);
    if (earlier && how === "resume") {
      const differing = differencesOf(earlier, path);
      if (!differing) return earlier;
      throw new InputError(
        `${path}: is the checkpoint of another run: its ${differing}; run that one, or discard it with --restart`,
      );
    }
    if (earlier && earlier.seconds > PROTECTED_SECONDS) {
      throw new InputError(
        `${path}: holds ${duration(earlier.seconds)} of an unfinished run; go on with --resume, or discard it with --restart`,
      );
    }
    if (earlier)
      this.#notice(
        `discarding the checkpoint of an unfinished run (${duration(earlier.seconds)}); --resume would have gone on from it`,
      );
    this.remove();
    return undefined;
  }

  get exists(): boolean {
    return existsSync(this.#folder.file(this.#name));
  }

  /** Does not wait for a file that another program has open, since the next checkpoint soon tries again. */
  saveIfDue(snapshot: () => Snapshot): void {
    const began = performance.now();
    if (began < this.#due) return;
    this.save(snapshot(), 0);
    this.#due = began + Math.max(EVERY_MS, (performance.now() - began) / MOST_TIME_SHARE);
  }

  /** Returns whether the snapshot was saved. */
  save(snapshot: Snapshot, patienceMs?: number): boolean {
    return this.#attempt((path) => writeSnapshot(path, "checkpoint", snapshot, patienceMs));
  }

  remove(): void {
    this.#attempt((path) => rmSync(path, { force: true }));
  }

  /** A run can finish without checkpoints, so a failed write is reported once and the run goes on. */
  #attempt(work: (path: string) => void): boolean {
    try {
      this.#folder.write(this.#name, work);
      return true;
    } catch (error) {
      if (error instanceof LockLost || !(error instanceof RunError)) throw error;
      if (!this.#failed) this.#notice(`${error.message}; until it can be, --resume has only the checkpoint before`);
      this.#failed = true;
      return false;
    }
  }

  #read(path: string): Snapshot {
    try {
      return readSnapshot(path, "checkpoint");
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${error.message}; --restart discards it`) : error;
    }
  }
}

// Resuming in a folder where the run has already finished.

export interface Finished {
  /** The content of run.json. */
  record: object;
  scenario: Seeded;
  /** Whether the folder has, unchanged, every file that the current flags ask for. */
  hasAllFiles: boolean;
}

/** The folder's finished report, if it is of the same scenario and no checkpoint shows that a later run began. */
export function finishedRun(
  folder: Folder,
  scenario: Scenario,
  wanted: { charts: boolean; perGame: boolean },
): Finished | undefined {
  if (existsSync(folder.file(fileNameOf("checkpoint")))) return undefined;
  const record = readObject(folder.file("run.json"));
  if (record?.complete !== true || record.games === null || record.log || !isRecord(record.scenario)) return undefined;
  try {
    const [stored, path] = [{ scenario: record.scenario, format: record.format }, folder.file("run.json")];
    const played = scenarioOf(stored, path);
    if (differences(played.settings, { seed: played.seed, ...scenario.settings })) return undefined;
    const own = ownFiles(folder);
    const needed = ["run.json", ...(wanted.charts ? [PAGE] : []), ...(wanted.perGame ? ["games.csv"] : [])];
    const hasAllFiles = own?.intact === true && needed.every((name) => own.names.includes(name));
    return { record, scenario: played, hasAllFiles };
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
