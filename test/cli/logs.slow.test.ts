import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { replay, simulate } from "../../src/index.ts";
import { times } from "../../src/lib/base/lists.ts";
import { dicelab, scratch } from "../support/cli.ts";
import { readCsv } from "../support/lab.ts";
import { roller } from "../support/logs.ts";

/** A folder with friday.csv in it: 120 rolls under an unknown header, and a die off the table. */
function withLog() {
  const cwd = scratch();
  const totals = times(120, roller("friday")).map(([a, b]) => a + b);
  writeFileSync(join(cwd, "friday.csv"), `id,value\n${[...totals, 1].map((total, id) => `${id},${total}`).join("\n")}`);
  return { cwd, totals, run: (line: string) => dicelab(line.split(" "), { cwd }) };
}

const READING = "--column value --skip-bad";

test("rolls names the flags that a log needs, and then reports on it", () => {
  const { cwd, totals, run } = withLog();
  expect(run("rolls friday.csv")).toMatchObject({ status: 2, stderr: expect.stringContaining("--column NAME") });
  expect(existsSync(join(cwd, "reports"))).toBe(false);
  const { stdout, stderr } = run(`rolls friday.csv ${READING} --json --no-charts`);
  expect(stderr).toBe("warning: skipped 1 entry that is not a throw in friday.csv, on line 122\n");
  const { rows } = JSON.parse(stdout);
  const figures = Object.fromEntries(rows.map((row: Record<string, unknown>) => [row.metric, row.estimate]));
  expect(figures).toMatchObject({ rolls: 120, srr: 120 / totals.filter((total) => total === 7).length });
  for (const metric of ["fairness_p", "hands", "longest_hand"]) expect(figures[metric]).toBeGreaterThan(0);
  expect(readCsv(join(cwd, "reports/friday/summary.csv"))).toHaveLength(rows.length);
});

test("a run over a log is repeated and replayed from its run.json, without the log", async () => {
  const { cwd, run } = withLog();
  const first = JSON.parse(
    run(`run craps-my-system --dice friday.csv ${READING} --nights 50 --per-game --json --no-charts`).stdout,
  );
  const nets = readCsv(join(cwd, "reports/craps-my-system/games.csv")).map(({ net }) => Number(net));
  rmSync(join(cwd, "friday.csv"));
  const again = JSON.parse(run("run reports/craps-my-system --out again --json --no-charts").stdout);
  expect({ ...again, seconds: 0 }).toEqual({ ...first, seconds: 0 });
  expect((await simulate(first)).rows).toEqual(first.rows);
  expect((await replay(first, { game: 1 })).at(-1)?.net).toBe(nets[0]);
  const events = run("replay reports/craps-my-system --game worst --json").stdout.trim().split("\n");
  expect(JSON.parse(events[events.length - 1]).net).toBe(Math.min(...nets));
});

test("a seeded run does not take a log's report for its own, nor destroy it", () => {
  const { cwd, run } = withLog();
  const pass = "run craps --set strategy=pass --set games=100 --seed 1 --no-charts";
  run(`${pass} --dice friday.csv ${READING} --nights 0`);
  expect(run(`${pass} --resume`).stderr).toContain("moved the report that was here");
  expect(JSON.parse(readFileSync(join(cwd, "reports/craps/previous/run.json"), "utf8")).log.rolls).toBe(120);
});

test.each([
  ["--dice friday.csv --games 5", "--games: the log settles"],
  ["--dice friday.csv --shard 1/2", "--shard: a log is played in one go"],
  ["--skip-bad", "add --dice FILE"],
])("run refuses %s", (flags, message) => {
  expect(withLog().run(`run craps-systems ${flags}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

test("what is made to be shared has a log's name and rolls, but not its folders or notes", () => {
  const [cwd, home] = [scratch(), join(scratch(), "secret-folder")];
  mkdirSync(home);
  const log = join(home, "friday.csv");
  writeFileSync(log, "# secret-comment\ntotal,note\n6,secret-note\n8,\n6,\n7,\n");
  const env = { DICELAB_COMMAND: "npm start --", BROWSER: "true", DISPLAY: "", WAYLAND_DISPLAY: "" };
  const out = join(home, "reports");
  for (const command of [
    ["rolls", log],
    ["run", "craps-my-system", "--dice", log, "--nights", "20"],
    ["replay", "craps-my-system", "--dice", log, "--open"],
  ])
    expect(dicelab([...command, "--out", out], { cwd, env }).status).toBe(0);
  const shared = readdirSync(out, { recursive: true, encoding: "utf8" }).filter((name) =>
    /\.(html|json|csv|svg)$/.test(name),
  );
  expect(shared.filter((name) => name.endsWith(".html"))).toHaveLength(3);
  expect(shared.filter((name) => readFileSync(join(out, name), "utf8").includes("secret-"))).toEqual([]);
  expect(readFileSync(join(out, "craps-my-system/replay.html"), "utf8")).toContain("friday.csv");
});
