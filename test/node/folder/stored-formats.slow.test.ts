// Files that a release has written must open in every later one. Add fixtures; never change these.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readSnapshot, writeSnapshot } from "../../../src/node/folder/snapshot.ts";
import { dicelab, ROOT, scratch } from "../../support/cli.ts";

const fixture = (name: string) => join(ROOT, "test/fixtures", name);
const figures = ({ rows }: { rows: Record<string, unknown>[] }) =>
  rows.map(({ variant, metric, subject, estimate, games }) => ({ variant, metric, subject, estimate, games }));
const stored = (name: string) => figures(JSON.parse(readFileSync(fixture(name), "utf8")));
const ran = (args: string[], cwd = scratch()) =>
  figures(JSON.parse(dicelab([...args, "--json", "--no-charts"], { cwd }).stdout));

test("a scenario, its run.json and its shards all give the stored figures", () => {
  for (const args of [
    ["run", fixture("scenario-1.yaml")],
    ["run", fixture("run-1.json")],
    ["merge", fixture("shards-1")],
  ]) {
    expect(ran(args)).toEqual(expect.arrayContaining(stored("run-1.json")));
  }
});

test("a checkpoint resumes to the stored figures", () => {
  const cwd = scratch();
  mkdirSync(join(cwd, "reports/resumed"), { recursive: true });
  copyFileSync(fixture("checkpoint-1.json"), join(cwd, "reports/resumed/checkpoint.json"));
  // The scenario has no seed, so only the checkpoint can lead to these figures.
  expect(ran(["run", fixture("resumed-1.yaml"), "--resume"], cwd)).toEqual(
    expect.arrayContaining(stored("resumed-run-1.json")),
  );
});

test("shards of the first release lack the newer figures, and their findings make do with the plain ones", () => {
  const metricsOf = (args: string[]) => ran(args).map(({ metric }) => metric);
  expect(metricsOf(["run", fixture("scenario-1.yaml")])).toEqual(expect.arrayContaining(["expected_net", "bust_rate"]));
  expect(
    metricsOf(["merge", fixture("shards-1")]).filter((metric) => /expected|bust|kept/.test(String(metric))),
  ).toEqual([]);
  const { stdout } = dicelab(["merge", fixture("shards-1"), "--no-charts"]);
  expect(stdout).toContain("Average net");
  expect(stdout).not.toMatch(/unknown|NaN|Expected/);
});

test.each([
  ["run", "run-1.json"],
  ["merge", "shards-1/shard-1-of-2.json"],
])("%s refuses a newer format", (command, name) => {
  const path = join(scratch(), "newer.json");
  writeFileSync(path, readFileSync(fixture(name), "utf8").replace(/"format": ?1/, '"format": 99'));
  expect(dicelab([command, path])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("from a newer version"),
  });
});

test.each(["electronic", "chips"])("the %s run of format 1 keeps its table, and its reading of the rules", (name) => {
  const cwd = scratch();
  const played = stored(`${name}-run-1.json`).map((row) => ({
    ...row,
    variant: row.variant === "optimal" ? "optimal-untimed" : row.variant,
  }));
  // Format 1 also counted a bet that the stop rule would not have allowed.
  const kept = played.filter(({ metric }) => name === "electronic" || !/^(ruin|short)_rate/.test(String(metric)));
  const again = ran(["run", fixture(`${name}-run-1.json`)], cwd);
  expect(again).toEqual(expect.arrayContaining(kept));
  expect(ran(["run", `reports/${name}/run.json`], cwd)).toEqual(again);
  expect(dicelab(["replay", fixture(`${name}-run-1.json`), "--game", "worst", "--json"]).status).toBe(0);
});

test("a run begun with format 1 goes on at its own table, although its file now means another", () => {
  const cwd = scratch();
  mkdirSync(join(cwd, "reports/begun"), { recursive: true });
  copyFileSync(fixture("begun-checkpoint-1.json"), join(cwd, "reports/begun/checkpoint.json"));
  const resume = ["run", fixture("begun-1.yaml"), "--resume"];
  expect(dicelab([...resume, "--set", "table.chip=1", "--no-charts"], { cwd }).stderr).toContain("of another run");
  expect(ran(resume, cwd)).toEqual(expect.arrayContaining(stored("begun-run-1.json")));
});

test("shards of format 1 say that their ruin was counted otherwise, and are not held to the exact value", () => {
  const { rows, warnings } = JSON.parse(dicelab(["merge", fixture("shards-1"), "--json", "--no-charts"]).stdout);
  expect(warnings.join()).toContain("ruin_rate and short_rate were counted in part by an earlier release");
  expect(rows.filter((row: { metric: string }) => row.metric === "ruin_rate")).toMatchObject([
    { exact: null },
    { exact: null },
  ]);
});

test("--resume does not take a finished run at the old table for the answer to today's scenario", () => {
  const cwd = scratch();
  mkdirSync(join(cwd, "reports/begun"), { recursive: true });
  copyFileSync(fixture("begun-run-1.json"), join(cwd, "reports/begun/run.json"));
  const { stdout } = dicelab(["run", fixture("begun-1.yaml"), "--resume", "--json", "--no-charts"], { cwd });
  expect(JSON.parse(stdout).scenario.table.chip).toBe(1);
});

test("a metric that one shard did not count is left out of the merge, and not told as too small", () => {
  const cwd = scratch();
  for (const shard of ["1/2", "2/2"]) dicelab(["run", "craps-systems", "--games=200", `--shard=${shard}`], { cwd });
  const path = join(cwd, "reports/craps-systems/shard-2-of-2.json");
  const shard = readSnapshot(path, "shard");
  writeSnapshot(path, "shard", { ...shard, metrics: shard.metrics?.filter((metric) => metric !== "max_drawdown") });
  const metrics = ran(["merge", "reports/craps-systems"], cwd).map(({ metric }) => metric);
  expect([metrics.includes("wagered"), metrics.includes("max_drawdown")]).toEqual([true, false]);
});
