// A lock file that allows one run at a time in a folder. It names its process, so a killed run's lock is taken over at
// once. A lock that only expired would make `--resume` wait, and could be taken from a suspended run.

import { closeSync, futimesSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { codeOf, InputError, RunError } from "../../lib/base/errors.ts";
import { holderOf, signatureFor } from "./holder.ts";

const HEARTBEAT_MS = 5000;
const MOST_TRIES = 4;

/** One exit listener releases all held locks, since Node.js warns of more than ten listeners. */
const HELD = new Set<Lock>();
process.on("exit", () => {
  for (const lock of HELD) lock.release();
});

export class LockLost extends RunError {}

/** Creates the lock file, replacing any whose holder has died. */
function create(path: string): number {
  for (let tries = 1; ; tries++) {
    try {
      return openSync(path, "wx");
    } catch (error) {
      if (codeOf(error) !== "EEXIST" || tries > MOST_TRIES) throw error;
    }
    const holder = holderOf(path);
    if (holder) {
      throw new InputError(
        `${dirname(path)}: another run is writing here (${holder}); wait for it, or choose another --out`,
      );
    }
    rmSync(path, { force: true });
  }
}

export class Lock {
  readonly #path: string;
  readonly #file: number;
  readonly #signature: string;
  readonly #heartbeat: NodeJS.Timeout;

  constructor(path: string) {
    this.#path = path;
    this.#file = create(path);
    try {
      this.#signature = signatureFor(this.#file);
      writeFileSync(this.#file, this.#signature);
    } catch (error) {
      closeSync(this.#file);
      rmSync(path, { force: true });
      throw error;
    }
    this.#heartbeat = setInterval(() => this.#beat(), HEARTBEAT_MS).unref();
    HELD.add(this);
  }

  /** False once another run has taken the folder over, even if that one has finished since. */
  get held(): boolean {
    try {
      return readFileSync(this.#path, "utf8") === this.#signature;
    } catch (error) {
      return codeOf(error) !== "ENOENT";
    }
  }

  check(): void {
    if (this.held) return;
    throw new LockLost(
      `${dirname(this.#path)}: this run has lost its lock, to another run or because the folder was cleared, so it stops and writes nothing more`,
    );
  }

  release(): void {
    clearInterval(this.#heartbeat);
    HELD.delete(this);
    try {
      if (this.held) rmSync(this.#path, { force: true });
    } catch {
      // A leftover lock file is harmless: the next run finds that its holder has died.
    }
    closeSync(this.#file);
  }

  #beat(): void {
    try {
      futimesSync(this.#file, new Date(), new Date());
    } catch {
      // The disk is gone or unwritable, which the next real write will report.
    }
  }
}
