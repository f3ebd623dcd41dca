import { expect, test } from "vitest";
import { afterRolls, planOf } from "../../support/craps.ts";
import { load, playGames, refusalOf, simulated } from "../../support/lab.ts";

const GAMES = 4000;
const rowsOf = (settings: object) =>
  playGames(settings, "42", "simd", 1, GAMES).rows.map((row) => row.split(",").map(Number));

test("a bust is a tenth of the bankroll or less, which a Martingale's ruin seldom is", () => {
  const settings = { game: "craps", strategy: "martingale", bankroll: 500 };
  const { one } = simulated(settings, GAMES);
  expect(one("bust_rate").estimate).toBe(rowsOf(settings).filter(([net]) => net <= -450).length / GAMES);
  expect(one("bust_rate").estimate).toBeLessThan(0.02);
  expect(one("ruin_rate").estimate).toBeGreaterThan(0.27);
  // $10 of $100 is left when the field loses: 20 times in 36.
  const onTheLine = simulated({ game: "craps", strategy: "field $90", bankroll: 100, stop: { rolls: 1 } }, GAMES);
  expect(onTheLine.one("bust_rate").estimate).toBeCloseTo(20 / 36, 1);
});

test("a goal is kept only if it outlasts the run-out", () => {
  const settings = { game: "craps", strategy: "three-point-molly", stop: { shooters: 10, win: 100 } };
  const { one } = simulated(settings, GAMES);
  const kept = rowsOf(settings).filter(([net, , , , , goal]) => goal && net >= 100);
  expect(one("goal_kept_rate").estimate).toBe(kept.length / GAMES);
  expect(one("goal_kept_rate").estimate).toBeLessThan(0.7 * (one("goal_rate").estimate ?? 0));
});

test("the bankroll needed for one bet is that bet, with its commission", () => {
  const needed = (settings: object) =>
    simulated({ game: "craps", stop: { rolls: 1 }, ...settings }, 500)
      .all("bankroll_needed")
      .map(({ subject, estimate }) => [subject, estimate]);
  expect(needed({ strategy: "pass $10" })).toEqual(["0.5", "0.9", "0.95", "0.99"].map((share) => [share, 10]));
  expect(needed({ strategy: "lay 4 $40", table: { commission: "up-front" } })[0]).toEqual(["0.5", 41]);
  expect(needed({ strategy: "pass $10", bankroll: 100 })).toEqual([]);
});

test("with the bankroll needed, that share of sessions goes as if the money had no end; with a cent less, fewer do", () => {
  const settings = { game: "craps", strategy: "three-point-molly", stop: { shooters: 3 } };
  const free = rowsOf(settings);
  // One who ends with too little for a further bet counts as short too, though no bet was missed.
  const unchanged = (bankroll: number) =>
    rowsOf({ ...settings, bankroll }).filter(
      ([net, wagered, , , ruin, , short], game) =>
        (!short || ruin) && net === free[game][0] && wagered === free[game][1],
    ).length / GAMES;
  const needed = simulated(settings, GAMES).all("bankroll_needed")[1].estimate ?? 0;
  expect(unchanged(needed)).toBeGreaterThanOrEqual(0.9);
  expect(unchanged(needed - 0.01)).toBeLessThan(0.9);
});

test("decisions are the table's, whether the player bets on them or not", () => {
  expect(afterRolls({ strategy: "field $5", stop: { decisions: 3 } }, "7 6 8 6 12 5 5").rolls).toBe(5);
});

test("hours are rolls at the table's pace", () => {
  const rolls = (stop: object, table = {}) => planOf({ strategy: "pass", stop, table }).stop.rolls;
  expect([rolls({ hours: 2.5 }), rolls({ hours: 2 }, { rollsPerHour: 60 }), rolls({ hours: 2, rolls: 50 })]).toEqual([
    250, 120, 50,
  ]);
  const tooLong = { game: "craps", strategy: "pass", stop: { hours: 10_000 }, table: { rollsPerHour: 101 } };
  expect(refusalOf(() => load(tooLong))).toContain("stop.hours comes to 1,010,000 rolls; the limit is 1,000,000");
});
