// One run at a time in a folder. The lock names its process, so that a killed run's lock is taken over at
// once; locks that only age out would make `--resume` wait, and would rob a suspended run.
import { closeSync, futimesSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { codeOf, InputError, RunError } from "../../lib/base/errors.ts";
import { holderOf, signatureFor } from "./holder.ts";

const HEARTBEAT_MS = 5000;
const MOST_TRIES = 4;

/** One listener serves them all, since Node.js warns of more than ten. */
const HELD = new Set<Lock>();
process.on("exit", () => {
  for (const lock of HELD) lock.release();
});

export class LockLost extends RunError {}

/** Makes the file, in place of one whose holder is gone. */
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
      // The next run sees that its holder is gone.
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
