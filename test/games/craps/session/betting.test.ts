// The step before a roll, at its boundaries. Money is in cents.

import { expect, test } from "vitest";
import { placeBets } from "../../../../src/games/craps/session/betting.ts";
import { Books } from "../../../../src/games/craps/session/books.ts";
import { Layout } from "../../../../src/games/craps/session/layout.ts";
import type { Shortfall } from "../../../../src/games/craps/session/state.ts";
import { afterRolls, planOf } from "../../../support/craps.ts";

function firstBets(settings: object) {
  const layout = new Layout(planOf(settings));
  const short: Shortfall[] = [];
  const books = Object.assign(new Books(layout), {
    fellShort: (_: number, __: number, why: Shortfall) => short.push(why),
  });
  const { state, ...rest } = placeBets(layout, layout.opening(), books);
  return { ...rest, stakes: state.stakes, net: state.net, shooterNet: state.shooterNet, short };
}

/** An amount that is not known until play, so the scenario cannot be refused for it. */
const field = (dollars: number) => ({ bet: "field", amount: `${dollars} + last` });
const LIMITED = { table: { min: 10, max: 50, chip: 0.01 } };
const UP_FRONT = { strategy: "buy 4 $100", table: { commission: "up-front" } };

test.each<[string, object, object]>([
  ["the minimum is bet", { ...LIMITED, strategy: field(10) }, { stakes: [1000], short: [] }],
  [
    "a cent less is not",
    { ...LIMITED, strategy: field(9.99) },
    { stakes: [0], short: ["below the minimum"], ruined: false },
  ],
  ["no bet is no shortfall", { ...LIMITED, strategy: field(0) }, { stakes: [0], short: [], need: 1000 }],
  ["the maximum is bet", { ...LIMITED, strategy: field(50) }, { stakes: [5000], short: [] }],
  ["a cent more is cut", { ...LIMITED, strategy: field(50.01) }, { stakes: [5000], short: ["above the limit"] }],
  ["the whole rail is bet", { strategy: field(20), bankroll: 20 }, { stakes: [2000], short: [], ruined: false }],
  [
    "a cent more is ruin",
    { strategy: field(20.01), bankroll: 20, table: { chip: 0.01 } },
    { stakes: [0], short: ["not covered"], ruined: true },
  ],
  ["a rail of just the minimum is not", { ...LIMITED, strategy: field(0), bankroll: 10 }, { ruined: false }],
  [
    "all in at the minimum",
    { ...LIMITED, strategy: field(20), bankroll: 10, short: "all-in" },
    { stakes: [1000], short: ["all in"] },
  ],
  [
    "all in below it is no bet",
    { ...LIMITED, strategy: field(20), bankroll: 9, short: "all-in" },
    { stakes: [0], short: ["not covered"], ruined: true },
  ],
  ["a commission up front is paid at once", UP_FRONT, { stakes: [10_000], net: -500, shooterNet: -500, need: 10_500 }],
  ["a rail that just covers it", { ...UP_FRONT, bankroll: 105 }, { stakes: [10_000], short: [] }],
  ["a rail that covers only the stake", { ...UP_FRONT, bankroll: 104.99 }, { stakes: [0], short: ["not covered"] }],
  ["all in leaves just the commission", { ...UP_FRONT, bankroll: 63, short: "all-in" }, { stakes: [6000], net: -300 }],
])("%s", (_, settings, placed) => expect(firstBets(settings)).toMatchObject(placed));

test("a bet that is raised keeps the commission that it has paid", () => {
  const strategy = { bet: "buy 4", amount: "if(point, 100, 20)" };
  const raised = (bankroll: number) => afterRolls({ ...UP_FRONT, strategy, bankroll }, "5 6");
  expect(raised(105)).toMatchObject({ stakes: [2000, 10_000], net: -5 });
  expect(raised(104.99)).toMatchObject({ stakes: [2000, 2000], net: -1 });
});

test("a stake too large to count is a fault", () => {
  expect(() => firstBets({ strategy: "field 10 ** 14" })).toThrow("the money passed the limit");
});

test("an amount that is no number is a fault", () => {
  const strategy = { bet: "field", amount: "(10 + last) ** 400 - (10 + last) ** 400" };
  expect(() => firstBets({ ...LIMITED, strategy })).toThrow("the amount for field is not a number");
});

test("a contract stays as it was made", () => {
  const strategy = { bet: "small", amount: "1 + last" };
  const layout = new Layout(planOf({ ...LIMITED, strategy }));
  expect(placeBets(layout, { ...layout.opening(), stakes: [700], onTable: 700 }).state.stakes).toEqual([700]);
});

test("a bet that is off stays up, and one that is raised is not made again", () => {
  const strategy = [
    { bet: "place 6", amount: "if(last, 12, 6)" },
    { bet: "field", amount: 'made("place 6")' },
  ];
  expect(afterRolls({ table: { max: 50 }, strategy }, "7 6 5").stakes).toEqual([600, 100, 1200, 100, 1200, 100]);
});

test("a rule that holds claims only its own bet from the later rules", () => {
  const strategy = [{ bet: "field $5", when: "not last" }, "field $1", "yo $2"];
  expect(firstBets({ strategy }).stakes).toEqual([500, 200]);
});

test("a player with a bet up is not ruined by another that is refused", () => {
  expect(firstBets({ strategy: ["pass $10", "field $10"], bankroll: 15 })).toMatchObject({
    stakes: [1000, 0],
    ruined: false,
  });
});

test("the need does not depend on the net so far", () => {
  const needs = [UP_FRONT, { ...LIMITED, strategy: field(0) }].map((settings) => {
    const layout = new Layout(planOf(settings));
    return placeBets(layout, { ...layout.opening(), net: 700 }).need;
  });
  expect(needs).toEqual([10_500, 1000]);
});

test("a bet with a memory keeps it when raised, and loses it when taken down", () => {
  const memoryAfter = (amount: string) => {
    const layout = new Layout(planOf({ ...LIMITED, strategy: { bet: "small", amount } }));
    // Every bet with a memory is a contract, but a new one need not be.
    layout.spots[0].contract = false;
    return placeBets(layout, { ...layout.opening(), stakes: [100], onTable: 100, memories: [4] }).state.memories;
  };
  expect([memoryAfter("2 + last"), memoryAfter("last")]).toEqual([[4], [0]]);
});
