// The default table pays whole dollars. Edges are worked out by hand from the payouts.
import { expect, test } from "vitest";
import { answered } from "../../support/answers.ts";
import { refusal, stakes } from "../../support/craps.ts";
import { load, simulated, solved } from "../../support/lab.ts";

test.each<[unknown, string, object?]>([
  ["place 6", "12"],
  ["place 6", "12", { table: { chip: 0.01 } }],
  ["place 6", "18", { table: { min: 15 } }],
  ["pass", "15", { table: { min: 15 } }],
  ["buy 4", "20"],
  ["buy 4", "10", { table: { chip: 0.01 } }],
  ["lay 4", "40"],
  ["lay 5", "30"],
  ["lay 6", "24"],
  ["place-to-lose 4", "11"],
  ["horn", "12"],
])("%j with no amount is $%s", (rule, up, rest) => expect(stakes(rule, "4", rest)).toEqual([up]));

test("odds with no amount are the most that are paid in full", () => {
  const table = { odds: "1x" };
  expect(stakes(["pass $7", "odds pass"], "5 5 6 6 4 4", { table })).toEqual(["7", "7 6", "7", "7 5", "7", "7 7"]);
  expect(solved({ game: "craps", strategy: ["pass $7", "odds pass"], table }).all("house_edge_by_bet")[1]).toBe(0);
});

test("a computed stake is whole dollars, so a share of the rail has the edge of its bet", () => {
  expect(stakes("pass rail / 20", "2 2 2", { bankroll: 1000 })).toEqual(["50", "47", "45"]);
  expect(stakes("pass rail / 20", "2", { bankroll: 10 })).toEqual(["1"]);
  const { one } = simulated({ game: "craps", strategy: "pass rail / 20", bankroll: 1000 }, 2000);
  expect(one("expected_edge").estimate).toBeCloseTo(7 / 495, 7);
});

test("an all-in stake and a limit on odds are whole dollars too", () => {
  expect(stakes("pass $50", "2", { bankroll: 20.75, short: "all-in" })).toEqual(["20"]);
  expect(stakes(["pass $5", "odds pass $50"], "4 4", { table: { odds: "1.5x" } })).toEqual(["5", "5 7"]);
});

test.each([["pass $7.50"], [{ bet: "field", amount: [5, 7.5] }], [{ bet: "field $5", onWin: "press $2.50" }]])(
  "%j is refused, unless the table pays cents",
  (rule) => {
    expect(refusal(rule)).toContain("would not be paid in full");
    expect(refusal(rule, { table: { chip: 0.01 } })).toBeUndefined();
  },
);

test.each<[unknown, RegExp]>([
  // 55/3 decisions a session, at 10/22 against 12/66 each.
  [
    "place 6 $10",
    /place 6 \$10, which makes its edge 4\.55%\. The proper stake, \$12, has 1\.52%, and would save \$5\.0\d a session\./,
  ],
  ["buy 4 $10", /buy 4 \$10, which makes its edge 3\.33%\. The proper stake, \$20, has 1\.67%\./],
  [
    ["pass $15", "odds pass 1x"],
    /odds pass \$15 on the 5, .* The proper stake, \$14, has 0\.00%, and would save \$1\.1\d/,
  ],
  ["place 6 10 + 5 * (last == 4)", /place 6, .* multiples of \$6, have 1\.52%, and would save .* "proper: true"/],
])("the findings say what rounding costs %j", async (strategy, sentence) => {
  expect((await answered({ game: "craps", strategy, table: { max: 500 }, games: 50_000 })).all).toMatch(sentence);
});

test.each([["place 6 $12"], ["buy 4 $25"], ["place 6 6 * 2 ** losses"], ["iron-cross"]])(
  "they say nothing of it for %j",
  async (strategy) =>
    expect((await answered({ game: "craps", strategy, table: { max: 600 } })).all).not.toContain("rounds against"),
);

test("a run records the defaults that it leaned on, and they read back the same", () => {
  const { settings } = load({ game: "craps", strategy: "pass" });
  expect(settings).toMatchObject({
    unit: 10,
    short: "skip",
    stop: { shooters: 10 },
    table: { odds: "3-4-5x", chip: 1, commission: { when: "on-win", rate: 0.05, round: "down", least: "chip" } },
  });
  expect(JSON.stringify(load(settings).settings)).toBe(JSON.stringify(settings));
});
