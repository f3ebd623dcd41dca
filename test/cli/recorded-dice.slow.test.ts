import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { times } from "../../src/lib/base/lists.ts";
import { dicelab, scratch } from "../support/cli.ts";
import { roller, textOf } from "../support/logs.ts";

test.each([
  [["rolls"], "friday", ["totals", "sevens", "faces", "hands"]],
  [["run", "craps-systems", "--nights=20", "--dice"], "craps-systems", ["luck", "night", "bankroll", "net"]],
])("%j has its charts and a page", (command, folder, charts) => {
  const cwd = scratch();
  writeFileSync(join(cwd, "friday.txt"), textOf(times(120, roller("friday"))));
  expect(dicelab([...command, "friday.txt"], { cwd })).toMatchObject({ status: 0, stderr: "" });
  const files = ["report.html", ...charts.map((name) => `${name}.png`)];
  expect(files.filter((name) => !existsSync(join(cwd, "reports", folder, name)))).toEqual([]);
});

test("a million rolls on one line are read", () => {
  const cwd = scratch();
  writeFileSync(join(cwd, "long.txt"), JSON.stringify(times(1e6, roller("long")).map(([a, b]) => a + b)));
  const { rows } = JSON.parse(dicelab(["rolls", "long.txt", "--json", "--no-charts"], { cwd }).stdout);
  expect(rows[0]).toMatchObject({ metric: "rolls", estimate: 1e6 });
});
