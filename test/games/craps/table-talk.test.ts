// Groups, moves and take-downs, against stakes worked out by hand.
import { describe, expect, test } from "vitest";
import { describePlan } from "../../../src/games/craps/report/plan.ts";
import { afterRolls, planOf, refusal, stakes } from "../../support/craps.ts";
import { errorsFrom, simulated, solved } from "../../support/lab.ts";

describe("groups", () => {
  test.each<[unknown, string, object?]>([
    ["inside $66", "15 18 18 15"],
    ["$66 inside", "15 18 18 15"],
    ["Outside 40", "10 10 10 10"],
    ["across $64", "10 10 12 12 10 10"],
    ["hard ways $8", "2 2 2 2"],
    ["inside", "5 6 6 5"],
    ["inside", "15 18 18 15", { table: { min: 15 } }],
    ["across", "25 25 30 30 25 25", { table: { min: 25 } }],
    ["hardways", "1 1 1 1", { table: { min: 25 } }],
    ["inside 2 units", "10 12 12 10"],
    [{ bet: "inside", amount: "6.5 * unit" }, "10 12 12 10"],
    [{ bet: "inside", amount: "2.2 * unit" }, "15 18 18 15", { unit: 30 }],
    ["place 6 8 $12", "12 12"],
    ["place 5, 6 and 8 $30 each", "30 30 30"],
    [{ bet: "buy 4 10", amount: 25 }, "25 25"],
    ["place 6 $8", "8"],
    ["place 6 12", "12"],
    ["place 6 and 8", "6 6"],
    ["buy 4, 10", "20 20"],
    ["place 5 6 8 2 units", "10 12 12"],
    ["place 6 2 units", "12"],
  ])("%j is %s", (rule, up, rest) => expect(stakes(rule, "4", rest)).toEqual([up]));

  test("as the whole strategy, place 6 8 is still the preset", () => {
    expect(afterRolls({ strategy: "place 6 8" }, "4").stakes).toEqual([1200, 1200]);
    expect(afterRolls({ strategy: "inside" }, "4").stakes).toEqual([500, 600, 600, 500]);
  });

  test("a bet can follow the point, or keep off it", () => {
    expect(stakes("place point", "6 6 4 7 2")).toEqual(["", "6", "", "5", ""]);
    expect(afterRolls({ strategy: "lay point $30" }, "4 7 5 5").net).toBe(14 - 30);
    expect(stakes("hard point $5", "5 5 8 7")).toEqual(["", "", "", "5"]);
    expect(stakes("buy point $20", "12 7", { table: { crapless: true } })).toEqual(["", "20"]);
    expect(stakes({ bet: "inside $44", except: "point" }, "6 6 4 7")).toEqual([
      "10 12 12 10",
      "10 12 10",
      "10 12 12 10",
      "10 12 12 10",
    ]);
  });

  test("questions take them", () => {
    const field = (amount: string, first = "inside $22") =>
      stakes([first, { bet: "field", amount }], "4 5 8 7 2").map((up) => up.split(" ").at(-1));
    expect(field('1 + hits("inside")')).toEqual(["1", "1", "2", "3", "1"]);
    expect(field('1 + lost("place 6 8") + 5 * won("outside")')).toEqual(["1", "1", "6", "1", "3"]);
    expect(field('on("across") + made("inside")')[0]).toBe("26");
    expect(field('1 + lost("place point")', "place point").at(-1)).toBe("2");
    expect(field('unit_of("inside") + unit_of("pass")')[0]).toBe("32");
  });

  test("an earlier rule may take one number of a group", () =>
    expect(stakes(["place 6 $30", "inside $22"], "4")).toEqual(["5 30 6 5"]));

  test.each<[unknown, string, object?]>([
    ["inside $60", "the nearest are $44 and $66"],
    ["across $10", "the nearest are $32 and $64"],
    ["place 5 6 8", "several numbers need an amount with its $"],
    ["place 6 6 $12", "place 6 is named twice"],
    ["place 6 7 $12", 'unknown bet "place 7"'],
    ["insde $22", 'did you mean "inside"?'],
    ["inside $22", "place 5 for $5 is below the table's min", { table: { min: 10 } }],
    [{ bet: "field", except: "point" }, "field has no number"],
    [["inside $22", "inside $44"], "an earlier rule for place 5 always holds"],
    [["place point", "place 6", { bet: "field", when: 'won("place point")' }], "ask by number"],
  ])("%j is refused", (rule, why, rest) => expect(refusal(rule, rest)).toContain(why));
});

describe("moves", () => {
  const six = (onWin: unknown, more = {}) => ({ bet: "place 6 $12", onWin, ...more });
  test.each<[unknown, string]>([
    ["collect", "12 12 12"],
    ["press", "24 48 96"],
    ["press 2 units", "24 36 48"],
    ["press $6", "18 24 30"],
    // The wins are $14, then $21, $28 or $35, and so on.
    ["half-press", "18 24 36"],
    ["full-press", "24 48 102"],
    ["Power Press", "30 66 144"],
    ["$6", "6 6 6"],
    [["press", "collect", "press 1 unit"], "24 24 30"],
    [["collect", "down"], "12  "],
  ])("%j makes $12 on the 6 into %s", (onWin, up) => {
    expect(stakes(six(onWin), "4 6 6 6 7 2").join(" ")).toBe(`12 12 ${up} 12`);
  });

  test("the count survives a false when, and a seven-out that the bet sat out", () => {
    expect(stakes(six(["press", "press $6"], { when: "last != 3" }), "4 6 3 7 4 6 2")).toEqual([
      "12",
      "12",
      "24",
      "",
      "24",
      "24",
      "30",
    ]);
    expect(stakes(six("press", { when: "last != 3", reset: "shooter" }), "4 6 3 7 4").at(-1)).toBe("12");
  });

  test("down lasts through a come-out 7", () =>
    expect(stakes(six("down"), "6 6 7 4 7 4")).toEqual(["12", "12", "", "", "", "12"]));

  test("a move starts from the stake that won, not the one that was wanted", () => {
    expect(stakes(six(["press", "press", "press $6"]), "4 6 6 6 2", { table: { max: 30 } }).slice(2)).toEqual([
      "24",
      "30",
      "30",
    ]);
    expect(stakes({ bet: "pass $50", onWin: "press" }, "7 2", { bankroll: 20, short: "all-in" })).toEqual(["20", "40"]);
  });

  test("each number moves by itself, or all together", () => {
    const inside = (moves: object) => stakes({ bet: "inside $66", ...moves }, "4 5 6 7 2").slice(2);
    expect(inside({ onWin: "press 1 unit" })).toEqual(["20 18 18 15", "20 24 18 15", "15 18 18 15"]);
    expect(inside({ onAnyWin: "$22" })).toEqual(["5 6 6 5", "5 6 6 5", "15 18 18 15"]);
    expect(inside({ onAnyWin: ["press $22", "down"] })).toEqual(["20 24 24 20", "", "15 18 18 15"]);
    expect(stakes({ bet: "place 6 8 $30", onAnyWin: "$12 each" }, "4 6 2").at(-1)).toBe("12 12");
  });

  test("a number that is off moves with its group, and two wins on one roll are one move", () => {
    expect(stakes({ bet: "place 6 8 $12", except: "point", onAnyWin: "press" }, "6 8 6 2").at(-1)).toBe("24 24");
    expect(stakes({ bet: "lay 4 10 $40", onAnyWin: "press" }, "7 2")).toEqual(["40 40", "80 80"]);
  });

  test("expressions know a bet's last stake and payout, and can round to its unit", () => {
    const amount = 'if(won("place 6"), ceil(last_stake("place 6") + last_payout("place 6"), unit_of("place 6")), 12)';
    expect(stakes({ bet: "place 6", amount }, "4 6 6 2")).toEqual(["12", "12", "30", "66"]);
  });

  test("a variable wins over a newer name", () => {
    const strategy = {
      vars: { round: 3, last_stake: 4, abs: 5, unit_of: 6 },
      bets: [{ bet: "field", amount: "round + last_stake + abs + unit_of" }],
    };
    expect(afterRolls({ strategy }, "5").net).toBe(-18);
  });

  test.each<[object, string]>([
    [six("pres"), 'unknown move "pres"; did you mean "press"?'],
    [six("regress"), "a move is collect, press, half-press"],
    [six(["down", "press"]), "must be the last move"],
    [six("press", { onAnyWin: "press" }), "keep one"],
    [{ bet: "place 6", amount: [12, 24], onWin: "press" }, "ladder"],
    [{ bet: "inside $66", onAnyWin: 20 }, "the nearest are $22 and $44"],
  ])("%j is refused", (rule, why) => expect(refusal(rule)).toContain(why));
});

describe("takeDown", () => {
  const takeDown = "point == 6 or point == 8";
  test("a don't pass bet comes down with its odds, on its own point only", () => {
    expect(stakes(["odds dont-pass $60", { bet: "dont-pass $10", takeDown }], "6 7 4 7")).toEqual([
      "10",
      "",
      "10",
      "10 60",
    ]);
  });

  test("for a don't come bet, point is that bet's number", () => {
    const rule = { bet: "dont-come $10", when: 'made("dont-come") < 2', takeDown };
    expect(afterRolls({ strategy: rule }, "6 4 8 7")).toMatchObject({ net: 10, wagered: 10 });
  });

  test("it gives up the bet's expected result, in the solver and in theo", () => {
    // With a 6 or an 8 (10 in 36) the bet would have won 1/11 on average.
    const cost = 10 * (-3 / 220 - 10 / 36 / 11);
    const settings = { game: "craps", strategy: { bet: "dont-pass $10", takeDown }, stop: { decisions: 1 } };
    expect(errorsFrom(simulated(settings, 20_000).one("expected_net"), cost)).toBeLessThan(4);
    expect(solved({ ...settings, stop: { shooters: 1 } }).one("house_edge")).toBeCloseTo(-cost / 10 / (26 / 36), 10);
  });

  test("only a don't bet can", () =>
    expect(refusal({ bet: "pass", takeDown })).toContain("takeDown is for dont-pass and dont-come"));
});

test.each<[unknown, string]>([
  [
    { bet: "inside $66", onAnyWin: "$22" },
    "inside $66 ($15 on 5 and 9, $18 on 6 and 8), all together, after a win go to $22",
  ],
  [
    { bet: "place 6 8 $12", onWin: ["press", "collect"] },
    "place 6 and 8 $12 each, each number by itself, after a win press, then collect from there on",
  ],
  [{ bet: "across", except: "point" }, "across $32 ($5 on 4, 5, 9 and 10, $6 on 6 and 8), but not on the point"],
  [["put 6 $10", "odds put max"], "put 6 $10; odds put max"],
])("%j is restated in table talk", (strategy, said) =>
  expect(describePlan(planOf({ strategy }))[0]).toBe(`The bets are ${said}.`),
);
