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
    "returns",
    "search",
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
  await expect(simulate({ game: "lcr", chips: 70 })).rejects.toEqual(
    new InputError("scenario: chips is 70; it must be a whole number from 1 to 20"),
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
  ["from a newer version", () => simulate({ format: 3, scenario: { game: "lcr" } } as never)],
])("%s", async (message, call) => {
  await expect(call()).rejects.toSatisfy((error) => error instanceof InputError && error.message.includes(message));
});

test.each([
  [{ game: "lcr", seed: 1, players: [{ strategy: "optimal" }, "b", "c", "d", "e", "f", "g"] }],
  [{ game: "craps", seed: 1, strategy: "pass", stop: { rolls: 1e6 - 100 } }],
])("a slow replay leaves the event loop free, so it can be aborted", async (scenario) => {
  await expect(replay(scenario, { signal: AbortSignal.timeout(100) })).rejects.toMatchObject({ name: "TimeoutError" });
});

test("it gives the distributions, and streams the games that they count", async () => {
  const games: library.GameRow[] = [];
  let busy = false;
  const onGames = async (rows: library.GameRow[]) => {
    expect(busy).toBe(false);
    busy = true;
    await new Promise((resolve) => setTimeout(resolve, 2));
    games.push(...rows);
    busy = false;
  };
  const scenario = {
    game: "craps",
    seed: 1,
    games: 3000,
    compare: ["pass", { name: 'a, "b"', bets: ["field"] }],
    stop: { rolls: 1 },
  };
  const { nets, lengths } = await simulate(scenario, { distributions: true, onGames });
  const field = games.filter(({ variant }) => variant === 'a, "b"');
  expect(field.map(({ game }) => game)).toEqual(Array.from({ length: 3000 }, (_, index) => index + 1));
  expect(nets?.filter(({ variant }) => variant !== "pass").map(({ net_low, games }) => [net_low, games])).toEqual(
    [-10, 10, 20, 30].map((net) => [net, field.filter((row) => row.net === net).length]),
  );
  expect(lengths?.at(-1)).toMatchObject({ unit: "rolls", length: 1, games: 3000, share: 1 });
  expect((await solve("craps", { distributions: true })).lengths?.[0].exact).toBeCloseTo(1 / 3, 9);
  await expect(simulate("craps", { onGames: () => Promise.reject(new RangeError("full")) })).rejects.toThrow("full");
});

test("it replays dice that it is handed", async () => {
  const end = async (scenario: library.Scenario, dice: library.ReplayOptions["dice"]) =>
    (await replay(scenario, { dice })).at(-1);
  const hard = { game: "craps", strategy: "hard 6 $1" };
  expect(
    await end(hard, [
      [3, 3],
      [2, 4],
    ]),
  ).toMatchObject({ net: 8, rolls: 2 });
  expect(await end({ game: "craps", strategy: "pass" }, [4, 4, 7])).toMatchObject({ net: 20 });
  expect(await end(hard, "die1,die2\r\n3,3\r\n")).toMatchObject({ net: 9 });
  await expect(
    end(hard, [
      [3, 3],
      [2, 7],
    ]),
  ).rejects.toThrow("options.dice:2: a die is");
  await expect(end(hard, [[3, 3], []])).rejects.toThrow("options.dice: must be a list of throws");
});

test("questions asked in a row, on the same threads, get their own dice and exact values", async () => {
  const winRate = async (scenario: object) =>
    (await simulate({ game: "craps", games: 1e6, ...scenario }, { threads: 1 })).rows[0];
  expect((await winRate({ seed: 1 })).estimate).not.toBe(0.492441);
  // With a seven in 7 rolls, the other totals have 36/35 of their fair chances.
  const points = [3, 4, 5].reduce((sum, ways) => sum + (2 * (ways / 35) * ways) / (ways + 5), 0);
  expect((await winRate({ seed: 42, dice: { srr: 7 } })).exact).toBeCloseTo(7 / 35 + points, 9);
  expect(await winRate({ seed: 42 })).toMatchObject({ estimate: 0.492441, exact: 0.4929292929 });
});
