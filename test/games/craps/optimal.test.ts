import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import type { Advice } from "../../../src/games/craps/optimal/advice.ts";
import { onAdvice } from "../../../src/games/craps/report/session.ts";
import { solve } from "../../../src/games/craps/simulation/worker.ts";
import { replaySteps } from "../../../src/games/replays.ts";
import { expectAgreement, planOf } from "../../support/craps.ts";
import { load, modelOf, playGames, refusalOf, solved } from "../../support/lab.ts";

const optimal = (bankroll: number, win: number, table = {}, stop = {}) => ({
  game: "craps",
  strategy: "optimal",
  bankroll,
  stop: { win, ...stop },
  table: { min: 5, chip: 1, ...table },
});

test.each([
  [100, 100, 0.497214622],
  [50, 200, 0.1978361685],
])("the reference figure for $%i with a goal of $%i", (bankroll, win, chance) => {
  const { one, advice } = solved(optimal(bankroll, win));
  expect(one("goal_kept_rate")).toBeCloseTo(chance, 9);
  expect((advice as Advice).chance).toBeCloseTo(chance, 9);
  expect(one("short_rate")).toBe(0);
});

test("with one chip and a goal of one more, it is a single don't pass bet", () => {
  expect(solved(optimal(25, 25, { min: 25, chip: 25 })).one("goal_rate")).toBeCloseTo(949 / 1925, 13);
});

test("the rule of thumb, written as a strategy, does what the advice says", () => {
  const advice = solved(optimal(100, 100)).advice as Advice;
  expect(advice.boldChance).toBeCloseTo(949 / 1925, 8);
  expect(onAdvice(advice)[1]).toContain("On don't pass, bet a quarter of what you still need (rounded up) or a sixth");
  const [line, ways] = ['on("dont-pass")', "min(point - 1, 13 - point)"];
  const toWin = `min(100 - net - ${line}, floor(min(6 * ${line}, 100 + net - ${line}) * ${ways} / 6))`;
  const strategy = [
    { bet: "dont-pass", amount: "max(5, min(-floor((net - 100) / 4), floor(rail / 6)))" },
    { bet: "odds dont-pass", amount: `-floor(-6 * ${toWin} / ${ways})` },
  ];
  expect(solved({ ...optimal(100, 100), strategy }).one("goal_rate")).toBeCloseTo(advice.simply.chance, 8);
  expect(advice.simply.chance).toBeLessThan(advice.chance);
});

test.each([
  optimal(30, 20, { max: 8, odds: "2x" }),
  optimal(40, 25, { crapless: true }, { loss: 15 }),
  optimal(53.5, 42, { min: 7, chip: 5 }),
])("the engines, the solver and the policy agree on %j", (settings) => {
  const { one, advice } = solved(settings);
  expect(one("goal_rate")).toBeCloseTo((advice as Advice).chance, 11);
  expect(expectAgreement(settings, 4000)).toBe(true);
  expect(playGames(settings, "1", "simd", 1, 300)).toEqual(playGames(settings, "1", "reference", 1, 300));
});

test("a replay is the game that the run played", () => {
  const settings = optimal(30, 30);
  const events = [...replaySteps(modelOf(settings), { seed: "1", game: 7 })].flatMap((step) => step.events);
  const [net, wagered, rolls] = playGames(settings, "1", "simd", 7, 1).rows[0].split(",").map(Number);
  expect(events.at(-1)).toMatchObject({ event: "end", net, wagered, rolls });
});

test("policy.csv has a bet that the rail covers for each amount", () => {
  const { policy = new Uint8Array() } = solve(planOf(optimal(20, 10)), "whole", () => {});
  const rows = parse<Record<string, number>>(policy, { columns: true, cast: true });
  expect(rows.map(({ rail }) => rail)).toEqual(Array.from({ length: 25 }, (_, index) => 5 + index));
  for (const { rail, amount, odds_4 } of rows) expect(amount + odds_4).toBeLessThanOrEqual(rail);
});

test("it names what it lacks, and refuses a limit on time", () => {
  const why = (settings: object) => refusalOf(() => load(settings));
  expect(why({ game: "craps", strategy: "Optimal" })).toMatch(/bankroll.*stop\.win.*table\.min/);
  expect(why(optimal(100, 100, { chip: 0.5 }))).toMatch(/needs a chip of a dollar or more [^,]*$/);
  expect(why(optimal(5000, 100))).toContain("raise table.chip");
  expect(why(optimal(1000, 500, { max: 5 }))).toContain("raise table.max");
  expect(why(optimal(100, 100, { min: 6, max: 9, chip: 5 }))).toContain("whole chips");
  for (const limit of [{ hours: 1 }, { shooters: 1 }, { decisions: 3 }, { rolls: 9 }]) {
    expect(why(optimal(100, 100, {}, limit))).toContain("write optimal-untimed");
    expect(why({ ...optimal(100, 100, {}, limit), strategy: "optimal-untimed" })).toBeUndefined();
  }
  expect(solved(optimal(3, 1)).one("ruin_rate")).toBe(1);
});
