// However a run is cut up or interrupted, its CSV files are the bytes of one plain run.
import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import seedrandom from "seedrandom";
import { describe, expect, test } from "vitest";
import { readSnapshot, writeSnapshot } from "../../../src/node/folder/snapshot.ts";
import { BIN, dicelab, ROOT } from "../../support/cli.ts";
import { readCsv } from "../../support/lab.ts";
import { appears, csvFiles, plainRun, project, SLOWLY } from "../../support/reports.ts";

const posix = process.platform !== "win32";
describe.runIf(posix)("interruptions", () => {
  test("runs killed at random moments resume to the same bytes", async () => {
    const settings = { game: "craps", games: 250_000, bankroll: 300, compare: ["three-point-molly", "martingale"] };
    const { start, run, report, record } = project(settings);
    const random = seedrandom("kills");
    for (const round of [0, 1]) {
      const { child, exited } = start("--resume", "--per-game", ...SLOWLY);
      if (round === 0) await appears(join(report, "checkpoint.json"));
      await sleep(2500 * random() ** (2 - round));
      child.kill("SIGKILL");
      await exited;
    }
    expect(run("--resume", "--per-game").stderr).toMatch(/resuming after [1-9]/);
    expect(readdirSync(report).filter((name) => !name.endsWith(".csv"))).toEqual([".dicelab-files.json", "run.json"]);
    expect(csvFiles(report)).toEqual(plainRun({ ...settings, seed: record().seed }, "--per-game"));
  });

  test("Ctrl-C reports the games so far, and the checkpoint is guarded", async () => {
    const settings = { game: "lcr", seed: 1, sweep: { precision: [0.02, 0.0003] } };
    const { start, run, report, record } = project(settings);
    const checkpoint = join(report, "checkpoint.json");
    const { child, exited } = start(...SLOWLY);
    await appears(checkpoint);
    expect(run()).toMatchObject({ status: 2, stderr: expect.stringContaining("another run is writing here") });
    child.kill("SIGINT");
    expect(await exited).toBe(130);
    expect(record()).toMatchObject({ complete: false, warnings: [expect.stringContaining("INCOMPLETE")] });
    expect(run("--resume", "--seed", "2")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('its seed is "1", not "2"'),
    });

    writeSnapshot(checkpoint, "checkpoint", { ...readSnapshot(checkpoint, "checkpoint"), seconds: 7200 });
    expect(run()).toMatchObject({ status: 2, stderr: expect.stringContaining("holds 2.0 hours of an unfinished run") });

    // A limit on the size of files stands in for a full disk.
    const before = [csvFiles(report), readSnapshot(checkpoint, "checkpoint")];
    const full = spawnSync(
      "bash",
      ["-c", 'ulimit -f 2; exec "$@"', "-", process.execPath, BIN, "run", "s.json", "--no-charts", "--resume"],
      {
        cwd: join(report, "../.."),
        encoding: "utf8",
      },
    );
    expect(full).toMatchObject({ status: 1, stderr: expect.stringContaining("cannot be written") });
    expect([csvFiles(report), readSnapshot(checkpoint, "checkpoint")]).toEqual(before);

    expect(run("--resume").status).toBe(0);
    expect(csvFiles(report)).toEqual(plainRun(settings));
  });
});

test("--resume with no checkpoint starts from the beginning, and says so", () => {
  expect(project({ game: "craps", games: 10 }).run("--resume")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("from the beginning"),
  });
});

test("precision stops at a fixed game number, tells of its cap, and fails when out of reach", () => {
  const { run, record } = project({ game: "craps", seed: 1, precision: "0.8%" });
  run();
  // 10,000, 11,250, … 58,504, 65,817: the first at which the edge's margin, 1.96 / √n, is at most 0.008.
  expect(record().games).toBe(65_817);
  expect(run("--games", "12000").stderr).toContain("the cap of 12,000 games came before the precision");
  expect(run("--set", "precision=1e-9")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("the limit is 10 trillion"),
  });
});

test("games.csv has every game, in order, and adds up to the summary", () => {
  const { run, report, record } = project({ game: "craps", games: 70_000 });
  run("--per-game", "--threads", "3");
  const rows = readCsv(join(report, "games.csv"));
  expect(rows.findIndex((row, index) => Number(row.game) !== index + 1)).toBe(-1);
  expect(rows.filter((row) => row.win === "1").length / 70_000).toBe(record().rows[0].estimate);
});

test("shards merge to the same bytes, and a bad one is named", () => {
  const settings = {
    game: "craps",
    seed: 1,
    games: 5003,
    bankroll: 200,
    compare: ["pass-odds", "paroli"],
    sweep: { unit: [5, 10] },
  };
  const { cwd, run, report } = project(settings);
  const merge = (...paths: string[]) => dicelab(["merge", "reports/s", ...paths, "--no-charts"], { cwd });
  const shard = (k: number) => join(report, `shard-${k}-of-3.json`);
  for (const k of [3, 1, 2]) run("--shard", `${k}/3`, "--engine", k === 1 ? "reference" : "simd");
  expect(readdirSync(report)).toHaveLength(3);
  expect(merge().status).toBe(0);
  expect(csvFiles(report)).toEqual(plainRun(settings));

  copyFileSync(shard(1), join(cwd, "copy.json"));
  truncateSync(shard(2), 500);
  rmSync(shard(3));
  run("--shard", "3/3", "--seed", "2", "--out", "other");
  const { status, stderr } = merge("copy.json", "other");
  expect(status).toBe(2);
  expect(stderr).toMatch(
    /shard-2-of-3.json: is truncated[^]*copy.json: repeats shard 1[^]*other.*from another run.*seed[^]*missing: .*shard-3-of-3.json/,
  );
});

test.runIf(posix && spawnSync("parallel", ["--version"]).status === 0)(
  "the GNU parallel recipe survives a shard that fails once",
  () => {
    const settings = { game: "lcr", seed: 1, games: 50_000 };
    const { cwd, report } = project(settings);
    const flaky = `if [[ "$*" == *"--shard 2/3"* ]] && mkdir failed 2>/dev/null; then exit 1; fi; exec "${process.execPath}" "${BIN}" "$@" --no-charts`;
    writeFileSync(join(cwd, "flaky"), `#!/usr/bin/env bash\n${flaky}\n`, { mode: 0o755 });
    const recipe = spawnSync("bash", [join(ROOT, "scripts/shards.sh"), "s.json", "3", "--set", "description=it's $5"], {
      cwd,
      env: { ...process.env, DICELAB: "./flaky" },
    });
    expect([recipe.status, existsSync(join(cwd, "failed"))]).toEqual([0, true]);
    expect(csvFiles(report)).toEqual(plainRun(settings));
    expect(readFileSync(join(report, "run.json"), "utf8")).toContain("it's $5");
  },
);

test.runIf(posix && spawnSync("parallel", ["--version"]).status === 0)(
  "the recipe keeps scenarios and seeds apart, and takes this machine as a host",
  () => {
    const { cwd, record } = project({ game: "lcr", games: 500 });
    const recipe = (HOSTS: string, ...args: string[]) =>
      spawnSync("bash", [join(ROOT, "scripts/shards.sh"), ...args], {
        cwd,
        env: { ...process.env, DICELAB: `${process.execPath} ${BIN}`, HOSTS, HOME: cwd },
      }).status;
    expect(recipe("", "craps-house-edge", "2", "--games", "500")).toBe(0);
    for (const seed of ["1", "2"]) {
      expect(recipe("2/:", "s.json", "2", "--seed", seed)).toBe(0);
      expect(record().seed).toBe(seed);
    }
  },
);
