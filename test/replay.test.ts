import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { RunError } from "../src/core/base/errors.ts";
import { screensFor } from "../src/node/screens/index.ts";
import { firstGames, lcrTables, sessions } from "./support/arbitraries.ts";
import { BIN, dicelab, scratch } from "./support/cli.ts";
import { modelOf, playGames, refusalOf } from "./support/lab.ts";

async function eventsOf(settings: object, game: number) {
  const frames = screensFor(modelOf(settings)).replay({ seed: "42", game });
  return [...frames].flatMap((frame) => frame.events()) as Record<string, any>[];
}

/** The kernel's row of games.csv, by column; undefined if the scenario is refused or the game fails. */
function kernelRow(settings: object, game: number) {
  if (refusalOf(() => modelOf(settings))) return undefined;
  const {
    outline: { perGame },
    job: { beyondKernel },
  } = modelOf(settings);
  try {
    const [row] = playGames(settings, "42", beyondKernel ? "reference" : "simd", game, 1).rows;
    return Object.fromEntries(row.split(",").map((cell, column) => [perGame[column], Number(cell)]));
  } catch (error) {
    if (error instanceof RunError) return undefined;
    throw error;
  }
}

function agrees(scenarios: fc.Arbitrary<object>, keys: string[]) {
  const property = fc.asyncProperty(scenarios, firstGames, async (settings, game) => {
    const row = kernelRow(settings, game);
    fc.pre(row !== undefined);
    const end = (await eventsOf(settings, game)).at(-1);
    expect(keys.map((key) => Number(end?.[key]))).toEqual(keys.map((key) => row?.[key]));
  });
  return fc.assert(property, { seed: 3, numRuns: 25 });
}

describe("a replay is the very game that the kernel counts", () => {
  test("LCR", () => agrees(lcrTables(5), ["first", "winner", "turns", "throws", "jackpot"]));
  test("LCR with an optimal seat", () =>
    agrees(fc.constant({ game: "lcr", players: [{ strategy: "optimal" }, "B", "C"] }), ["winner", "turns"]));
  test("Craps", () => agrees(fc.constant({ game: "craps" }), ["win", "rolls"]));
  test("sessions", () => agrees(sessions, ["net", "rolls", "wagered"]));
});

test("a session's payouts and commissions add up to its net", async () => {
  const settings = {
    game: "craps",
    strategy: ["pass $10", "come $10", "odds come 2x", "buy 4 $25"],
    table: { commission: "up-front" },
  };
  const events = await eventsOf(settings, 5);
  const total = events.reduce(
    (sum, { event, net, fee }) => sum + (event === "decided" ? net : event === "bet" ? -fee : 0),
    0,
  );
  expect(total).toBeCloseTo(events.at(-1)?.net, 6);
  expect(events.map(({ event }) => event)).toContain("moved");
});

describe("the command", () => {
  test("prints a whole game, as far out as the last", async () => {
    const { stdout } = dicelab(
      "replay lcr --seed 1 --game 9,999,999,999,999 --set players=3 --set wilds=yes --set strategy=random".split(" "),
    );
    await expect(stdout).toMatchFileSnapshot("fixtures/transcripts/replay-lcr.txt");
  });

  test("finds a run's notable games, by variant, unless the run is changed", () => {
    const cwd = scratch();
    dicelab(["run", "craps-systems", "--games", "200", "--seed", "4", "--threads", "1", "--no-charts", "--quiet"], {
      cwd,
    });
    const path = "reports/craps-systems/run.json";
    const { variant, worst } = JSON.parse(readFileSync(join(cwd, path), "utf8")).notable[1];
    const named = dicelab(["replay", path, "--game", "WORST", "--variant", variant], { cwd });
    expect(named.stdout).toContain(`Craps with ${variant}, seed 4, game ${worst}\n`);
    expect(dicelab(["replay", path, "--game", "worst", "--seed", "5"], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("has changed the run"),
    });
  });

  test.each([
    ["lcr --game 3", "needs the seed"],
    ["lcr --seed 1 --game 10000000000001", "from 1 to 10^13"],
    ["lcr --seed 1 --game longest", "run.json"],
    ["lcr --seed 1 --variant lcx", 'did you mean "lcr"?'],
    ["lcr --seed 1 --game 8 --dice x", "one or the other"],
  ])("replay %s is refused", (flags, message) => {
    expect(dicelab(["replay", ...flags.split(" ")])).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });

  test.skipIf(process.platform === "win32")("stops quietly when its reader has seen enough", () => {
    const script = '"$0" "$1" replay craps --seed 1 --set strategy=pass --set stop.rolls=900000 --json | head -2';
    const { stdout, stderr } = spawnSync("sh", ["-c", script, process.execPath, BIN], {
      encoding: "utf8",
      timeout: 20_000,
    });
    expect(stderr).toBe("");
    expect(JSON.parse(stdout.split("\n")[1])).toMatchObject({ event: "throw", dice: [5, 6], net: 10 });
  });
});

test("a game that never ends is an error that names it", async () => {
  const endless = { game: "craps", strategy: "field $5", stop: { win: 1e9 } };
  const frames = screensFor(modelOf(endless)).replay({ seed: "1", game: 8 });
  let count = 0;
  expect(() => {
    for (const _ of frames) count++;
  }).toThrow("game 8: still not over after 1,000,000 rolls");
  expect(count).toBe(1_000_001);
});
