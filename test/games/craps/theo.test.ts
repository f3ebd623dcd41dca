import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runs, sessions } from "../../support/arbitraries.ts";
import { covers, errorsFrom, simulated } from "../../support/lab.ts";

const rated = (settings: object, games = 200) => simulated({ game: "craps", ...settings }, games);

describe("theo is each wager's expected result, from the rules", () => {
  // One roll, or one decision, so that every session commits the same wagers.
  test.each<[string, object, number, number]>([
    ["pass $10", { stop: { decisions: 1 } }, (-10 * 7) / 495, 7 / 495],
    ["pass $10", { stop: { rolls: 1 } }, (-10 * 7) / 495, 7 / 495],
    ["dont-pass $10", { stop: { decisions: 7 } }, (-70 * 3) / 220, 3 / 220],
    ["pass $10", { stop: { decisions: 1 }, table: { crapless: true } }, (-10 * 373) / 6930, 373 / 6930],
    ["field $36", { stop: { rolls: 3 } }, -3, 1 / 36],
    ["field $36", { stop: { rolls: 1 }, table: { field: { 12: 2 } } }, -2, 1 / 18],
    ["hard 6 $36", { stop: { rolls: 1 } }, -1, 1 / 11],
    // $5 on the 6 is paid $5, not $5.83: 5 ways to win it, and 6 to lose it.
    ["big 6 $5", { stop: { rolls: 1 } }, -5 / 36, 1 / 11],
    ["lay 4 $40", { stop: { rolls: 1 } }, (6 * 19 - 3 * 40) / 36, 1 / 60],
  ])("%s with %j", (strategy, rest, net, edge) => {
    const { one } = rated({ strategy, ...rest });
    expect(one("expected_net").estimate).toBeCloseTo(net, 6);
    expect(one("expected_edge").estimate).toBeCloseTo(edge, 7);
    expect(covers(one("expected_net"), net)).toBe(true);
  });

  test("payouts are rounded as the table rounds them, and a bet that is off costs nothing", () => {
    const settings = { stop: { rolls: 1 }, table: { chip: 1 } };
    const working = rated({ ...settings, strategy: { bet: "place 6 $5", working: true } });
    expect(working.one("expected_net").estimate).toBeCloseTo(-5 / 36, 6);
    expect(rated({ ...settings, strategy: "place 6 $5" }).one("expected_net").estimate).toBe(0);
  });

  test("a commission counts when it is paid, and again when it is handed back", () => {
    const settings = { strategy: "lay 4 $40", table: { commission: "up-front" }, stop: { rolls: 1 } };
    // The lay itself is fair. The $1 is kept only if the roll decides it: 9 times in 36.
    expect(errorsFrom(rated(settings, 20_000).one("expected_net"), -9 / 36)).toBeLessThan(4);
  });

  test("odds cost exactly nothing, and the bonus bets what is published", () => {
    const { all } = rated({ strategy: ["pass $10", "odds pass max", "fire $1", "small $1", "all $1"] });
    const [pass, odds, fire, small, whole] = all("expected_edge_by_bet").map(({ estimate }) => estimate);
    expect(odds).toBe(0);
    expect(pass).toBeCloseTo(7 / 495, 7);
    expect(fire).toBeCloseTo(0.207628, 5);
    // Chances of 0.026354 and 0.0052577, paid 30 and 150 to 1.
    expect(small).toBeCloseTo(1 - 31 * 0.026354, 4);
    expect(whole).toBeCloseTo(1 - 151 * 0.0052577, 4);
  });
});

test("on any strategy, bankroll and stop rule, it has the mean of the net", () => {
  const property = fc.property(sessions, (settings) => {
    const [expected, net, wagered, edge] = ["expected_net", "net", "wagered", "expected_edge"].map(
      rated(settings, 4000).one,
    );
    fc.pre(!net.doubt);
    const noise = (net.stderr ?? 0) + (expected.stderr ?? 0);
    expect(Math.abs((expected.estimate ?? 0) - (net.estimate ?? 0))).toBeLessThanOrEqual(4.5 * noise);
    if (!edge.estimate) return;
    const expectedWagered = -(expected.estimate ?? 0) / edge.estimate;
    expect(Math.abs(expectedWagered - (wagered.estimate ?? 0))).toBeLessThanOrEqual(9 * (wagered.stderr ?? 0) + 1e-3);
  });
  fc.assert(property, runs(10));
});

test.each([
  ["pass", 2500],
  ["pass-odds", 60_000],
  ["martingale", 5000],
  ["iron-cross", 500],
])("%s needs at least %d times fewer sessions", (strategy, least) => {
  const { one } = rated({ strategy, bankroll: 500 }, 10_000);
  expect(((one("net").stderr ?? 0) / (one("expected_net").stderr ?? 1)) ** 2).toBeGreaterThan(least);
});
