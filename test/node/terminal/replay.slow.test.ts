import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BIN, dicelab, scratch } from "../../support/cli.ts";
import { releasedScreens } from "../../support/released.ts";

describe("the command", () => {
  test("prints a whole game, as far out as the last", async () => {
    const { stdout } = dicelab(
      "replay lcr --seed 1 --game 9,999,999,999,999 --set players=3 --set wilds=yes --set strategy=random".split(" "),
    );
    await expect(stdout).toMatchFileSnapshot("transcripts/replay-lcr.txt");
    expect(stdout.replace(/^Everyone plays.*\n/m, "")).toBe(releasedScreens("replay-lcr"));
  });

  test("names the variant, each seat's strategy, and the games that it searched", () => {
    const { stdout } = dicelab("replay lcr-strategies --set games=300 --variant always --game Comeback".split(" "));
    expect(stdout).toMatch(/^LCR, seed 42, game (\d+), variant always\nGame \1 .* of games 1 to 300: /);
    expect(stdout).toContain('Player 1 plays "always".\nPlayer 2, Player 3 and Player 4 play "never".\n');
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
    ["craps --seed 1 --game jackpot", "only LCR has a jackpot game"],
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
