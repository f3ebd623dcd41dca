import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import * as library from "../src/index.ts";
import { ROOT, scratch } from "./support/cli.ts";

const { simulate, solve, replay, InputError, RunError } = library;

test("the exports are these, for ever", () => {
  expect(Object.keys(library).sort()).toEqual([
    "DicelabError",
    "InputError",
    "RunError",
    "replay",
    "simulate",
    "solve",
  ]);
});

test("a script gets its answer, writes nothing and exits by itself", () => {
  const cwd = scratch();
  const script = `import { simulate } from "${pathToFileURL(join(ROOT, "dist/src/index.js")).href}";
    console.log((await simulate({ game: "craps", seed: 42, games: 1e6 })).rows[0].estimate);`;
  expect(
    execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd, encoding: "utf8", timeout: 30_000 }),
  ).toBe("0.492441\n");
  expect(readdirSync(cwd)).toEqual([]);
});

test("it reports progress, and replays what it counted", async () => {
  const heard: library.Progress[] = [];
  const record = await simulate(
    { game: "craps", seed: 42, games: 5 },
    { onProgress: (progress) => heard.push(progress) },
  );
  expect(heard.at(-1)).toEqual({ stage: "playing", done: 5, total: 5 });
  expect((await replay(record, { game: "longest" })).at(-1)).toMatchObject({ event: "end", win: true, rolls: 25 });
  expect((await solve("craps-house-edge")).rows[0].exact).toBe(0.4929292929);
});

test("it can be aborted, and its errors are typed", async () => {
  await expect(simulate({ game: "craps", games: "1T" }, { signal: AbortSignal.timeout(200) })).rejects.toMatchObject({
    name: "TimeoutError",
  });
  await expect(simulate({ game: "lcr", chips: 7 })).rejects.toEqual(
    new InputError("scenario: chips is 7; it must be 3, 4 or 5"),
  );
  await expect(simulate({ game: "lcr", strategy: { when: "1 / 0" } })).rejects.toBeInstanceOf(RunError);
  await expect(solve({ game: "lcr", players: 50 })).rejects.toBeInstanceOf(InputError);
  await expect(simulate("craps", { games: 100 } as object)).rejects.toThrow("options.games: is not an option");
  await expect(replay({ game: "lcr" })).rejects.toBeInstanceOf(InputError);
});

test.each<[string, () => Promise<unknown>]>([
  ["options: must be an object", () => simulate("craps", null as never)],
  ["options.onProgress: must be a function", () => simulate("craps", { onProgress: 5 as never })],
  ["options.signal: must be an AbortSignal", () => solve("craps", { signal: {} as never })],
  ["options.variant: must be text", () => replay("craps-systems", { variant: 3 as never })],
  ["options.seed: must be text or a number", () => replay("craps", { seed: Number.NaN })],
  ["sweep is a Map", () => simulate({ game: "lcr", sweep: new Map([["chips", [3, 4]]]) })],
  ["seed is NaN", () => simulate({ game: "lcr", seed: Number.NaN })],
  ["from a newer version", () => simulate({ format: 2, scenario: { game: "lcr" } } as never)],
])("%s", async (message, call) => {
  await expect(call()).rejects.toSatisfy((error) => error instanceof InputError && error.message.includes(message));
});

test.each([
  [{ game: "lcr", seed: 1, players: [{ strategy: "optimal" }, "b", "c", "d", "e", "f", "g"] }],
  [{ game: "craps", seed: 1, strategy: "pass", stop: { rolls: 1e6 - 100 } }],
])("a slow replay leaves the event loop free, so it can be aborted", async (scenario) => {
  await expect(replay(scenario, { signal: AbortSignal.timeout(100) })).rejects.toMatchObject({ name: "TimeoutError" });
});
