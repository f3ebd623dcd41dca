import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { sum } from "../src/core/base/lists.ts";
import { FAIR_DICE } from "../src/core/dice/chances.ts";
import { keyOf } from "../src/core/dice/seed.ts";
import { Stream } from "../src/core/dice/stream.ts";
import { Layout } from "../src/core/games/craps/session/layout.ts";
import { Session } from "../src/core/games/craps/session/session.ts";
import { sessions } from "./support/arbitraries.ts";
import { afterRolls, planOf } from "./support/craps.ts";
import { errorsFrom, playGames, reference, simulated, solved } from "./support/lab.ts";

describe("crapssim's traces", () => {
  const [header, ...rows]: string[][] = parse(reference("craps-traces.csv"));
  test("are all there", () => expect([header.length - 2, rows.length]).toEqual([27, 1200]));
  test.each(header.slice(2))("%s matches on every roll", (strategy) => {
    const session = new Session(new Layout(planOf({ strategy })));
    const nets = rows.map(([a, b]) => {
      session.bet();
      session.roll([Number(a), Number(b)]);
      return session.state.net / 100;
    });
    expect(nets).toEqual(rows.map((row) => Number(row[header.indexOf(strategy)])));
  });
});

const inside = [5, 9, 6, 8].map((number) => ({
  bet: `place ${number}`,
  amount: `${number === 5 || number === 9 ? 5 : 6} * if(hits("place 5", "place 6", "place 8", "place 9"), 1, 5)`,
}));
const oneCome = (bet: string) => ({ bet: `${bet} $10`, when: `made("${bet}") == 0` });

test.each([
  [
    "a don't come with odds wins on a come-out 7",
    { strategy: [oneCome("dont-come"), "odds dont-come $60"] },
    "4 6 4 7",
    60,
    70,
  ],
  ["come odds come back on a come-out 7", { strategy: [oneCome("come"), "odds come $20"] }, "4 6 4 7", -10, 10],
  ["come odds come back on a come-out win", { strategy: [oneCome("come"), "odds come $20"] }, "4 6 4 6", 10, 10],
  [
    "working come odds do not",
    { strategy: [oneCome("come"), { bet: "odds come $20", working: true }] },
    "4 6 4 7",
    -30,
    30,
  ],
  ["don't pass pushes on 12, and that is wagered", { strategy: "dont-pass $10" }, "12", 0, 10],
  ["don't come pushes on 12", { strategy: oneCome("dont-come") }, "4 12", 0, 10],
  ["a new come bet wins on the seven-out", { strategy: "come $10" }, "4 5 7", 0, 20],
  ["a come bet moves in as the last one wins", { strategy: "come $10" }, "4 5 5 5", 20, 20],
  ["a regression drops all four bets", { strategy: inside }, "4 6 7", 13, 52],
  ["a Martingale goes on at the limit", { strategy: "martingale", table: { max: 30 } }, "2 2 2 2 7 7", -50, 130],
  ["a push does not end a streak", { strategy: "dont-pass unit * 2 ** losses" }, "7 12 2", 10, 50],
  [
    "a ladder stays on its last rung, and starts again",
    { strategy: { bet: "field", amount: [5, 10] } },
    "3 3 3 5 3",
    20,
    40,
  ],
  ["place bets are off on the come-out", { strategy: "place 6 $12" }, "7 6 6", 14, 12],
  ["the first rule that holds counts", { strategy: [{ bet: "field $5", when: "point" }, "field $1"] }, "4 4", 6, 6],
  ["odds are cut to the limit", { strategy: ["pass $10", "odds pass $500"] }, "4 4", 70, 40],
  [
    "max don't odds lay to win the multiple",
    { strategy: ["dont-pass $10", "odds dont-pass max"], table: { odds: "2x" } },
    "4 7",
    30,
    50,
  ],
  [
    "odds can differ by come number",
    { strategy: [oneCome("come"), "odds come 6 $50", "odds come $10"] },
    "4 6 6",
    70,
    60,
  ],
  ["payouts round down to the chip", { strategy: "place 6 $10", table: { chip: 1 } }, "4 6", 11, 10],
  ["commissions round up to it", { strategy: "buy 4 $25", table: { chip: 1 } }, "5 4", 48, 25],
  [
    "an up-front commission is lost with the bet",
    { strategy: "buy 4 $20", table: { commission: "up-front" } },
    "5 7",
    -21,
    20,
  ],
  [
    "and comes back with it",
    { strategy: { bet: "buy 4 $20", when: "last != 5" }, table: { commission: "up-front" } },
    "5 6",
    0,
    0,
  ],
  ["a crapless 12 is a point that pays 6", { strategy: "pass-odds", table: { crapless: true } }, "12 12", 190, 40],
  ["the fire bet is settled at the sixth point", { strategy: "fire $1" }, "4 4 5 5 6 6 8 8 9 9 10 10", 999, 1],
  [
    "a repeated point counts once",
    { strategy: "fire $1", table: { pays: { fire: { 4: 39 } } } },
    "4 4 4 4 5 5 6 6 8 8 9 7",
    39,
    1,
  ],
  ["a come-out 7 kills small", { strategy: "small $1" }, "2 3 7 2 3 4 5 6", 29, 2],
  ["all-in bets what is left", { strategy: "martingale", bankroll: 25, short: "all-in" }, "2 7", 5, 25],
  [
    "money taken down pays for an earlier rule",
    {
      strategy: [
        { bet: "field $10", when: "last" },
        { bet: "big 6 $10", when: "not last" },
      ],
      bankroll: 10,
    },
    "4 4",
    10,
    10,
  ],
])("%s", (_, settings, rolls, net, wagered) => {
  expect(afterRolls(settings, rolls)).toMatchObject({ net, wagered });
});

test("after the stop, contracts and their odds run out, and the rest comes down", () => {
  const stopped = afterRolls(
    { strategy: ["pass $10", "odds pass $10", "place 6 $12"], stop: { rolls: 2 } },
    "4 5 6 7 7",
  );
  expect(stopped).toMatchObject({ net: -20, wagered: 20, rolls: 4 });
});

test("of rules met together, win comes first, then ruin", () => {
  const ending = (settings: object, rolls: string) =>
    afterRolls({ strategy: "pass", ...settings }, rolls).session.ending;
  expect(ending({ stop: { rolls: 1, win: 10 } }, "7 7")).toBe("win");
  expect(ending({ stop: { rolls: 1, loss: 10 }, bankroll: 15 }, "2 7")).toBe("ruin");
  expect(ending({ stop: { rolls: 1, loss: 10 }, bankroll: 20 }, "2 7")).toBe("loss");
});

describe("a player with no money is ruined, whatever the amount asks for", () => {
  test.each(["simd", "reference"] as const)("as with a plain amount, on the %s engine", (engine) => {
    const ruins = (amount: string) =>
      playGames(
        { game: "craps", bankroll: 100, stop: { shooters: 50 }, strategy: { bet: "pass", amount } },
        "1",
        engine,
        1,
        300,
      ).rows.map((row) => row.split(",").slice(0, 5));
    expect(ruins("min(rail, 25)")).toEqual(ruins("25"));
  });

  test("in bold play", () => {
    const bold = { bankroll: 60, stop: { win: 40 }, strategy: { bet: "pass", amount: "min(rail, 40 - net)" } };
    expect(errorsFrom(simulated({ game: "craps", ...bold }, 2e5).one("ruin_rate"), 0.40944298)).toBeLessThan(4);
  });

  test("below a minimum that binds every bet, but not otherwise", () => {
    const ending = (other: unknown) =>
      afterRolls({ bankroll: 30, table: { min: 10 }, strategy: ["pass min(rail, 25)", other] }, "2 4").session.ending;
    expect(ending("odds pass")).toBe("ruin");
    expect(ending({ bet: "yo $1", when: "point" })).toBeUndefined();
  });
});

test("money is conserved, in whole cents, and the rail never goes below zero", () => {
  const property = fc.property(sessions, fc.integer({ min: 1, max: 1e6 }), (settings, game) => {
    const plan = planOf(settings);
    const [session, dice] = [new Session(new Layout(plan)), new Stream(keyOf("1"), 0).open(game)];
    for (; session.bet(); session.roll(dice.throw(FAIR_DICE))) {
      const { net, stakes, onTable } = session.state;
      expect([sum(session.books.net) + 0, sum(stakes), Number.isInteger(net)]).toEqual([net + 0, onTable, true]);
      expect(plan.bankroll + net - onTable).toBeGreaterThanOrEqual(0);
    }
    expect([session.state.onTable, session.state.net + 0]).toEqual([0, sum(session.books.net) + 0]);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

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
  fc.assert(property, { seed: 1, numRuns: 40 });
  for (const strategy of ["martingale", "dalembert", "fibonacci"]) {
    const settings = { game: "craps", strategy, bankroll: 300, short: "all-in", stop: { win: 100, rolls: 200 } };
    expect(errorsFrom(simulated(settings, 50_000).one("house_edge"), 7 / 495)).toBeLessThan(4);
    expect(solved(settings).one("house_edge")).toBeCloseTo(7 / 495, 12);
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
  const { values } = solved(settings);
  expect(values).toHaveLength(4 + bets.length);
  for (const { metric, subject, value } of values) {
    expect(errorsFrom(rows.filter((row) => row.metric === metric && row.subject === subject)[0], value)).toBeLessThan(
      4,
    );
  }
});

test("exact says why it cannot", () => {
  const why = (settings: object) => solved({ game: "craps", strategy: "pass", ...settings }).refusal;
  expect(why({ bankroll: 100 })).toContain("bankroll");
  expect(why({ stop: { rolls: 100 } })).toContain("shooters alone");
  expect(why({ strategy: { bet: "pass", when: "net < 50" } })).toContain("reads net");
  expect(why({ strategy: "martingale", table: { max: 100 } })).toContain("table states");
});
