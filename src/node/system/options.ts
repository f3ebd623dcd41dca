// Checks the options of the command line and the library, and picks the default number of threads.

import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { posix } from "node:path";
import { ENGINE_CHOICES, type EngineChoice } from "../../engine/schedule/engines.ts";
import { InputError } from "../../lib/base/errors.ts";
import { listed } from "../../lib/base/words.ts";
import { readOption, whole, word } from "../../lib/schema/scalars.ts";

// The cores that this process may use. Node.js 20 counts the host's cores, ignoring a container's CPU quota.

function textOf(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

/** A control group's quota in cores, from cgroup v2 or else v1. For no limit, v2 says "max" and v1 says −1. */
function quotaIn(folder: string): number {
  const text =
    textOf(`${folder}/cpu.max`) || `${textOf(`${folder}/cpu.cfs_quota_us`)} ${textOf(`${folder}/cpu.cfs_period_us`)}`;
  const [quota, period] = text.trim().split(/\s+/).map(Number);
  return quota > 0 && period > 0 ? quota / period : Infinity;
}

const withParents = (group: string): string[] =>
  group === "/" ? [group] : [group, ...withParents(posix.dirname(group))];

/** The tightest quota on this process's control group and its ancestors. `root` is the file system's root. */
export function cpuQuota(root = ""): number {
  // Each line is ID:CONTROLLERS:GROUP, with no controllers for v2.
  const lines = [...textOf(`${root}/proc/self/cgroup`).matchAll(/^\d+:([^:]*):(\/.*)$/gm)];
  const folders = lines.flatMap(([, controllers, group]) => {
    const mounts = controllers === "" ? [""] : controllers.split(",").includes("cpu") ? [controllers, "cpu"] : [];
    return mounts.flatMap((mount) => withParents(group).map((own) => posix.join(root, "/sys/fs/cgroup", mount, own)));
  });
  return Math.min(...folders.map(quotaIn));
}

function coresAvailable(): number {
  return Math.min(availableParallelism(), Math.ceil(cpuQuota()));
}

// Options as the command line and the library both take them.

const MOST_THREADS = 256;

export function threadsOf(value: unknown, at: string): number {
  return value === undefined ? Math.min(MOST_THREADS, coresAvailable()) : readOption(whole(1, MOST_THREADS), value, at);
}

export function engineOf(value: unknown, at: string): EngineChoice {
  return value === undefined ? "auto" : readOption(word(ENGINE_CHOICES), value, at);
}

const isText = (value: unknown): boolean => typeof value === "string";
const isNumber = (value: unknown): boolean => Number.isFinite(value) || typeof value === "bigint";

/** Throws are read as dice-file text, where an empty throw or one with a # or a newline would be skipped or split. */
function isThrow(value: unknown): boolean {
  const dice = [value].flat();
  return dice.length > 0 && dice.every((die) => isNumber(die) || (isText(die) && /^[\w.][\w. ]*$/.test(String(die))));
}

/** What each of the library's options must be. `threads` and `engine` are read as their flags are. */
const KINDS: Record<string, { must: string; fits(value: unknown): boolean }> = {
  signal: { must: "an AbortSignal", fits: (value) => value instanceof AbortSignal },
  onProgress: { must: "a function", fits: (value) => typeof value === "function" },
  onGames: { must: "a function", fits: (value) => typeof value === "function" },
  distributions: { must: "true or false", fits: (value) => typeof value === "boolean" },
  dice: {
    must: "a list of throws, such as [[3, 4], [6, 6]] or [7, 12], or the text of a dice file",
    fits: (value) => isText(value) || (Array.isArray(value) && Array.from(value).every(isThrow)),
  },
  variant: { must: "text: the label of a variant", fits: isText },
  seed: { must: "text or a number", fits: (value) => isText(value) || isNumber(value) },
  game: { must: 'a number, or a name such as "longest"', fits: (value) => isText(value) || isNumber(value) },
};

/** JavaScript callers have no type checker, so a misplaced option such as `games` would be silently ignored. */
export function checkOptions(options: unknown, ...known: string[]): void {
  if (Object.prototype.toString.call(options) !== "[object Object]") {
    throw new InputError(`options: must be an object with any of ${listed(known)}, or left out`);
  }
  for (const [key, value] of Object.entries(options as object)) {
    if (!known.includes(key)) {
      throw new InputError(
        `options.${key}: is not an option; they are ${listed(known)}, and the rest belongs in the scenario`,
      );
    }
    const kind = KINDS[key];
    if (kind && value !== undefined && value !== null && !kind.fits(value))
      throw new InputError(`options.${key}: must be ${kind.must}`);
  }
}
