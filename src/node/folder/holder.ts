// Who holds a lock, and whether they are still alive.
import { spawnSync } from "node:child_process";
import { closeSync, fstatSync, openSync, readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { codeOf } from "../../lib/base/errors.ts";

/** For a process whose life shows only in its heartbeat. */
const STALE_MS = 60_000;
/** A lock is empty for the instant between its creation and its first write. */
const NEWBORN_MS = 2000;

function orNone(read: () => string): string {
  try {
    return read().trim();
  } catch {
    return "none";
  }
}

/** On Linux, these tell apart machines, and containers on one machine, even if they share a host name. */
const bootId = (): string => orNone(() => readFileSync("/proc/sys/kernel/random/boot_id", "utf8"));
const pidSpace = (): string => orNone(() => readlinkSync("/proc/self/ns/pid"));

/**
 * Takes the kernel's own lock on an open file, which lasts until that is closed or this process dies.
 * Node.js has no flock, so Linux's command does it. Undefined where that cannot be done.
 */
function flock(file: number): boolean | undefined {
  if (process.platform !== "linux") return undefined;
  const { status, stderr } = spawnSync("flock", ["-n", "3"], { stdio: ["ignore", "ignore", "pipe", file] });
  return status === 0 ? true : status === 1 && stderr.length === 0 ? false : undefined;
}

/** On Linux: the fields of a process's stat that follow its name, from its state on. */
const statOf = (pid: number): string[] =>
  orNone(() => readFileSync(`/proc/${pid}/stat`, "utf8"))
    .replace(/^[^]*\) /, "")
    .split(" ");

/** The tick at which a process began, which tells it from a later one with the same id. */
const startOf = (pid: number): string => statOf(pid)[19] ?? "none";

/** What this process writes in a lock that it has just made. */
export function signatureFor(file: number): string {
  return `${process.pid} ${hostname()}\n${bootId()} ${pidSpace()} ${flock(file) ? "flock" : "plain"} ${Date.now()} ${startOf(process.pid)}`;
}

/** Whether the process that made the lock still runs, and not another that has been given its id since. */
function isRunning(pid: number, start: string, age: number): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (codeOf(error) !== "EPERM") return false;
  }
  const [state] = statOf(pid);
  // On Linux, a killed process that no one has waited for still answers.
  if (state === "Z") return false;
  const now = startOf(pid);
  if (start !== "none" && now !== "none") return now === start;
  // A suspended process has no heartbeat.
  return age < STALE_MS || state === "T";
}

/** By the surest sign that there is: the kernel's lock, then the process id, then the heartbeat. */
function holderOfOpen(file: number): string | undefined {
  const age = Date.now() - fstatSync(file).mtimeMs;
  const signature = /^(\d+) (.*)\n(\S+) (\S+) (\w+) \d+ (\S+)$/.exec(readFileSync(file, "utf8"));
  if (!signature) return age < NEWBORN_MS ? "another process" : undefined;
  const [, pid, host, boot, space, kind, start] = signature;
  const here = host === hostname() && boot === bootId() && space === pidSpace();
  const free = kind === "flock" && boot === bootId() ? flock(file) : undefined;
  const byProcess = here && Number(pid) !== process.pid;
  const alive = free === undefined ? (byProcess ? isRunning(Number(pid), start, age) : age < STALE_MS) : !free;
  return alive ? `process ${pid}${here ? "" : ` on ${host}`}` : undefined;
}

/** Who holds the lock, unless they are gone. */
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
