import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { Layout } from "../../../src/games/craps/session/layout.ts";
import { Session } from "../../../src/games/craps/session/session.ts";
import { afterRolls, planOf } from "../../support/craps.ts";
import { reference } from "../../support/lab.ts";

const inside = [5, 9, 6, 8].map((number) => ({
  bet: `place ${number}`,
  amount: `${number === 5 || number === 9 ? 5 : 6} * if(hits("place 5", "place 6", "place 8", "place 9"), 1, 5)`,
}));
const oneCome = (bet: string) => ({ bet: `${bet} $10`, when: `made("${bet}") == 0` });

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
  ["so do commissions", { strategy: "buy 4 $25" }, "5 4", 49, 25],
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
