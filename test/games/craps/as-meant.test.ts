// A system is played as a player means it, or else refused with the ways to write it. The stakes are worked out by hand.
import { describe, expect, test } from "vitest";
import { resolveScenario } from "../../../src/engine/scenario/resolve.ts";
import { sourceFromText } from "../../../src/engine/scenario/source.ts";
import { describePlan } from "../../../src/games/craps/report/plan.ts";
import { planOf, refusal, stakes } from "../../support/craps.ts";
import { load, playGames, refusalOf } from "../../support/lab.ts";

const six = (onWin: unknown) => ({ bet: "place 6 $12", onWin });

describe("a rule steps only on the stakes that it made", () => {
  const opening = { bet: "inside $110", when: 'hits("inside") == 0' };

  test("a regression goes to the second rule's amount, and presses from there", () => {
    expect(stakes([opening, { bet: "inside $44", onWin: "press" }], "4 6 6 5")).toEqual([
      "25 30 30 25",
      "25 30 30 25",
      "10 12 12 10",
      "10 24 12 10",
    ]);
  });

  test("so does a whole group, and a ladder", () => {
    expect(stakes([opening, { bet: "inside $44", onAnyWin: "press" }], "4 6 8 5").slice(2)).toEqual([
      "10 12 12 10",
      "20 24 24 20",
    ]);
    const ladder = [
      { bet: "field $7", when: "last == 0" },
      { bet: "field", amount: [10, 20, 30] },
    ];
    expect(stakes(ladder, "4 4 4 4")).toEqual(["7", "10", "20", "30"]);
  });

  test("a come bet is still its maker's once it is on its number", () => {
    const rules = [
      { bet: "come $7", when: "last == 4" },
      { bet: "come $10", when: "last != 6", onWin: "press" },
    ];
    // The $7 goes to the 5 and wins; then the $10 that went to the 6 wins.
    expect(stakes(rules, "4 5 6 5 6 9 9")).toEqual(["", "7", "7 10", "7 10", "10 10", "10", "10 20"]);
  });

  test("unless it says movesOn: any", () => {
    const rules = [opening, { bet: "inside $44", onWin: "press", movesOn: "any" }];
    expect(stakes(rules, "4 6 6").at(-1)).toBe("10 60 12 10");
  });
});

test.each<[unknown, string, string, object?]>([
  [{ bet: "yo $1", onWin: "parlay" }, "11 11 11", "1, 16, 256"],
  [{ bet: "yo $0.25", onWin: "parlay" }, "11 11", "0.25, 4", { table: { chip: 0.01 } }],
  [{ bet: "yo $1", onWin: "parlay", roundTo: "unit" }, "11 11", "1, 10"],
  [{ bet: "pass $5", onWin: "half-press" }, "7 7 7", "5, 7, 10"],
  // It wins $27, and is paid in full only in fours.
  [{ bet: "horn $4", onWin: "parlay" }, "12 12", "4, 28"],
  [{ bet: "lay 5 $30", onWin: "full-press" }, "7 7", "30, 48"],
  [{ bet: "inside $44", onAnyWin: "full-press each" }, "4 6 5", "10 12 12 10, 10 12 12 10, 20 24 24 20"],
  [six("+6"), "4 6 6 6", "12, 12, 18, 24"],
  [six("+$2"), "4 6 6", "12, 12, 14"],
  [six("+1 unit"), "4 6 6", "12, 12, 18"],
  [six("press 6"), "4 6 6", "12, 12, 18"],
  [six("press unit"), "4 6 6", "12, 12, 18"],
  [{ bet: "place 6 $18", onWin: "down 1 unit" }, "4 6 6", "18, 18, 12"],
  [{ bet: "place 6 8 $30", onAnyWin: "$12 total" }, "4 6 6", "30 30, 30 30, 6 6"],
  ["44 inside", "4", "10 12 12 10"],
  [{ bet: "field $5", when: "last != 6/8" }, "6 8 5 5", "5, , , 5"],
  [{ bet: "field $5", when: "last == 2/12" }, "2 5 12 5", ", 5, , 5"],
  [["pass $10", { bet: "odds pass", amount: "$2" }], "5 5", "10, 10 2"],
  [six(-6), "4 6 6 6", "12, 12, 6, "],
  [{ bet: "field $5", when: "point == 6 or 8" }, "5 5 8 8 6 7", ", , , 5, , 5"],
  [{ bet: "field $5", when: "last != 2 and 3 and 12" }, "2 3 12 4 4", "5, , , , 5"],
  [{ bet: "field $5", when: "last == 9 and point == 4 or 5" }, "5 9 8 8", ", , 5, "],
  [{ bet: "field", amount: "(50-20-10)" }, "5", "20"],
  [["pass $10", "odds pass 3-4-5"], "5 5", "10, 10 40"],
])("%j on %s bets %s", (rule, totals, up, rest) => expect(stakes(rule, totals, rest).join(", ")).toBe(up));

test.each<[unknown, string[]]>([
  [{ bet: "inside $44", onAnyWin: "full-press" }, ['"onWin: full-press"', '"onAnyWin: full-press each"']],
  [{ bet: "place 6 8 $12", onAnyWin: "parlay" }, ['"onWin: parlay"', "parlay each"]],
  [six("press 2"), ['"press 2 units"', '"press $2"']],
  [six("+1"), ['"+1 unit"', '"+$1"']],
  [{ bet: "place 6", amount: "50-20-10" }, ["[50, 20, 10]", "(50-20-10)"]],
  ["field $5/$10/$20", ["[$5, $10, $20]"]],
  [six("18-12"), ["[18, 12]"]],
  [
    ["pass $10", "place 6 8"],
    ['"place 6 $8"', '"place 6 and 8"'],
  ],
  ["buy 4 10", ['"buy 4 $10"', '"buy 4 and 10"']],
  [{ bet: "hard 6 8", onWin: "press" }, ['"hard 6 and 8"']],
  [
    ["come $10", "odds come 6"],
    ['"odds come $6"', '"odds come 6 max"'],
  ],
  [
    ["pass $10", "odds pass 2"],
    ['"odds pass $2"', '"odds pass 2x"'],
  ],
  [["pass $10", { bet: "odds pass", amount: 2 }], ['"odds pass 2x"']],
  [["pass $5", "odds pass 5"], ['"odds pass 5x"']],
  [{ bet: "place 6 8 $30", onAnyWin: "$12" }, ['"$12 each"', '"$12 total"']],
  [{ bet: "inside $66", onWin: "$22" }, ['"$22 each"', '"$22 total"']],
  [{ bet: "inside", amount: "unit" }, ["less than a unit on each number"]],
  [{ bet: "field", when: "point != 6 or point != 8" }, ["always holds"]],
  [{ bet: "field", when: "on" }, ['"not point"']],
  ["place 6 $10.50", ["bet $12"]],
  ["yo 11", ['"yo $11"']],
  [{ bet: "place 6", amount: 'on("place 6") + 6' }, ["onWin: press $6", "in a variable"]],
  [six('on("place 6") + 6'), ["is 0 after a win"]],
  [{ bet: "field", when: "point > 6 or 4" }, ["a number alone"]],
  [{ bet: "field", when: "point != 6 or 8" }, ["a number alone"]],
  [{ bet: "field", when: "point == (6 or 8)" }, ["a number alone"]],
  [{ bet: "field", when: 6 }, ["would always hold"]],
  [{ bet: "field", amount: "10% rail" }, ["0.1 * rail"]],
  [{ bet: "field", amount: "min(rail, 1,000)" }, ["this comma is unclear"]],
])("%j is refused, with what to write", (rule, ways) => {
  for (const way of ways) expect(refusal(rule, { bankroll: 500 })).toContain(way);
});

describe("a ! that starts a value in YAML", () => {
  const ruleWith = (when: string) =>
    resolveScenario(sourceFromText(`game: craps\nstrategy:\n  bet: field\n  when: ${when}\n`, "s.yaml"), "run").settings
      .strategy;

  test.each(["! point", "!point", "!point and last == 7", '"!point"'])("%s is a negation", (when) => {
    expect(stakes(ruleWith(when), "7 4 4").slice(1)).toEqual(["10", ""]);
  });

  test('where YAML cannot read it, the advice is "not"', () => {
    expect(refusalOf(() => ruleWith('!won("field")'))).toContain('write "not" in its place');
  });
});

test("an LCR condition is spelled out too", () => {
  expect(load({ game: "lcr", strategy: { when: "chips == 3 or 4" } }).settings.strategy).toMatchObject({
    when: "chips == 3 or chips == 4",
  });
});

test("a ladder is restated as stepping on wins", () => {
  expect(describePlan(planOf({ strategy: { bet: "place 6", amount: [30, 18, 12] } }))[0]).toBe(
    "The bets are place 6 $30 (then, win by win, $18, then $12 from there on; a loss starts again).",
  );
});

test("a strategy that compare would leave unplayed is refused", () => {
  expect(refusal("field", { compare: ["pass", "come"] })).toContain("list it under compare");
});

test.each(["point", "unit", "net", "rail", "wins", "last_stake"])(
  "a variable called %s shadows that name alone",
  (name) => {
    const rowsWith = (own: string) =>
      playGames(
        {
          game: "craps",
          strategy: {
            vars: { [own]: { start: 0, next: `(${own} + 1) % 3` } },
            bets: ["place point", { bet: "field", when: `${own} == 1` }],
          },
        },
        "1",
        "simd",
        1,
        50,
      ).rows;
    expect(rowsWith(name)).toEqual(rowsWith("mine"));
  },
);
