// The real binary, as users run it.
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BIN, dicelab, scratch } from "../support/cli.ts";
import { readCsv } from "../support/lab.ts";
import { csvFiles, project, withPreload } from "../support/reports.ts";

test("a run answers in words, writes its tables, and repeats from its run.json", () => {
  const { cwd, run, report, record } = project({ game: "lcr", games: "1M" });
  const { status, stdout, stderr } = run();
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/Starting 4th wins most often: 26\.22% \(exact; simulated: 26\.\d\d% ± 0\.09%\)/);
  expect(stdout).toContain(`with seed ${record().seed}`);
  expect(stdout).not.toContain("\x1b");
  const first = csvFiles(report);
  expect(first["summary.csv"]).toMatch(
    /^variant,metric,subject,estimate,stderr,ci_low,ci_high,exact,games\ns,win_rate_by_position,1,.*,0\.2392578464,1000000\n/,
  );
  expect(first["lengths.csv"]).toMatch(/^variant,unit,length,games,share,exact\n/);
  expect(record().rows.map((row: { estimate: number }) => row.estimate)).toEqual(
    readCsv(join(report, "summary.csv")).map((row) => Number(row.estimate)),
  );

  const again = dicelab(["run", "reports/s/run.json", "--no-charts", "--json"], { cwd });
  expect(JSON.parse(again.stdout)).toEqual(record());
  expect(csvFiles(report)).toEqual(first);
});

test("exact prints fractions, fills only its column, and writes only when asked", () => {
  const cwd = scratch();
  expect(dicelab(["exact", "craps-house-edge"], { cwd }).stdout).toContain("244/495");
  const { rows } = JSON.parse(dicelab(["exact", "craps-house-edge", "--json"], { cwd }).stdout);
  expect(rows[0]).toMatchObject({ metric: "win_rate", estimate: null, exact: 0.4929292929, games: null });
  expect(readdirSync(cwd)).toEqual([]);

  const { stdout } = dicelab(["exact", "lcr-strategies", "--set", "first=1", "--out", "o", "--no-charts"], { cwd });
  expect(stdout).toMatch(/wins 27\.76%.*rule of thumb/);
  const policy = readCsv(join(cwd, "o/lcr-strategies/policy.csv"));
  expect(
    policy.filter((row) => row.choice === "reverse").every((row) => Number(row.gain) > 0 && Number(row.seat_1) >= 3),
  ).toBe(true);
  expect(new Set(policy.map((row) => row.choice))).toEqual(new Set(["normal", "reverse"]));
});

test.each([
  [["run", "craps-house-edge", "--set", "chips=3"], '--set chips: unknown key "chips"'],
  [["run", "craps-house-edge", "--games", "1.5"], "--games: games is 1.5"],
  [["run", "craps-house-edge", "--threads", "two"], "--threads: threads is two"],
  [["run", "craps-house-edge", "--seed", "1", "--seed", "2"], "--seed: is given more than once"],
  [["run", "craps-house-edge", "--gmaes", "5"], 'did you mean "--games"?'],
  [["run", "craps-house-edge", "--out", BIN], "cannot be written"],
  [["run", "craps-house-edge", "craps-huose-edge"], 'did you mean "craps-house-edge"?'],
  [["run", "craps-house-edge", "--set", "seed=", "--shard", "1/2"], "add --seed"],
  [["run", "craps-house-edge", "--set", "precision=1%", "--shard", "1/2"], "shards need a fixed count"],
  [["exact", "lcr-seat-advantage", "--set", "players=9"], "847,289,520 states"],
  [["run", "craps", "--resume=maybe"], '--resume: "maybe" is neither yes nor no'],
  [["run", "craps", "--", "-x"], "./-x: there is no such file"],
  [["run", "craps", "--seed", "--", "lcr"], "--seed: needs a value"],
  [["rnu"], 'did you mean "run"?'],
])("%j is refused with status 2, and nothing is written", (args, message) => {
  const cwd = scratch();
  const { status, stdout, stderr } = dicelab(args, { cwd });
  expect([status, stdout, readdirSync(cwd)]).toEqual([2, "", []]);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test("names stay text in CSV, on the terminal and in paths", () => {
  const { cwd, run } = project({
    game: "lcr",
    name: "../../up",
    games: 1000,
    first: 1,
    players: ["=1+1", "\x1b[2Jx", 'a,"b"'],
  });
  expect(run().stdout).not.toContain("\x1b");
  expect(readdirSync(join(cwd, "reports"))).toEqual(["___.._up"]);
  const rows = readCsv(join(cwd, "reports/___.._up/summary.csv")).filter((row) => row.metric === "win_rate_by_player");
  expect(rows.map((row) => row.subject)).toEqual(["'=1+1", "\\u001b[2Jx", 'a,"b"']);
});

test.each([
  ["as it starts", "process.exit(3)"],
  [
    "among its games",
    "{ const now = performance.now.bind(performance); let calls = 0; performance.now = () => (++calls > 12 ? process.exit(3) : now()); }",
  ],
])("a worker that dies %s fails the run, without a report", (_, death) => {
  const cwd = scratch();
  const env = withPreload(`if (!require("node:worker_threads").isMainThread) ${death}`);
  const { status, stderr } = dicelab(["run", "craps-house-edge", "--games", "10B"], { cwd, env });
  expect([status, existsSync(join(cwd, "reports"))]).toEqual([1, false]);
  expect(stderr).toContain("a worker thread died");
});

test("a game that cannot go on fails the run, and is named", () => {
  const { status, stderr } = project({
    game: "lcr",
    first: 1,
    compare: ["never", { name: "bad", when: "1 / pot" }],
  }).run();
  expect([status, stderr]).toEqual([1, 'bad, game 1: division by zero in "1 / pot"\n']);
});

test("a toggle takes yes and no, and scenarios may follow --", () => {
  const { stdout, stderr } = dicelab("run craps --games 9 --json=1 --charts=no --resume=yes -- lcr".split(" "));
  const lines = stdout.trim().split("\n");
  expect(lines.map((line) => JSON.parse(line).scenario.game)).toEqual(["craps", "lcr"]);
  expect(stderr).toContain("no checkpoint");
});

test("exact speaks of no dice, and keys for play are not passed over in silence", () => {
  const { stdout, stderr } = dicelab(
    "exact lcr-strategies --set players=3 --set sweep.first=[1,2] --set match=true".split(" "),
  );
  expect(stdout).toMatch(/Swept: first[^]*Compared: never/);
  expect(stderr).toContain("match is heeded only by play");
});

test.runIf(process.platform === "linux")("--open says so when no browser starts", () => {
  const env = { BROWSER: "false", DISPLAY: "", WAYLAND_DISPLAY: "", XDG_CURRENT_DESKTOP: "" };
  expect(dicelab(["run", "craps", "--games", "9", "--open"], { env }).stderr).toContain("no browser could be started");
});

test("replay --short has a line a roll, with the rule behind each change", () => {
  const cwd = scratch();
  writeFileSync(
    join(cwd, "s.yaml"),
    "game: craps\nstrategy:\n  - pass $10\n  - place 6 $12 while a point is on, press once, then come down\n",
  );
  writeFileSync(join(cwd, "rolls.txt"), "4 6 6 7 2\n");
  expect(dicelab(["replay", "s.yaml", "--dice", "rolls.txt", "--short"], { cwd }).stdout).toContain(
    [
      "Rule 1: pass $10",
      "Rule 2: place 6 $12 while a point is on, after a win press, then come down until the seven-out",
      "",
      " Roll  Dice              Net  Won or lost | Then",
      "       start              $0  | rule 1: pass $10",
      "    1       4 point       $0  | rule 2: place 6 $12",
      "    2       6           +$14  place 6 +$14 | rule 2: place 6 from $12 to $24",
      "    3       6           +$42  place 6 +$28 | place 6 $24 taken down",
      "    4       7 out       +$32  pass -$10 | rule 1: pass $10",
      "    5       2           +$22  pass -$10\n",
    ].join("\n"),
  );
  expect(dicelab(["replay", "lcr", "--seed", "1", "--short"]).stdout).toMatch(
    /^Turn 1: Player \d threw .*Pot: \d+\nTurn 2: /m,
  );
});
