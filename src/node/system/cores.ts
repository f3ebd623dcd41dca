// The cores that this process may use. Node.js 20 counts the host's, whatever a container's CPU quota.
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { posix } from "node:path";

function textOf(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

/** In cores, by cgroup v2 or else v1. Without a limit, the first says "max" and the second −1. */
function quotaIn(folder: string): number {
  const text =
    textOf(`${folder}/cpu.max`) || `${textOf(`${folder}/cpu.cfs_quota_us`)} ${textOf(`${folder}/cpu.cfs_period_us`)}`;
  const [quota, period] = text.trim().split(/\s+/).map(Number);
  return quota > 0 && period > 0 ? quota / period : Infinity;
}

const withParents = (group: string): string[] =>
  group === "/" ? [group] : [group, ...withParents(posix.dirname(group))];

/** The tightest quota on this process's control group and those above it. `root` is that of the file system. */
export function cpuQuota(root = ""): number {
  // Each line is ID:CONTROLLERS:GROUP, with no controllers for v2.
  const lines = [...textOf(`${root}/proc/self/cgroup`).matchAll(/^\d+:([^:]*):(\/.*)$/gm)];
  const folders = lines.flatMap(([, controllers, group]) => {
    const mounts = controllers === "" ? [""] : controllers.split(",").includes("cpu") ? [controllers, "cpu"] : [];
    return mounts.flatMap((mount) => withParents(group).map((own) => posix.join(root, "/sys/fs/cgroup", mount, own)));
  });
  return Math.min(...folders.map(quotaIn));
}

export function coresAvailable(): number {
  return Math.min(availableParallelism(), Math.ceil(cpuQuota()));
}
