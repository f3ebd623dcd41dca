// True figures that would mislead.
import { describe, expect, test } from "vitest";
import { sum, times } from "../../../src/lib/base/lists.ts";
import { warningsOf } from "../../../src/report/words/warnings.ts";
import { answered } from "../../support/answers.ts";
import { covers, expectCoverage, simulated, solved } from "../../support/lab.ts";

const craps = (settings: object) => answered({ game: "craps", ...settings });

describe("where rare streaks carry the mean", () => {
  const pressed = { game: "craps", strategy: { bet: "place 6 8 $12", onWin: "press" } };

  // Each number starts afresh once a shooter. Its nth decision comes with chance (5/11)^n, and costs 1/66 of $12 × 2^n.
  test("a press without end is solved", () => expect(solved(pressed).one("net")).toBeCloseTo(-40, 8));

  test("so is a parlay: each of its $1 starts is lost in the end", () => {
    const { one } = solved({ game: "craps", strategy: { bet: "yo $1", onWin: "parlay" } });
    expect(one("net")).toBeCloseTo((-one("rolls") * 17) / 18, 7);
  });

  test("one that has no mean is not", () => {
    expect(solved({ game: "craps", strategy: { bet: "inside $44", onAnyWin: "press" } }).refusal).toContain(
      "table.max",
    );
  });

  test.each([pressed.strategy, { bet: "place 6 $12", onWin: "full-press" }, { bet: "yo $1", onWin: "parlay" }])(
    "the intervals of %j cover it",
    (strategy) => {
      const { one } = solved({ game: "craps", strategy });
      const runs = times(20, (seed) => simulated({ game: "craps", strategy }, 3000, String(seed)));
      for (const [metric, truth] of [
        ["expected_net", "net"],
        ["net", "net"],
        ["house_edge", "house_edge"],
        ["wagered", "wagered"],
      ])
        expect(runs.filter((run) => covers(run.one(metric), one(truth))).length, metric).toBeGreaterThanOrEqual(19);
    },
  );

  test("a progression in an expression gets the same, and a bankroll does not hide it", async () => {
    const { first, all } = await craps({ strategy: "pass 10 * 2 ** wins", bankroll: 500, stop: { shooters: 30 } });
    expect(first).toMatch(/^A session costs from \$[\d.]+ to \$[\d,.]+ on average\.$/);
    expect(all).toContain("streaks too rare for these sessions");
  });

  test("no disagreement is claimed, and the exact cost leads", async () => {
    const { result, first } = await craps({ strategy: { bet: "yo $1", onWin: "parlay" }, games: 50_000 });
    expect(warningsOf(result)).toEqual([]);
    expect(first).toMatch(/^A session costs \$80\.52 on average \(exact; simulated: /);
  });

  test("a table's limit leaves the usual interval", async () => {
    const { all, result } = await craps({ ...pressed, table: { max: 200 } });
    expect(all).not.toContain("streaks");
    expect(result.variants[0].rows.some(({ rareShare }) => rareShare)).toBe(false);
  });
});

test("where nearly every session ends broke, the plain result is sharper than theo, and leads", async () => {
  const { first, result } = await craps({
    strategy: "iron-cross",
    bankroll: 200,
    stop: { rolls: 100_000 },
    games: 300,
  });
  const net = result.variants[0].rows.find(({ metric }) => metric === "net");
  expect(net?.exact).toBeNull();
  expect(first).toContain(`A session costs $${(-(net?.estimate ?? 0)).toFixed(2)} ±`);
});

test("a bankroll that a loss limit protects is not called ample", async () => {
  const settings = { strategy: "pass $25", bankroll: 500, stop: { decisions: 2, loss: 50 } };
  const { all } = await craps(settings);
  expect(all).not.toContain("ample");
  // Two losses running.
  expect(all).toContain(
    `You stop at your loss limit of $50 in ${(100 * (251 / 495) ** 2).toFixed(2)}% of sessions (exact;`,
  );
  expect((await craps({ ...settings, stop: { decisions: 2 } })).all).toContain("ample");
});

test.each(["simd", "reference"] as const)(
  "on the %s engine, a bet after the stop is neither short nor ruin",
  (engine) => {
    for (const stop of [{ decisions: 1 }, { loss: 10, win: 10 }]) {
      const { one } = simulated({ game: "craps", strategy: "pass $10", bankroll: 15, stop }, 200, "1", engine);
      expect([one("short_rate").estimate, one("ruin_rate").estimate]).toEqual([0, 0]);
    }
    const { one } = simulated(
      { game: "craps", strategy: "pass $10", bankroll: 10, stop: { decisions: 1 } },
      200,
      "1",
      engine,
    );
    expect(one("short_rate").estimate).toBe(0);
    expect(one("ruin_rate").estimate).toBeCloseTo(1 - (one("ahead_rate").estimate ?? 0), 12);
  },
);

test.each<[object, string, (estimate: number) => number]>([
  [{ precision: "1%" }, "house_edge", () => 0.01],
  [{ precision: "0.5%", strategy: "pass", stop: { win: 20, loss: 20 } }, "goal_kept_rate", () => 0.005],
  [{ precision: "0.4%", strategy: "martingale", bankroll: 100 }, "expected_net", (cost) => -0.004 * cost],
])("%j binds the figure that leads", async (settings, metric, most) => {
  const { result } = await craps({ ...settings, games: 1e6 });
  const { low, high, estimate, games } = result.variants[0].rows.find((row) => row.metric === metric) ?? {};
  const margin = ((high ?? 1) - (low ?? 0)) / 2;
  expect(margin).toBeLessThanOrEqual(most(estimate ?? 0));
  expect(games).toBeLessThan(1e6);
});

test("the interval of net_sd covers the exact value as often as it claims", () => {
  const settings = { game: "craps", strategy: "pass-odds", stop: { shooters: 3 } };
  const truth = solved(settings).one("net_sd");
  expectCoverage(
    times(100, (seed) => covers(simulated(settings, 2000, String(seed)).one("net_sd"), truth)),
    0.06,
  );
});

test("a fair share is of the games that someone wins", async () => {
  const { all, result } = await answered({ game: "lcr", players: 9, lastRoll: true });
  const [{ rows, model }] = result.variants;
  const shares = rows.filter(({ metric }) => metric === "win_rate_by_position").map(({ estimate }) => estimate ?? 0);
  expect(all).toContain(`A fair share is ${((100 * sum(shares)) / 9).toFixed(2)}%, since nobody wins`);
  expect(model.outline.panels[0].fair?.value).toBeCloseTo(sum(shares) / 9, 12);
});

test("the players' nets add up to 0, whatever was in the pot", () => {
  const table = { game: "lcr", players: [{ chips: 5 }, "b", "c"], pot: 4, stake: 0.25, lastRoll: true };
  expect(sum(solved(table).all("net_by_player"))).toBeCloseTo(0, 12);
  expect(
    sum(
      simulated(table, 1000)
        .all("net_by_player")
        .map(({ estimate }) => estimate ?? 1),
    ),
  ).toBeCloseTo(0, 12);
});

test("a bet that has not won yet has an interval that is open on the winning side", () => {
  const { one } = simulated({ game: "craps", strategy: "fire $1", stop: { shooters: 1 } }, 20);
  expect(one("net")).toMatchObject({ estimate: -1, high: null });
  expect(one("house_edge")).toMatchObject({ estimate: 1, low: null });
});

test("no session is said to cost more than its bankroll, or to miss a loss limit that is all of it", async () => {
  const { all, result } = await craps({
    strategy: "pass $10",
    bankroll: 100,
    stop: { win: 100_000, loss: 100 },
    games: 2000,
  });
  expect(result.variants[0].rows.find(({ metric }) => metric === "expected_net")?.low).toBe(-100);
  expect(all).not.toContain("loss limit");
});

test("the proper stake that is advised is within the table's limits", async () => {
  expect((await craps({ strategy: "place 6 $10", table: { max: 10 } })).all).toContain("The proper stake, $6,");
  expect((await craps({ strategy: ["pass $5", "odds pass max"], table: { odds: "1x" } })).all).toContain(
    "The proper stake, $4,",
  );
});
