// One run at a time in a folder. The lock names its process, so that a killed run's lock is taken over at
// once; locks that only age out would make `--resume` wait.
import { readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { dirname } from "node:path";
import { InputError } from "../base/errors.ts";
import { codeOf } from "../base/failures.ts";

const HEARTBEAT_MS = 5000;
/** For a process on another machine, whose life shows only in its heartbeat. */
const STALE_MS = 60_000;

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
  try {
    // On Linux, a killed process that no one has waited for still answers.
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return true;
  }
}

/** Who holds the lock, unless they are gone. */
function holderOf(path: string): string | undefined {
  const age = Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);
  if (age > 10 * STALE_MS) return undefined;
  const [, pid, host] = /^(\d+) (.*)$/.exec(readFileSync(path, "utf8")) ?? [];
  // Empty for the instant between its creation and its first write.
  if (pid === undefined) return age < 2000 ? "another process" : undefined;
  if (host !== hostname()) return age < STALE_MS ? `process ${pid} on ${host}` : undefined;
  return Number(pid) !== process.pid && isRunning(Number(pid)) ? `process ${pid}` : undefined;
}

/** Returns the function that releases it. */
export function lock(path: string): () => void {
  for (let tries = 0; ; tries++) {
    try {
      writeFileSync(path, `${process.pid} ${hostname()}`, { flag: "wx" });
      break;
    } catch (error) {
      if (codeOf(error) === "ENOSPC") rmSync(path, { force: true });
      if (codeOf(error) !== "EEXIST" || tries > 3) throw error;
      const holder = holderOf(path);
      if (holder)
        throw new InputError(
          `${dirname(path)}: another run is writing here (${holder}); wait for it, or choose another --out`,
        );
      rmSync(path, { force: true });
    }
  }
  const heartbeat = setInterval(() => {
    try {
      utimesSync(path, new Date(), new Date());
    } catch {
      // The folder is gone or unwritable, which the next real write will report.
    }
  }, HEARTBEAT_MS).unref();
  const release = (): void => {
    clearInterval(heartbeat);
    process.off("exit", release);
    rmSync(path, { force: true });
  };
  process.on("exit", release);
  return release;
}
