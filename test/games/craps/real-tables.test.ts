// Commissions, payouts and the less common bets, against published figures.
import { expect, test } from "vitest";
import { afterRolls } from "../../support/craps.ts";
import { errorsFrom, load, refusalOf, simulated, solved } from "../../support/lab.ts";

const edgeOf = (strategy: unknown, table = {}) =>
  solved({ game: "craps", strategy, table, stop: { shooters: 1 } }).one("house_edge");

test.each<[string, number, object?]>([
  // Alan Krigman, Casino City Times, 21 May 2007.
  ["buy 4 $25", 1 / 75, { chip: 1, commission: { round: "down" } }],
  ["buy 4 $25", 1 / 75],
  ["buy 4 $25", 1 / 60, { chip: 0.01 }],
  ["buy 4 $25", 2 / 75, { commission: { round: "up" } }],
  ["buy 4 $10", 1 / 30],
  ["buy 4 $10", 1 / 60, { chip: 0.01 }],
  ["place 6 $10", 1 / 22],
  ["place 6 $10", 17 / 1100, { chip: 0.01 }],
  ["buy 4 $20", 1 / 20, { commission: { buy: "up-front" } }],
  ["lay 4 $40", 1 / 60, { commission: { buy: "up-front" } }],
  ["place-to-lose 4 $11", 1 / 33],
  ["place to lose 9 $8", 1 / 40],
  ["place-to-lose 6 $5", 1 / 55],
  ["put 6 $10", 1 / 11],
  ["put 4 $10", 1 / 3],
  // Three of the five parts pay 30 to 1 on a 2 or a 12, with an edge of 5/36; the others have 4/36.
  ["horn-high 12 $5", (3 * 5 + 2 * 4) / 180],
  ["horn high yo $5", (2 * 5 + 3 * 4) / 180],
  ["repeater 2 $1", 1 - 40 / 7 ** 2],
  ["repeater 11 $1", 1 - 50 / 4 ** 3],
  ["repeater 4 $1", 1 - 65 / 3 ** 4],
  ["repeater 9 $1", 1 - 80 * 0.4 ** 5],
  ["repeater 6 $1", 1 - 90 * (5 / 11) ** 6],
  ["twelve $1", 6 / 36, { pays: { hop: { pair: "30 for 1" } } }],
])("%s has an edge of %d at %j", (bet, edge, table) => expect(edgeOf(bet, table)).toBeCloseTo(edge, 10));

test("a fire table may start at three points, which come with chance 0.033434 (Donald Catlin)", () => {
  expect(edgeOf("fire $1") - edgeOf("fire $1", { pays: { fire: { 3: "7 for 1" } } })).toBeCloseTo(7 * 0.033434, 5);
});

test.each<[number, object, number]>([
  [25, { round: "nearest" }, 1],
  [30, { round: "nearest" }, 2],
  [10, { least: "none" }, 0],
  [10, { least: 0 }, 0],
  [10, {}, 1],
  [39, {}, 1],
  [100, { rate: "4%" }, 4],
  [100, { rate: 0 }, 0],
  [100, { rate: "4%", buy: { least: 10 }, lay: { rate: "1%" } }, 10],
])("a $%d buy with %j is charged $%d", (stake, commission, fee) => {
  expect(afterRolls({ strategy: `buy 4 $${stake}`, table: { chip: 1, commission } }, "5 4").net).toBe(2 * stake - fee);
});

test("a put bet is a contract that works on the come-out, when its odds are off", () => {
  const strategy = [{ bet: "put 6 $10", when: "last != 5" }, "odds put 6 max"];
  expect(afterRolls({ strategy }, "6 5 6")).toMatchObject({ net: 10 + 10 + 60, wagered: 70 });
  expect(refusalOf(() => load({ game: "craps", strategy: "odds put $50" }))).toContain("no line bet");
});

test("plain decisions can be crapless", () => {
  const settings = { game: "craps", table: { crapless: true } };
  expect(solved(settings).values.find(({ metric }) => metric === "house_edge")?.fraction).toBe("373/6930");
  const { one, all } = simulated(settings, 200_000);
  expect(errorsFrom(one("house_edge"), 373 / 6930)).toBeLessThan(4);
  expect(errorsFrom(all("win_rate_by_point")[0], 1 / 7)).toBeLessThan(4);
  expect(refusalOf(() => load({ game: "craps", table: { crapless: true, min: 5 } }))).toContain(
    "table needs a strategy",
  );
});
