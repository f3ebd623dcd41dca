// Nothing in a report's folder is lost, whatever the run.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { BIN, dicelab, scratch } from "../../support/cli.ts";
import { appears, csvFiles, plainRun, project, SLOWLY, withPreload } from "../../support/reports.ts";

const contents = (folder: string) =>
  Object.fromEntries(
    readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && !entry.name.startsWith("."))
      .map(({ name }) => [name, readFileSync(join(folder, name), "latin1")]),
  );
const LONG = { game: "lcr", seed: 1, games: "20M" };
const posix = process.platform !== "win32";

/** Makes renames onto this name fail, as Windows does while another program has the file open. */
const blocking = (name: string, times = Infinity) =>
  withPreload(`const fs = require("node:fs"), { renameSync } = fs; let left = ${times};
    fs.renameSync = (from, to) => {
      if (to.endsWith("${name}") && left-- > 0) throw Object.assign(new Error("blocked"), { code: "EBUSY" });
      renameSync(from, to);
    };
    require("node:module").syncBuiltinESMExports();`);

test("a second run keeps the first one's report, and its seed, where they can be used", () => {
  const { cwd, run, report, record } = project({ game: "craps", games: 100 });
  run("--per-game");
  const [before, { seed }] = [contents(report), record()];
  expect(run().stderr).toMatch(/^note: moved the report that was here to reports.s.previous\n$/);
  expect(contents(join(report, "previous"))).toEqual(before);
  expect(record().seed).not.toBe(seed);
  expect(dicelab(["replay", "reports/s/previous", "--json"], { cwd }).status).toBe(0);
});

test("repeating a run keeps the files that it does not write again, and moves nothing", () => {
  const { cwd, run, report } = project({ game: "craps", games: 100 });
  run("--per-game");
  const before = csvFiles(report);
  for (const _ of ["again", "and again"])
    expect(dicelab(["run", "reports/s/run.json", "--no-charts"], { cwd }).stderr).toBe("");
  expect([csvFiles(report), existsSync(join(report, "previous"))]).toEqual([before, false]);
});

test("a run keeps the policy.csv that exact wrote", () => {
  const { cwd, run, report } = project({ game: "lcr", players: 3, strategy: "optimal", games: 100 });
  dicelab(["exact", "s.json", "--out", "reports", "--no-charts"], { cwd });
  const policy = contents(report)["policy.csv"];
  run();
  expect([policy.length > 100, contents(join(report, "previous"))["policy.csv"]]).toEqual([true, policy]);
});

test("the report on another log of the same name is kept", () => {
  const cwd = scratch();
  for (const [folder, rolls] of Object.entries({ may: "6 8 7", june: "5 9 4 7" })) {
    mkdirSync(join(cwd, folder));
    writeFileSync(join(cwd, folder, "night.txt"), rolls);
    dicelab(["rolls", join(folder, "night.txt"), "--no-charts"], { cwd });
  }
  expect(contents(join(cwd, "reports/night/previous"))["summary.csv"]).toContain("rolls,,3,");
  expect(contents(join(cwd, "reports/night"))["summary.csv"]).toContain("rolls,,4,");
});

test.runIf(posix)("a kill at any step of the swap leaves no mix of two runs, and loses neither", () => {
  const settings = { game: "craps", games: 100 };
  const [first, second] = ["1", "2"].map((seed) => plainRun(settings, "--seed", seed, "--per-game"));
  let steps = 0;
  for (let killed = true; killed; steps++) {
    const { cwd, run, report } = project(settings);
    run("--seed", "1", "--per-game");
    const env = withPreload(`const fs = require("node:fs"), { renameSync } = fs; let left = ${steps};
      fs.renameSync = (from, to) => {
        if (/dicelab-(new|old)/.test(from + to) && left-- === 0) process.kill(process.pid, "SIGKILL");
        renameSync(from, to);
      };
      require("node:module").syncBuiltinESMExports();`);
    killed = dicelab(["run", "s.json", "--no-charts", "--seed", "2", "--per-game"], { cwd, env }).status !== 0;
    const left = Object.entries(contents(report)).filter(([name]) => name.endsWith(".csv"));
    expect([first, second].some((one) => left.every(([name, text]) => one[name] === text))).toBe(true);
    if (existsSync(join(report, "run.json"))) expect(left).toHaveLength(4);
    expect(csvFiles(join(report, "previous"))).toEqual(first);
  }
  expect(steps).toBeGreaterThan(8);
});

test("a new run takes away its own files, stale ones included, and touches no others", () => {
  const { run, report } = project({ game: "craps", games: 100 });
  run("--set", "strategy=pass", "--per-game");
  const mine = { "notes.txt": "a", "net.png": "b", "report.html": "c", "games.csv.part": "d" };
  for (const [name, text] of Object.entries(mine)) writeFileSync(join(report, name), text);
  run();
  expect(contents(report)).toMatchObject(mine);
  expect(Object.keys(contents(report)).filter((name) => !(name in mine))).toEqual([
    "convergence.csv",
    "lengths.csv",
    "run.json",
    "summary.csv",
  ]);
});

test("a user's file in the way, or one that they changed, is moved aside, and never over another", () => {
  const { run, report } = project({ game: "craps", games: 100, seed: 1 });
  mkdirSync(report, { recursive: true });
  writeFileSync(join(report, "games.csv"), "mine");
  expect(run("--per-game").stderr).toMatch(/moved games.csv .* to reports.s.previous\n/);
  appendFileSync(join(report, "games.csv"), "a note");
  run("--per-game");
  expect(contents(join(report, "previous"))).toEqual({ "games.csv": "mine" });
  expect(contents(join(report, "previous-2"))).toEqual({ "games.csv": expect.stringMatching(/a note$/) });
});

test("a report with no list of its files is moved aside whole", () => {
  const { run, report } = project({ game: "craps", games: 100 });
  run("--per-game");
  rmSync(join(report, ".dicelab-files.json"));
  const before = contents(report);
  run();
  expect(contents(join(report, "previous"))).toEqual(before);
  expect(existsSync(join(report, "games.csv"))).toBe(false);
});

test("exact --out keeps the simulation", () => {
  const { cwd, run, report } = project({ game: "craps", games: 100 });
  run("--per-game");
  const before = contents(report);
  expect(dicelab(["exact", "s.json", "--out", "reports", "--no-charts"], { cwd }).stderr).toContain(
    "the report that was here",
  );
  expect(contents(join(report, "previous"))).toEqual(before);
});

test.runIf(posix).each(["SIGINT", "SIGTERM"] as const)("%s keeps the finished report", async (signal) => {
  const { run, start, report, record } = project(LONG);
  run("--games", "100", "--per-game");
  const before = contents(report);
  const { child, exited } = start(...SLOWLY);
  await appears(join(report, "checkpoint.json"));
  child.kill(signal);
  expect([await exited, record().complete]).toEqual([130, false]);
  expect(contents(join(report, "previous"))).toEqual(before);
});

test("a shard of another seed is kept", () => {
  const { run, report } = project({ game: "craps", games: 100 });
  run("--shard", "1/2", "--seed", "1");
  const before = contents(report);
  expect(run("--shard", "1/2", "--seed", "2", "--resume").stderr).toContain('its seed is "1", not "2"');
  expect(contents(join(report, "previous"))).toEqual(before);
});

test("--resume leaves a finished run as it is, and keeps its seed when more files are wanted", () => {
  const { run, report, record } = project({ game: "craps", games: 100 });
  run();
  const [before, first] = [contents(report), record()];
  const again = run("--resume", "--json");
  expect([JSON.parse(again.stdout), contents(report)]).toEqual([first, before]);
  run("--resume", "--per-game");
  expect([record().seed, existsSync(join(report, "games.csv"))]).toEqual([first.seed, true]);
  run("--resume", "--games", "200");
  expect(record().games).toBe(200);
});

describe("a blocked file", () => {
  const args = ["run", "s.json", "--no-charts", "--per-game"];

  test("is waited for", () => {
    const { cwd } = project({ game: "craps", games: 100 });
    expect(dicelab(args, { cwd, env: blocking("summary.csv", 3) }).status).toBe(0);
  });

  test("leaves the earlier report whole, and the games for --resume", () => {
    const settings = { game: "craps", games: 100, seed: 2 };
    const { cwd, run, report } = project(settings);
    run("--seed", "1", "--per-game", "--set", "strategy=pass");
    const before = contents(report);
    const failed = dicelab(args, { cwd, env: blocking("run.json") });
    expect(failed).toMatchObject({ status: 1, stderr: expect.stringContaining("another program has it open") });
    expect(contents(report)).toMatchObject(before);
    expect(run("--resume").stderr).toContain("resuming after 100 games");
    expect(csvFiles(report)).toEqual(plainRun(settings, "--per-game"));
  });

  test("does not end a run if it is the checkpoint", () => {
    const { cwd } = project({ ...LONG, games: "4M" });
    const { status, stderr } = dicelab(["run", "s.json", "--no-charts", ...SLOWLY], {
      cwd,
      env: blocking("checkpoint.json"),
    });
    expect([status, stderr.match(/checkpoint.json: cannot be written/g)?.length]).toEqual([0, 1]);
  });
});

describe.runIf(posix)("the lock", () => {
  const REFUSED = { status: 2, stderr: expect.stringContaining("another run is writing here") };

  async function suspended(...flags: string[]) {
    const own = project(LONG);
    const { child, exited } = own.start(...SLOWLY, ...flags);
    onTestFinished(() => void child.kill("SIGKILL"));
    await appears(join(own.report, "checkpoint.json"));
    child.kill("SIGSTOP");
    return { ...own, child, exited, lock: join(own.report, ".dicelab-report.lock") };
  }

  test("stays with a suspended run, however old, with or without flock", async () => {
    const { cwd, lock } = await suspended();
    utimesSync(lock, 0, 0);
    for (const PATH of [process.env.PATH ?? "", scratch()])
      expect(dicelab(["run", "s.json"], { cwd, env: { PATH } })).toMatchObject(REFUSED);
  });

  test("without flock, is free when its process id has gone to another process", async () => {
    const { cwd, child, exited, lock } = await suspended();
    const signature = readFileSync(lock, "utf8");
    child.kill("SIGKILL");
    await exited;
    writeFileSync(lock, signature.replace(/^\d+/, String(process.pid)));
    utimesSync(lock, 0, 0);
    const args = ["run", "s.json", "--games", "10", "--restart", "--no-charts"];
    expect(dicelab(args, { cwd, env: { PATH: scratch() } }).status).toBe(0);
  });

  test("once lost, lets its run write nothing more", async () => {
    const { run, report, child, exited, lock } = await suspended("--per-game");
    rmSync(lock);
    expect(run("--games", "1000", "--per-game", "--restart").status).toBe(0);
    const before = contents(report);
    child.kill("SIGCONT");
    expect([await exited, contents(report)]).toEqual([1, before]);
  });

  const asProcessOne = ["--user", "--map-root-user", "--pid", "--fork", "--kill-child", "--mount-proc"];
  test.runIf(spawnSync("unshare", [...asProcessOne, "true"]).status === 0)(
    "tells two containers apart, and is free at once when one is killed",
    async () => {
      const { cwd, report } = project(LONG);
      const command = [...asProcessOne, process.execPath, BIN, "run", "s.json", "--no-charts"];
      const second = () => spawnSync("unshare", [...command, "--games", "10"], { cwd, encoding: "utf8" });
      const first = spawn("unshare", [...command, ...SLOWLY], { cwd, stdio: "ignore" });
      onTestFinished(() => void first.kill("SIGKILL"));
      await appears(join(report, "checkpoint.json"));
      expect(second()).toMatchObject(REFUSED);
      first.kill("SIGKILL");
      await once(first, "exit");
      await sleep(200);
      expect(second().status).toBe(0);
    },
  );
});

describe.runIf(posix)("a run outlives", () => {
  test("its terminal, under nohup", async () => {
    const { cwd, report, record } = project({ ...LONG, games: "1M" });
    const child = spawn("nohup", [process.execPath, BIN, "run", "s.json", "--no-charts", ...SLOWLY], {
      cwd,
      stdio: "ignore",
    });
    await appears(report);
    child.kill("SIGHUP");
    expect([await once(child, "exit"), record().complete]).toEqual([[0, null], true]);
  });

  test("its reader", () => {
    const cwd = scratch();
    const script = 'set -o pipefail; "$0" "$1" run craps lcr craps-systems --games 9 --no-charts 2>&1 | head -1';
    expect(spawnSync("bash", ["-c", script, process.execPath, BIN], { cwd }).status).toBe(0);
    expect(existsSync(join(cwd, "reports/craps-systems/run.json"))).toBe(true);
  });
});

test("a dozen scenarios in one command draw no warning from Node.js", () => {
  const cwd = scratch();
  const files = Array.from({ length: 12 }, (_, index) => `s${index}.yaml`);
  for (const file of files) writeFileSync(join(cwd, file), "game: craps\ngames: 100");
  expect(dicelab(["run", ...files, "--no-charts", "--quiet"], { cwd })).toMatchObject({ status: 0, stderr: "" });
});
