// Every preset and every recipe of the cookbook, against a short trace worked out by hand.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { PRESETS } from "../../../src/games/craps/strategy/presets.ts";
import { summaryOf } from "../../../src/report/words/summary.ts";
import { warningsOf } from "../../../src/report/words/warnings.ts";
import { ROOT } from "../../support/cli.ts";
import { afterRolls } from "../../support/craps.ts";
import { simulated } from "../../support/lab.ts";

type Trace = [rolls: string, net: number, wagered: number];

const PRESET_TRACES: Record<string, Trace> = {
  pass: ["7 4 4 2", 10 + 10 - 10, 30],
  "dont-pass": ["2 4 7 7 12", 10 + 10 - 10, 40],
  "pass-odds": ["4 4 6 7", 70 - 60, 100],
  "dont-pass-odds": ["4 7 6 6", 40 - 70, 140],
  "three-point-molly": ["4 5 6 8 5 7", 40 + 10 - 60, 100],
  "three-point-dolly": ["4 5 6 8 7", 40 + 50 + 60, 210],
  "iron-cross": ["6 5 8 3 7", 18 + 18 + 10 - 84, 158],
  "place-6-8": ["4 6 8 7", 14 + 14 - 24, 48],
  "inside-regression": ["4 6 5 7 4 9", 35 + 7 - 22 + 35, 82],
  "hedged-pass": ["2 7 4 4", -3 + 9 - 1 + 10, 33],
  paroli: ["7 7 7 7 2 7", 10 + 20 + 40 + 10 - 20 + 10, 110],
  martingale: ["2 2 7 7", -10 - 20 + 40 + 10, 80],
  dalembert: ["2 2 7 7", -10 - 20 + 30 + 20, 80],
  fibonacci: ["2 2 2 2 7 7", -10 - 10 - 20 - 30 + 50 + 20, 140],
  // The list goes 1 2 3 4; 1 2 3 4 5; 2 3 4; 3; 3 3; and starts again.
  labouchere: ["2 7 7 2 7 7", -50 + 60 + 60 - 30 + 60 + 50, 310],
  "oscars-grind": ["2 2 2 7 7 7 7", -30 + 10 + 20 + 10 + 10, 80],
  // The 2 and the 11 count in the middle, but not at either end.
  "five-count": ["2 4 6 2 8 11 6 8 7 4 6", 14 - 24, 36],
  "press-and-collect": ["4 6 6 6 6 6 7", 14 + 28 + 28 + 56 + 56 - 48 - 12, 216],
  "power-press": ["4 6 6 6 6 7", 14 + 35 + 77 + 77 - 66 - 12, 252],
  "across-regression": ["4 6 10 7 4 9", 28 + 18 - 64 + 28, 118],
};

const RECIPE_TRACES: Record<string, Trace> = {
  "The pass line with full odds": ["5 5 10 7", 70 - 40, 90],
  "Three-point Molly": ["4 5 6 8 5 7", 40 + 10 - 60, 100],
  "Iron Cross": ["4 5 6 2 7", 18 + 18 + 20 - 78, 152],
  Martingale: ["2 2 2 2 2 7 7", -310 + 320 + 10, 640],
  Paroli: ["7 7 7 7 2 7", 5 + 10 + 20 + 5 - 10 + 5, 55],
  "D'Alembert": ["2 2 7 7", -10 - 20 + 30 + 20, 80],
  Fibonacci: ["2 2 2 2 7 7", -10 - 10 - 20 - 30 + 50 + 20, 140],
  "Oscar's Grind": ["2 2 2 7 7 7 7", -30 + 10 + 20 + 10 + 10, 80],
  "Press, then take down": ["4 6 6 6 6 7 4 6", 14 + 28 + 56 - 12 + 14, 108],
  Regression: ["4 6 8 7 4 8", 21 + 7 - 22 + 21, 64],
  "Regress, then press": ["4 6 6 6 7 4 5", 35 + 7 + 14 - 34 + 35, 30 + 6 + 12 + 34 + 25],
  "Power press": ["4 8 8 8 8 7", 14 + 35 + 77 + 77 - 66 - 12, 252],
  "Across, except the point": ["6 5 5 5 6 4 7", 14 + 14 + 21 + 10 - 10 - 64, 119],
  "Two hits and down": ["4 5 6 8 7 4 9", 14 + 14 + 14, 32],
  // In these traces an even total is rolled the hard way.
  "A hardway parlay": ["6 6 6 7", 9 + 90 + 9 - 4, 16],
  "No action on the 6 and 8": ["6 7 4 7", 10, 10],
  "A hedge": ["6 6 8 7", -15 + 14 + 15 - 12, 54],
  "Counting rolls": ["5 6 8 5 4 4", -10 + 10, 20],
  "How long will my money last?": ["4 4 2", 15 + 60 - 15, 60],
  "Locking in a win": ["7 7 2 2 2 2 2 2 2 2 2 2 2 2", 20 - 100, 120],
  "A loss rebate": ["7 7 7 7 7", 40, 40],
  Comps: ["4 5 7", 14 - 10, 20],
  "A match-play coupon": ["7 7", 10, 10],
  "Doubling your money": ["7 2 7", 10 - 10 + 10, 30],
};

function expectTrace(settings: object, [rolls, net, wagered]: Trace) {
  expect(afterRolls(settings, rolls)).toMatchObject({ net, wagered });
}

test.each(Object.keys(PRESETS))("the preset %s", (strategy) => expectTrace({ strategy }, PRESET_TRACES[strategy]));

const recipes = [
  ...readFileSync(join(ROOT, "docs/cookbook.md"), "utf8").matchAll(/^## (.*)[^]*?```yaml\n([^]*?)```/gm),
];
test.each(Object.keys(RECIPE_TRACES))("the recipe %s", (title) =>
  expectTrace(parse(recipes.find(([, own]) => own === title)?.[2] ?? ""), RECIPE_TRACES[title]),
);
test("no recipe lacks a trace", () => expect(recipes.map(([, title]) => title)).toEqual(Object.keys(RECIPE_TRACES)));

test("a Labouchère list starts again when it passes ten numbers", () => {
  const { stakes } = afterRolls({ strategy: "labouchere" }, "2 2 2 2 2 2 2 2");
  expect(stakes.map((cents) => cents / 1000)).toEqual([5, 6, 7, 8, 9, 10, 11, 5]);
});

test("reset starts streaks again too, and only those of its own rule", () => {
  const doubling = (bet: string, reset?: string) => ({ bet, amount: "10 * 2 ** losses", reset });
  expectTrace({ strategy: doubling("pass", "shooter") }, ["2 4 7 7", -10 - 20 + 10, 40]);
  const both = [{ ...doubling("field", "shooter"), when: "point" }, doubling("field")];
  expectTrace({ strategy: both }, ["5 7 5 3", -10 - 20 - 40 + 20, 90]);
});

describe("presets at other tables", () => {
  test.each<[object, Trace]>([
    [{ unit: 15, table: { min: 15, chip: 1 } }, ["4 6 7", 56 - 66, 48 + 66]],
    [{ table: { min: 10 } }, ["4 6 7", 35 - 44, 30 + 44]],
    [{ table: { min: 25, chip: 1 } }, ["4 5 7", 91 - 110, 65 + 110]],
    [{ table: { chip: 5 } }, ["4 5 7", 70 - 110, 50 + 110]],
    [{ unit: 15, table: { chip: 0.01 } }, ["4 5 7", 52.5 - 33, 37.5 + 33]],
  ])("inside-regression regresses with %j", (settings, trace) =>
    expectTrace({ strategy: "inside-regression", ...settings }, trace),
  );

  const tables = [5, 10, 15].flatMap((unit) =>
    [undefined, 10, 15, 25].flatMap((min) => [0.01, 1, 5].map((chip) => ({ unit, table: { min, chip } }))),
  );
  test.each(Object.keys(PRESETS))("%s makes every bet, in whole chips", (strategy) => {
    for (const settings of tables) {
      const { session, stakes } = afterRolls({ strategy, ...settings }, "2 7 7 4 6 5 9 8 4 6 8 7 3 10 7");
      expect(session.books.shortfalls.filter(Boolean)).toEqual([]);
      expect(stakes.length).toBeGreaterThan(0);
      expect(stakes.filter((cents) => cents % (100 * settings.table.chip) !== 0)).toEqual([]);
    }
  });

  test("a raised unit is told", () => {
    const { result } = simulated({ game: "craps", strategy: "martingale", bankroll: 999, table: { min: 15 } }, 2000);
    expect(warningsOf(result)).toEqual([expect.stringContaining("martingale plays with a unit of $15")]);
  });
});

describe("a bet that is often cut or not made is named, with the reason", () => {
  const bets = ["pass $10", "odds pass $100", { bet: "place 5", amount: "if(points_made, 5, 25)" }];
  const told = (settings: object) =>
    summaryOf(simulated({ game: "craps", table: { min: 10, max: 500 }, ...settings }, 2000).result).more.join("\n");

  test("alone", () => {
    expect(told({ strategy: bets })).toMatch(
      /sessions, odds pass is cut to the table's limit on odds.\n.*sessions, place 5 is not made, being below the table's minimum of \$10/,
    );
    expect(told({ strategy: "pass" })).not.toContain("not made");
  });

  test("among others", () =>
    expect(told({ compare: ["pass", { name: "mine", bets }] })).toMatch(/^mine: .*place 5 is not made/m));

  test("as often as it happens", () => {
    // The first point is made before a seven-out with chance 201/495.
    const [row] = simulated({ game: "craps", strategy: [bets[2]], table: { min: 10 }, stop: { shooters: 1 } }, 1e5).all(
      "short_rate_by_bet",
    );
    expect(row.subject).toBe("place 5: below the minimum");
    expect(row.estimate).toBeCloseTo(201 / 495, 2);
  });
});
