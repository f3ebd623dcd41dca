import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, vi } from "vitest";
import { BIN, dicelab, scratch } from "./cli.ts";

/** A folder that holds the scenario as s.json; its report goes to reports/s. */
export function project(settings: object) {
  const cwd = scratch();
  writeFileSync(join(cwd, "s.json"), JSON.stringify(settings));
  const report = join(cwd, "reports/s");
  const args = ["run", "s.json", "--no-charts"];
  return {
    cwd,
    report,
    run: (...flags: string[]) => dicelab([...args, ...flags], { cwd }),
    start: (...flags: string[]) => {
      const child = spawn(process.execPath, [BIN, ...args, ...flags], { cwd, stdio: "ignore" });
      return { child, exited: once(child, "exit").then(([status]) => status) };
    },
    record: () => JSON.parse(readFileSync(join(report, "run.json"), "utf8")),
  };
}

export function csvFiles(folder: string) {
  const names = readdirSync(folder).filter((name) => name.endsWith(".csv"));
  expect(names).toContain("summary.csv");
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}

/** The CSV files of one uninterrupted run. */
export function plainRun(settings: object, ...flags: string[]) {
  const { run, report } = project(settings);
  expect(run(...flags).status).toBe(0);
  return csvFiles(report);
}

export const appears = (path: string) => vi.waitUntil(() => existsSync(path), { timeout: 30_000, interval: 10 });

/** The reference engine makes a small run last long enough to be stopped; the kernel then finishes it at once. */
export const SLOWLY = ["--engine", "reference", "--threads", "1"];

/** The environment for a process that runs this script first. */
export function withPreload(source: string) {
  const path = join(scratch(), "preload.cjs");
  writeFileSync(path, source);
  return { NODE_OPTIONS: `--require ${JSON.stringify(path)}` };
}
