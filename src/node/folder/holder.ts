// Identifies the process that holds a lock file, and finds out whether it is still alive.

import { spawnSync } from "node:child_process";
import { closeSync, fstatSync, openSync, readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { codeOf } from "../../lib/base/errors.ts";

/** Where only the heartbeat shows that a holder is alive, a lock untouched for this long is stale. */
const STALE_MS = 60_000;
/** A lock file is empty between its creation and its first write, so an unsigned one this young counts as held. */
const UNSIGNED_GRACE_MS = 2000;

function orNone(read: () => string): string {
  try {
    return read().trim();
  } catch {
    return "none";
  }
}

/** On Linux, these tell apart machines, and containers on one machine, even if they share a host name. */
const bootId = (): string => orNone(() => readFileSync("/proc/sys/kernel/random/boot_id", "utf8"));
const pidNamespace = (): string => orNone(() => readlinkSync("/proc/self/ns/pid"));

/**
 * Takes the operating system's lock on an open file, which lasts until the file is closed or this process dies.
 * Node.js has no flock, so this runs Linux's command. False if the lock is held; undefined if flock is unavailable.
 */
function flock(file: number): boolean | undefined {
  if (process.platform !== "linux") return undefined;
  const { status, stderr } = spawnSync("flock", ["-n", "3"], { stdio: ["ignore", "ignore", "pipe", file] });
  return status === 0 ? true : status === 1 && stderr.length === 0 ? false : undefined;
}

/** On Linux: the fields of /proc/PID/stat after the process's name. The first is its state. */
const statOf = (pid: number): string[] =>
  orNone(() => readFileSync(`/proc/${pid}/stat`, "utf8"))
    .replace(/^[^]*\) /, "")
    .split(" ");

/** The clock tick at which a process began, which distinguishes it from a later process with the same id. */
const startTickOf = (pid: number): string => statOf(pid)[19] ?? "none";

/** What this process writes in a lock that it has just made. */
export function signatureFor(file: number): string {
  return `${process.pid} ${hostname()}\n${bootId()} ${pidNamespace()} ${flock(file) ? "flock" : "plain"} ${Date.now()} ${startTickOf(process.pid)}`;
}

/** Whether the process that made the lock still runs, and not another that has been given its id since. */
function isRunning(pid: number, start: string, age: number): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (codeOf(error) !== "EPERM") return false;
  }
  const [state] = statOf(pid);
  // On Linux, a zombie (dead, but not yet reaped) still accepts signal 0.
  if (state === "Z") return false;
  const now = startTickOf(pid);
  if (start !== "none" && now !== "none") return now === start;
  // A suspended process has no heartbeat.
  return age < STALE_MS || state === "T";
}

/**
 * Judges whether the holder is alive by the most reliable evidence available: flock, then process id, then heartbeat.
 */
function holderOfOpen(file: number): string | undefined {
  const age = Date.now() - fstatSync(file).mtimeMs;
  const signature = /^(\d+) (.*)\n(\S+) (\S+) (\w+) \d+ (\S+)$/.exec(readFileSync(file, "utf8"));
  if (!signature) return age < UNSIGNED_GRACE_MS ? "another process" : undefined;
  const [, pid, host, boot, space, kind, start] = signature;
  const here = host === hostname() && boot === bootId() && space === pidNamespace();
  const free = kind === "flock" && boot === bootId() ? flock(file) : undefined;
  const byProcess = here && Number(pid) !== process.pid;
  const alive = free === undefined ? (byProcess ? isRunning(Number(pid), start, age) : age < STALE_MS) : !free;
  return alive ? `process ${pid}${here ? "" : ` on ${host}`}` : undefined;
}

/** Describes the lock's holder. Undefined if there is no lock, or its holder has died. */
export function holderOf(path: string): string | undefined {
  let file: number;
  try {
    file = openSync(path, "r");
  } catch (error) {
    if (codeOf(error) === "ENOENT") return undefined;
    throw error;
  }
  try {
    return holderOfOpen(file);
  } finally {
    closeSync(file);
  }
}
