import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { cpuQuota } from "../../../src/node/system/options.ts";
import { scratch } from "../../support/cli.ts";

const V1 = { "cpu,cpuacct/cpu.cfs_period_us": "100000\n" };

test.each<[string, string, Record<string, string>, number]>([
  ["v2, in a container", "0::/\n", { "cpu.max": "150000 100000\n" }, 1.5],
  ["v2, set on a parent", "0::/a/b\n", { "a/cpu.max": "200000 100000\n", "a/b/cpu.max": "max 100000\n" }, 2],
  ["v2, with no limit", "0::/\n", { "cpu.max": "max 100000\n" }, Infinity],
  ["v1, mounted at its group", "4:cpu,cpuacct:/docker/x\n", { ...V1, "cpu,cpuacct/cpu.cfs_quota_us": "50000\n" }, 0.5],
  ["v1, with no limit", "4:cpu,cpuacct:/\n", { ...V1, "cpu,cpuacct/cpu.cfs_quota_us": "-1\n" }, Infinity],
  ["no control groups", "", {}, Infinity],
])("the CPU quota: %s", (_, groups, files, cores) => {
  const root = scratch();
  const all = Object.entries(files).map(([name, text]) => [`sys/fs/cgroup/${name}`, text]);
  for (const [name, text] of [["proc/self/cgroup", groups], ...all]) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  expect(cpuQuota(root)).toBe(cores);
});
