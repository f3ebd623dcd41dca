// A report's folder: its name, its creation, and writing to it under a lock.

import { existsSync, mkdirSync, readdirSync, rmdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { causeOf, DicelabError, InputError, RunError } from "../../lib/base/errors.ts";
import { isReportFile } from "../report/files.ts";
import { renamePatiently } from "../system/files.ts";
import { Lock } from "./lock.ts";

/** A scenario's name as one folder name that is legal on Linux, macOS and Windows alike. */
export function folderName(name: string): string {
  const characters = Array.from(name.replace(/[\p{Cc}<>:"/\\|?*\u202a-\u202e\u2066-\u2069]/gu, "_"));
  while (Buffer.byteLength(characters.join("")) > 200) characters.pop();
  return characters
    .join("")
    .replace(/^\.+|[. ]+$/g, (dots) => "_".repeat(dots.length))
    .replace(/^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))/i, "_");
}

/** Makes a folder and its parents, and returns those that are new, innermost first. */
function makeFolder(path: string): string[] {
  try {
    mkdirSync(path);
    return [path];
  } catch (error) {
    // The first attempt is not `recursive`, because that loops for ever under /proc.
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EEXIST") return [];
    if (code !== "ENOENT" || dirname(path) === path) throw error;
    const parents = makeFolder(dirname(path));
    mkdirSync(path, { recursive: parents.length > 0 });
    return [path, ...parents];
  }
}

/** The folder of one scenario's report, locked by this process until it is closed. */
export class Folder {
  readonly path: string;
  readonly #made: string[] = [];
  readonly #lock: Lock;

  /** Shards share a folder, so each locks only its own `part`. */
  constructor(out: string, name: string, part = "report") {
    this.path = join(out, folderName(name));
    try {
      this.#made = makeFolder(resolve(this.path));
      const inTheWay = readdirSync(this.path, { withFileTypes: true }).find(
        (entry) => entry.isDirectory() && isReportFile(entry.name),
      );
      if (inTheWay) throw new Error(`${inTheWay.name} there is a folder`);
      this.#lock = new Lock(this.file(`.dicelab-${part}.lock`));
    } catch (error) {
      this.#removeIfEmpty();
      if (error instanceof DicelabError) throw error;
      throw new InputError(`${this.path}: cannot be written: ${causeOf(error)}; choose another folder with --out`);
    }
  }

  file(name: string): string {
    return join(this.path, name);
  }

  /**
   * Checks that this run still holds the lock, then runs `work`. A system error becomes a RunError that names the file.
   */
  write<T>(name: string, work: (path: string) => T): T {
    this.#lock.check();
    try {
      return work(this.file(name));
    } catch (error) {
      if (error instanceof DicelabError) throw error;
      throw new RunError(`${this.file(name)}: cannot be written: ${causeOf(error)}`);
    }
  }

  /** Makes a folder for files that would otherwise be overwritten, and returns its name: previous, previous-2, … */
  makeBackupFolder(): string {
    let name = "previous";
    for (let copy = 2; existsSync(this.file(name)); copy++) name = `previous-${copy}`;
    this.write(name, (path) => mkdirSync(path, { recursive: true }));
    return name;
  }

  /** Moves one file to a new backup folder, and returns its new path. */
  setAside(name: string): string {
    const kept = this.file(join(this.makeBackupFolder(), name));
    this.write(name, (path) => renamePatiently(path, kept));
    return kept;
  }

  close(): void {
    this.#lock.release();
    this.#removeIfEmpty();
  }

  #removeIfEmpty(): void {
    try {
      for (const path of this.#made) rmdirSync(path);
    } catch {
      // The folder is not empty, which is normal after a run.
    }
  }
}
