import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { sum } from "../../../src/lib/base/lists.ts";
import { runs } from "../../support/arbitraries.ts";
import { inPassing } from "../../support/craps.ts";
import { errorsFrom, simulated, solved } from "../../support/lab.ts";

const exactly = (strategy: unknown, table = {}) => solved({ game: "craps", strategy, table, stop: { shooters: 1 } });

describe("the reference figures", () => {
  test("of the pass line", () => {
    expect(
      solved({ game: "craps" })
        .values.slice(0, 3)
        .map(({ fraction }) => fraction),
    ).toEqual(["244/495", "7/495", "557/165"]);
    expect(errorsFrom(simulated({ game: "craps" }, 5e6).one("win_rate"), 244 / 495)).toBeLessThan(4);
    expect(exactly("pass").one("rolls")).toBeCloseTo(1671 / 196, 11);
    expect(Math.round(1 / sum(exactly("pass").lengths.rolls.slice(154)))).toBe(5_590_264_072);
    expect(exactly("pass").one("net")).toBeCloseTo(-10 / 28, 11);
    expect(exactly("three-point-molly").one("net").toFixed(4)).toBe("-0.8621");
  });

  const both = (bet: string, numbers: number[], edge: number) =>
    numbers.map((n): [string, number] => [`${bet} ${n} $120`, edge]);
  test.each<[string, number, object?]>([
    ["pass", 7 / 495],
    ["come", 7 / 495],
    ["dont-pass", 3 / 220],
    ["dont-come", 3 / 220],
    ["pass", 373 / 6930, { crapless: true }],
    ...both("place", [4, 10], 1 / 15),
    ...both("place", [5, 9], 1 / 25),
    ...both("place", [6, 8], 1 / 66),
    ...["buy", "lay"].flatMap((bet) => [
      ...both(bet, [4, 10], 1 / 60),
      ...both(bet, [5, 9], 1 / 50),
      ...both(bet, [6, 8], 1 / 44),
    ]),
    ...both("big", [6, 8], 1 / 11),
    ...both("hard", [4, 10], 1 / 9),
    ...both("hard", [6, 8], 1 / 11),
    ["field", 1 / 36],
    ["field", 1 / 18, { field: { 12: 2 } }],
    ["any-seven", 1 / 6],
    ["any-craps", 1 / 9],
    ["c-and-e", 1 / 9],
    ["horn", 1 / 8],
    ["world", 2 / 15],
    ["hop 3-3", 5 / 36],
    ["twelve", 5 / 36],
    ["hop 5-2", 1 / 9],
    ["yo", 1 / 9],
    ["buy 4 $20", 1 / 20, { commission: "up-front" }],
    ["place 2", 1 / 14, { crapless: true }],
  ])("the edge of %s", (strategy, edge, table = {}) => {
    expect(exactly(strategy, table).one("house_edge")).toBeCloseTo(edge, 11);
  });

  test("to four decimals of a percent", () => {
    const edge = (strategy: unknown, table = {}) => (100 * exactly(strategy, table).one("house_edge")).toFixed(4);
    const withOdds = ["1x", "2x", "3-4-5x", "10x", "100x"].map((odds) => edge(["pass", "odds pass max"], { odds }));
    expect(withOdds).toEqual(["0.8485", "0.6061", "0.3743", "0.1845", "0.0209"]);
    expect(["fire", "small", "tall", "all"].map((bet) => edge(bet))).toEqual([
      "20.7628",
      "18.3029",
      "18.3029",
      "20.6087",
    ]);
  });

  test.each([
    [10, 0.429756],
    [20, 0.362231],
    [50, 0.195567],
    [100, 0.055805],
  ])("doubling a bankroll of %i bets", (bets, chance) => {
    const run = simulated(
      { game: "craps", strategy: "pass", bankroll: 10 * bets, stop: { win: 10 * bets } },
      Math.round(1e7 / bets ** 2),
    );
    expect(errorsFrom(run.one("goal_rate"), chance)).toBeLessThan(4);
    expect((run.one("goal_rate").estimate ?? 0) + (run.one("ruin_rate").estimate ?? 0)).toBeCloseTo(1, 12);
  });
});

test("no system changes the edge of a bet", () => {
  const edges = { pass: 7 / 495, "dont-pass": 3 / 220, field: 1 / 36, "place 6": 1 / 66, "hard 8": 1 / 11 };
  const property = fc.property(
    fc.constantFrom(...Object.entries(edges)),
    fc.constantFrom("2 ** step", "1 + step", "1 + (last > 7)"),
    fc.constantFrom("true", "last != 6", "step < 2 or point == 0", "not seven_out"),
    fc.constantFrom("won", "lost"),
    ([bet, edge], size, when, event) => {
      const strategy = {
        vars: { step: { next: `(step + ${event}("${bet}")) % 3` } },
        bets: [{ bet, amount: `6 * (${size})`, when }],
      };
      const { one } = solved({ game: "craps", strategy, stop: { shooters: 3 } });
      expect(one("house_edge")).toBeCloseTo(edge, 10);
    },
  );
  fc.assert(property, runs(40));
  for (const strategy of ["martingale", "dalembert", "fibonacci"]) {
    const settings = { game: "craps", strategy, bankroll: 300, short: "all-in", stop: { win: 100, rolls: 200 } };
    expect(errorsFrom(simulated(settings, 50_000).one("house_edge"), 7 / 495)).toBeLessThan(4);
    expect(inPassing(settings).values.find(({ metric }) => metric === "house_edge")?.value).toBeCloseTo(7 / 495, 12);
  }
});

test("a strategy of many bets is solved part by part, and matches its simulation", () => {
  const bets = [
    "pass",
    "odds pass $7",
    "come",
    "odds come 1x",
    "lay 4 $33",
    "hard 6",
    { bet: "place 8", amount: [10, 20], when: 'on("come 8") == 0' },
    "small",
  ];
  const settings = { game: "craps", strategy: bets, table: { commission: "up-front", chip: 1 }, stop: { shooters: 2 } };
  const { rows } = simulated(settings, 40_000).result.variants[0];
  const values = solved(settings).values.filter(({ metric }) => !/^(ending_rate|rolls_quantile)$/.test(metric));
  expect(values).toHaveLength(4 + bets.length);
  for (const { metric, subject, value } of values) {
    expect(errorsFrom(rows.filter((row) => row.metric === metric && row.subject === subject)[0], value)).toBeLessThan(
      4,
    );
  }
});
