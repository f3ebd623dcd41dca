// How often a search is right, over many seeds; and the command, when it is interrupted.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { solve } from "../../src/index.ts";
import { pairs, times } from "../../src/lib/base/lists.ts";
import { BIN, dicelab, scratch } from "../support/cli.ts";
import { exportsOf, searchOf } from "../support/in-thread.ts";

const GOAL = {
  game: "craps",
  bankroll: 100,
  params: { base: 10, size: 1 },
  strategy: ["pass base", "odds pass base * size"],
  stop: { win: 60, loss: 100, decisions: 12 },
  headline: "goal_kept_rate",
  sweep: { "params.base": "5..40 by 5", "params.size": "0..2", "stop.loss": "60..100 by 10" },
};

test("the winner is within half a point of the true best, for 19 seeds of 20", async () => {
  const { rows } = await solve(GOAL);
  const truth = new Map(
    rows.filter(({ metric }) => metric === "goal_kept_rate").map(({ variant, exact }) => [variant, Number(exact)]),
  );
  let near = 0;
  for (const seed of times(20, String)) {
    const { variants } = await searchOf({ ...GOAL, seed, games: 20_000 }).find();
    near += Number(Number(truth.get(variants[0].label)) > Math.max(...truth.values()) - 0.005);
  }
  expect([truth.size, near >= 19]).toEqual([120, true]);
}, 170_000);

test("among 200 equal candidates, the winner's interval covers the truth, and the findings call it a tie", async () => {
  // Each bets $1 on one roll, and loses it 17 times in 18. The solver does not know the largest fall.
  const hops = pairs(6)
    .slice(0, 10)
    .map(([a, b]) => `hop ${a + 1}-${b + 1} $1 when rolls - at == 0`);
  const equals = {
    game: "craps",
    games: 2000,
    params: { at: 0 },
    stop: { rolls: 20 },
    headline: "max_drawdown",
    compare: hops,
    sweep: { "params.at": "0..19" },
  };
  const [seeds, counts] = [40 * Number(process.env.FUZZ ?? 1), { covered: 0, tied: 0, flattered: 0 }];
  for (const seed of times(seeds, String)) {
    const result = await searchOf({ ...equals, seed }).find();
    const { low, high } = result.variants[0].rows.find(({ metric }) => metric === "max_drawdown") ?? {};
    counts.covered += Number(Number(low) < 17 / 18 && 17 / 18 < Number(high));
    counts.tied += Number(exportsOf(result).summary.answer[0].startsWith("It is a tie"));
    counts.flattered += Number(
      Number(result.search?.candidates.find(({ status }) => status === "winner")?.values[0]) < 17 / 18,
    );
  }
  // A true share of 95% gives under 87.5% in 1 test of 70. The race's own figure is nearly always too good.
  for (const [what, count] of Object.entries(counts)) expect(count / seeds, what).toBeGreaterThanOrEqual(0.875);
}, 170_000);

test.runIf(process.platform !== "win32")(
  "Ctrl-C keeps the work, and --resume gives the bytes of a whole search",
  async () => {
    const cwd = scratch();
    writeFileSync(join(cwd, "s.json"), JSON.stringify({ ...GOAL, seed: 1, games: "1M" }));
    const args = ["search", "s.json", "--no-charts"];
    const child = spawn(process.execPath, [BIN, ...args, "--threads", "1"], { cwd });
    const said: string[] = [];
    child.stderr.on("data", (text) => said.push(String(text)));
    await vi.waitUntil(() => existsSync(join(cwd, "reports/s/checkpoint.json")), { timeout: 60_000 });
    child.kill("SIGINT");
    expect((await once(child, "close"))[0]).toBe(130);
    expect(said.join("")).toMatch(
      /--resume goes on from here; so far the leader is base=\d+ size=\d stop.loss=\d+ \(\d\d\.\d%\)/,
    );
    expect(dicelab(["run", "s.json", "--resume"], { cwd }).stderr).toContain("its command is search, not run");
    expect(dicelab([...args, "--resume", "--seed", "2"], { cwd }).stderr).toContain('its seed is "1", not "2"');
    expect(dicelab([...args, "--resume"], { cwd })).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("resuming after"),
    });
    dicelab([...args, "--out", "whole"], { cwd });
    for (const name of ["summary.csv", "candidates.csv", "best.yaml"])
      expect(readFileSync(join(cwd, "reports/s", name), "utf8")).toBe(readFileSync(join(cwd, "whole/s", name), "utf8"));
    expect(dicelab(["play", "reports/s/best.yaml"], { cwd, input: "q\n" }).status).toBe(0);
  },
  170_000,
);
