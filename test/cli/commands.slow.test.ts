// The real binary, in the tests that start it many times.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BIN, dicelab, scratch } from "../support/cli.ts";
import { plainRun, project } from "../support/reports.ts";

test.each([
  [{ game: "craps", games: 300_001 }],
  [{ game: "lcr", games: 20_001, compare: ["random", "optimal"], sweep: { wilds: [false, true] }, players: 3 }],
  [{ game: "craps", games: 3001, bankroll: 100, compare: ["three-point-molly", "martingale"] }],
  [{ game: "craps", precision: 0.002 }],
])("the CSV files are the same bytes on any threads and engine: %j", (settings) => {
  const seeded = { seed: 1, ...settings };
  expect(plainRun(seeded, "--threads", "3", "--engine", "reference")).toEqual(
    plainRun(seeded, "--threads", "1", "--engine", "simd"),
  );
});

test("--help has examples for every command, and loads no chart code", () => {
  const { stdout, stderr } = dicelab(["--help"], { env: { NODE_DEBUG: "esm" } });
  // Libraries are bundled, so they show in the text of what is loaded.
  const loaded = [...stderr.matchAll(/Storing (file:\S+)/g)]
    .map(([, url]) => readFileSync(new URL(url), "utf8"))
    .join();
  expect(loaded).toContain("yargs");
  expect(/vega|resvg|piscina/.exec(loaded)?.[0]).toBeUndefined();
  const commands = [...stdout.split("Options:")[0].matchAll(/^ {2}dicelab (\w+)/gm)].map(([, name]) => name);
  expect(commands).toHaveLength(12);
  for (const command of commands)
    expect(dicelab([command, "--help"]).stdout).toContain(`Examples:\n  dicelab ${command}`);
});

test("list and init give scenarios that run, and init overwrites nothing", () => {
  const cwd = scratch();
  expect(dicelab(["list"]).stdout).toMatch(/craps-house-edge[^]*three-point-molly[^]*place 6, 8 +1\.52%[^]*finisher/);
  writeFileSync(join(cwd, "mine.yaml"), dicelab(["list", "dalembert"]).stdout);
  expect(dicelab(["init", "lcr-seat-advantage"], { cwd }).status).toBe(0);
  expect(
    dicelab(["run", "mine.yaml", "lcr-seat-advantage.yaml", "--games", "100", "--no-charts"], { cwd }).status,
  ).toBe(0);
  expect(dicelab(["init", "lcr-sweep", "mine.yaml"], { cwd }).status).toBe(2);
  expect(readFileSync(join(cwd, "mine.yaml"), "utf8")).toContain("dalembert");
});

test.skipIf(process.platform === "win32")("bash completes commands, flags and scenarios", () => {
  const script = `dicelab() { "${process.execPath}" "${BIN}" "$@"; }; eval "$(dicelab completion)"
    try() { COMP_WORDS=(dicelab "$@"); COMP_CWORD=$#; _dicelab_yargs_completions; echo "\${COMPREPLY[*]}"; }
    try rep; try run --per; try run lcr-st; try run craps-house-edge; ls`;
  expect(
    execFileSync("bash", ["-c", script], { cwd: scratch(), encoding: "utf8", env: { ...process.env, SHELL: "bash" } }),
  ).toBe("replay\n--per-game\nlcr-strategies\ncraps-house-edge\n");
});

test.skipIf(process.platform === "win32")("printed commands can be pasted, whatever the label or the seed", () => {
  const compare = ["never", { name: "-a\u202eb\x1b'", chance: 1 }];
  const { cwd, run } = project({ game: "lcr", seed: "x\u2066%s'", games: 20_000, compare });
  const shell = (command = "") =>
    execFileSync("sh", ["-c", `dicelab() { "${process.execPath}" "${BIN}" "$@"; }; ${command}`], {
      cwd,
      encoding: "utf8",
    });
  const command = /dicelab replay .*/.exec(run().stdout)?.[0];
  expect(command).toContain("--variant=");
  expect(shell(command)).toContain("reverses");

  const played = shell("dicelab play s.json");
  const again = shell(`dicelab play s.json ${/play with (.*)/.exec(played)?.[1]}`);
  expect(again).toBe(played);
});
