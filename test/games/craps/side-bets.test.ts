// Side bets and return tables, against the edges that test/reference/README.md credits and figures worked out by hand.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { describeProgress } from "../../../src/games/craps/report/side-bets.ts";
import { Layout } from "../../../src/games/craps/session/layout.ts";
import { returns } from "../../../src/index.ts";
import { sum } from "../../../src/lib/base/lists.ts";
import { tableFiles } from "../../../src/report/tables.ts";
import { answered } from "../../support/answers.ts";
import { runs } from "../../support/arbitraries.ts";
import { dicelab } from "../../support/cli.ts";
import { afterRolls, planOf, stakes } from "../../support/craps.ts";
import { expectAgreement } from "../../support/engines.ts";
import { errorsFrom, load, modelOf, refusalOf, simulated, solved } from "../../support/lab.ts";

const tableOf = async (bet: string, table: object = {}, more = {}) =>
  (await returns(bet, { game: "craps", table, ...more }))[0];
const mine = (bet: object) => ({ bets: { mine: bet } });

const RIDE = { 3: 1, 4: 2, 5: 3, 6: 4, 7: 10, 8: 15, 9: 20, 10: 30, 11: 150 };

describe.each<[string, number, object?]>([
  ["low-dice", 5.5556],
  ["high-dice", 5.5556],
  ["under-7", 16.6667],
  ["over-7", 16.6667],
  ["point-seven", 11.1111],
  ["7 point 7", 5.5556],
  ["flaming-four", 18.5498],
  ["different-doubles", 4300 / 154],
  ["hot-roller", 7.5003],
  ["hot-roller", 3.3782, { pays: { "hot-roller": { 6: 300 } } }],
  ["sharp-shooter", 21.8744],
  ["ride-the-line", 9.2792],
  ["ride-the-line", 10.6042, { pays: { "ride-the-line": { 2: "loses", ...RIDE } } }],
  ["mine", 10.6042, mine({ count: "pass wins", until: "seven-out", pays: RIDE })],
  ["replay", 24.8064],
  ["hot-shooter", 9.9029],
  ["dont-pass", 300 / 220, { bar: 2 }],
  ["field", 5.5556, { field: { 5: 1, 9: "loses", 12: 2 } }],
  ["fire", 13.4152, { crapless: true }],
  ["mine", 100 / 6, mine({ pays: { "2 to 6": 1 } })],
  ["mine", 100 * (1 - 2 * (10 / 16) ** 2), mine({ until: 7, pays: { "6/8 twice": 1 } })],
  ["mine", 20, mine({ count: "easy 6", until: 7, pays: { "1+": 1 } })],
  ["yo", 100 / 6, { pays: { yo: "15 for 1" } }],
])("%s has an edge of %d%% at the table %j", (bet, edge, table = {}) => {
  test("exactly", async () => expect(100 * (await tableOf(bet, table)).house_edge).toBeCloseTo(edge, 4));

  test("by simulation", () => {
    const { one } = simulated({ game: "craps", strategy: `${bet} $1`, table }, 20_000);
    expect(errorsFrom(one("house_edge"), edge / 100)).toBeLessThan(4);
    expect(100 * (one("expected_edge").estimate ?? 0)).toBeCloseTo(edge, 4);
  });
});

test("a return table, worked out by hand", async () => {
  const { outcomes, ...figures } = await tableOf(
    "mine $2",
    mine({ pays: { 6: 2, "3-3": "11 for 1", 11: 0, "1-1": 7.5 } }),
  );
  expect(outcomes.map(({ outcome, pays, chance }) => [outcome, pays, Math.round(36 * chance)])).toEqual([
    ["3-3", 10, 1],
    ["1-1", 7.5, 1],
    ["6", 2, 4],
    ["11", 0, 2],
    ["anything else", -1, 28],
  ]);
  const edge = (28 - 10 - 7.5 - 8) / 36;
  const sd = Math.sqrt((100 + 56.25 + 16 + 28) / 36 - edge * edge);
  for (const [key, value] of Object.entries({ house_edge: edge, hit_rate: 6 / 36, sd, cost_per_hour: 200 * edge }))
    expect(figures[key as "sd"], key).toBeCloseTo(value, 7);
});

test("it follows the dice, the rounding and the commission", async () => {
  expect((await tableOf("place 6", {}, { dice: { srr: 7 } })).house_edge).toBeCloseTo(-1 / 12, 9);
  expect((await tableOf("place 6 $10")).house_edge).toBeCloseTo(1 / 22, 9);
  expect((await tableOf("buy 4", { commission: "up-front" })).house_edge).toBeCloseTo(0.05, 9);
  expect((await tableOf("hard 6")).outcomes.map(({ outcome }) => outcome)).toEqual(["3-3", "1-5, 2-4 or 7"]);
});

test.each(["place 6", "come", "lay 4", "small", "fire", "point-seven"])(
  "the cost an hour of %s is that of a session",
  async (bet) => {
    const { cost_per_hour: cost, stake } = await tableOf(bet);
    // With a condition, the solver follows the bet's states and takes no shortcut.
    const { one } = solved({ game: "craps", strategy: `${bet} $${stake} when true` });
    expect(cost).toBeCloseTo((-100 * one("net")) / one("rolls"), 6);
  },
);

test.each(["any-seven", "hard 6"])("the cost an hour of %s follows the come-out's own dice", async (bet) => {
  const dice = { srr: 8, comeOut: "fair" };
  const { one } = solved({ game: "craps", strategy: `${bet} $10`, dice });
  expect((await tableOf(`${bet} $10`, {}, { dice })).cost_per_hour).toBeCloseTo((-100 * one("net")) / one("rolls"), 6);
});

test("a bet is paid when nothing can change its result, and not before its line is reached", () => {
  const netAfter = (bet: object, totals: string) => afterRolls({ strategy: "mine $1", table: mine(bet) }, totals).net;
  const three = { count: "rolls", until: "seven", pays: { 3: 4 } };
  expect(["4 4", "4 4 7", "4 7"].map((totals) => netAfter(three, totals))).toEqual([0, 4, -1]);
  const low = { collect: [4, 5, 6], until: "seven", pays: { 2: 1, 3: 9 } };
  expect(["4 5", "4 5 7", "4 5 6", "4 4 7"].map((totals) => netAfter(low, totals))).toEqual([0, 1, 9, -1]);
  expect(["7", "2", "4", "4 7", "4 5"].map((totals) => afterRolls({ strategy: "7 point 7 $1" }, totals).net)).toEqual([
    2, -1, 0, 3, -1,
  ]);
});

test("it opens when a casino would take it, or as its key says, and expressions can ask about it", () => {
  const bet = { collect: [4, 5], until: "seven", pays: { 2: 3 } };
  const rules = ["mine $1", 'field $5 when hits("mine") > 0'];
  expect(stakes(rules, "4 5 6 7 2", { table: mine(bet) })).toEqual(["1", "1", "5", "5", "1"]);
  expect(stakes(rules, "4 5 6", { table: mine({ ...bet, opens: "always" }) })).toEqual(["1", "1", "5 1"]);
  expect(stakes(["pass $10", "odds pass max"], "5 5 6 2", { table: { odds: "1-2-3x" } })).toEqual([
    "10",
    "10 20",
    "10",
    "10 30",
  ]);
});

test.each([
  ["small", "4 6", "to go: 2 3 5"],
  ["fire", "4 4", "to go: 5 6 8 9 10"],
  ["repeater 4", "4", "3 more to go"],
  ["sharp-shooter", "4 4 4 4", "2 so far"],
  ["replay", "4 4 4 4 6 6", "so far: 6 4×2"],
])("%s, after %s, has %s", (bet, totals, words) => {
  const [{ side }] = new Layout(planOf({ strategy: `${bet} $1` })).offered;
  const [memory] = afterRolls({ strategy: `${bet} $1` }, totals).session.state.memories;
  expect(side && describeProgress(side, memory, false).split(" ").sort()).toEqual(words.split(" ").sort());
});

test.each<[object, string]>([
  [mine({ collect: [4, 5], pays: { 2: 3 } }), "could never end"],
  [mine({ count: "rolls", until: "never", pays: { 2: 3 } }), "could never end"],
  [mine({ count: "rolls", until: "point 2 made", pays: { 2: 3 } }), '"point 2 made" can never happen'],
  [mine({ count: 4, until: "7 first", pays: { "2": 3 }, collect: [4] }), "keep one"],
  [mine({ collect: [4, 5], until: "seven", pays: { 3: 9 } }), 'the line "3" can never be reached: it collects only 2'],
  [mine({ collect: [4, 7], until: "seven", pays: { 1: 1 } }), '"7" can never happen at this table before the bet ends'],
  [mine({ count: "points made", until: "3 rolls", pays: { 2: 9 } }), 'the line "2" can never be reached'],
  [mine({ pays: { "4 twice": 9 } }), 'the bet lasts one roll; add "until"'],
  [mine({ pays: { 13: 9 } }), '"13" is no event that a bet can name'],
  [mine({ until: 7, pays: { "6 or 8 twice": 2 } }), 'write "6/8 twice" or, if one 6 is enough, "8 twice or 6"'],
  [mine({ until: "3 rolls", pays: { 7: "loses", 6: 2 } }), 'write "until: 3 rolls or 7"'],
  [mine({ collect: [4, 5], until: 7, pays: 9 }), "pays must say what the payout is for"],
  [mine({ pays: { "1-2": 9, "2-1": 9 } }), "1-2 is given twice"],
  [mine({ pays: { 2: -1 } }), "it must be what the bet pays to 1"],
  [
    mine({ collect: [2, 3, 4, 5, 6, 8, 9, 10, 11, 12].map((total) => `${total} 3 times`), until: 7, pays: { 10: 9 } }),
    "over 50,000 states",
  ],
  [{ bets: { Fire: { pays: { 2: 1 } } } }, "the name fire is taken"],
  [{ bets: { martingale: { pays: { 2: 1 } } } }, "the name martingale is taken"],
  [{ pays: { fire: { 7: 9999 } } }, 'the line "7" can never be reached'],
  [{ pays: { "ride-the-line": RIDE } }, 'write "2: loses"'],
  [{ field: { 2: 2, 3: 1, 4: 1, 5: 1, 10: 1, 11: 1, 12: 2 } }, 'write "9: loses"'],
])("the table %j is refused", (table, why) => {
  const message = refusalOf(() => load({ game: "craps", strategy: "bets" in table ? "mine $1" : "pass", table }));
  expect(message).toContain(why);
  expect(message).not.toContain("unknown bet");
});

test("a bet that weighted dice never end is refused", () => {
  const table = mine({ count: "rolls", until: 12, pays: { 5: 1 } });
  const bet = mine({ count: 12, until: 2, pays: { 5: 1 } });
  expect(
    refusalOf(() => load({ game: "craps", strategy: "mine $1", table, dice: { totals: { 12: 0 } } })),
  ).toBeUndefined();
  expect(
    refusalOf(() => load({ game: "craps", strategy: "mine $1", table: bet, dice: { totals: { 2: 0, 12: 0 } } })),
  ).toContain("could never end");
});

test("random bets: the chances add up to 1, the engines agree, and the dice bear out the solver", async () => {
  const event = fc.constantFrom("4", "8", "2-2", "3-5", "pair", "point made", "point 6 made", "pass win", "point set");
  const payout = fc.constantFrom(0, 1, 3, 7.5, "7:2", "loses");
  const byCount = fc.dictionary(fc.constantFrom("1", "2", "3"), payout, { minKeys: 1 });
  const outcome = fc.oneof(
    event,
    ...[" twice", " first"].map((end) => event.map((own) => own + end)),
    fc.tuple(event, fc.constantFrom(" and ", " or ", " then "), event).map((parts) => parts.join("")),
  );
  const common = {
    until: fc.constantFrom("seven", "seven-out", "4 rolls", "decision", "11"),
    opens: fc.constantFrom(undefined, undefined, "always", "point on", "come-out"),
  };
  const bets = fc.oneof(
    fc.record({ pays: fc.dictionary(event, payout, { minKeys: 1, maxKeys: 3 }) }),
    fc.record({ ...common, collect: fc.uniqueArray(event, { minLength: 3, maxLength: 4 }), pays: byCount }),
    fc.record({ ...common, count: event, pays: byCount }),
    fc.record({ ...common, pays: fc.dictionary(outcome, payout, { minKeys: 1, maxKeys: 2 }) }),
  );
  const property = fc.asyncProperty(bets, fc.boolean(), async (bet, crapless) => {
    const table = { ...mine(bet), crapless };
    const settings = { game: "craps", strategy: "mine $3", table, stop: { shooters: 2 } };
    fc.pre(refusalOf(() => load(settings)) === undefined);
    expect(sum((await tableOf("mine", table)).outcomes.map(({ chance }) => chance))).toBeCloseTo(1, 8);
    expect(expectAgreement(modelOf(settings).job, "1", 1, 100).handedOver).toBe(0);
    const [{ one }, exact] = [simulated(settings, 4000), solved(settings)];
    // A bet that never won has no interval.
    fc.pre(one("net").stderr !== null);
    for (const metric of ["net", "wagered", "rolls"])
      expect(Math.abs((one(metric).estimate ?? 0) - exact.one(metric)), metric).toBeLessThan(
        5 * (one(metric).stderr ?? 0) + 0.01,
      );
  });
  await fc.assert(property, runs(25));
});

test("a swept payout gives the break-even, and the report has the return tables", async () => {
  // 1-1 is not the total 11, although keys ignore their dashes elsewhere.
  const table = mine({ pays: { 11: 5, "1-1": 10 } });
  const { first, result } = await answered({
    game: "craps",
    games: 100,
    strategy: "mine $1",
    table,
    sweep: { "table.bets.mine.pays.1-1": [10, 30] },
  });
  expect(first).toBe(
    "mine breaks even where table.bets.mine.pays.1-1 is 23 to 1. Above that, the player has the edge.",
  );
  const csv = new TextDecoder().decode(
    tableFiles(result).find(({ name }) => name === "returns.csv")?.content as Uint8Array,
  );
  expect(csv.split("\n").slice(0, 2)).toEqual([
    "variant,bet,stake,outcome,pays,chance,one_in,return,house_edge,hit_rate,sd,cost_per_hour,table.bets.mine.pays.1-1",
    expect.stringMatching(/^table.bets.mine.pays.1-1=10,mine,1,1-1,10,0.02777777778,36,0.2777777778,0.3611111111,/),
  ]);
});

test("the findings restate a bet, and say that it favours the player even where the whole system does not", async () => {
  const { all } = await answered({
    game: "craps",
    games: 100,
    strategy: ["any-seven $50", "mine $1"],
    table: mine({ pays: { 2: 40 } }),
  });
  expect(all).toContain("mine is made at any time, and lasts one roll. It pays 40 to 1 on 2.");
  expect(all).toContain("At these payouts mine favours the player, by 13.89%.");
});

test("the command prints a table", () => {
  const { stdout } = dicelab(["returns", "hard", "8"]);
  expect(stdout).toMatch(/4-4 +9 to 1 +9\.0909% +11\.00 +81\.8182%/);
  expect(stdout).toContain(
    "The house edge is 9.0909%. It wins 9.0909% of the time, or 1 in 11.00. Its standard deviation is 2.87",
  );
  expect(dicelab(["returns", "sharpshoter"]).stderr).toContain('did you mean "sharp-shooter"?');
});
