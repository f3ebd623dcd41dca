import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { resultOf } from "../../../src/engine/result/assemble.ts";
import { sum } from "../../../src/lib/base/lists.ts";
import { tableFiles } from "../../../src/report/tables.ts";
import { runs, sessions } from "../../support/arbitraries.ts";
import { expectAgreement, inPassing } from "../../support/craps.ts";
import { load, player, solved } from "../../support/lab.ts";

const craps = (settings: object) => solved({ game: "craps", strategy: "pass", ...settings });
const [WIN, LOSS] = [244 / 495, 251 / 495];

describe("the reference figures", () => {
  test.each<[object, Record<string, number>]>([
    [
      { strategy: "pass $5", bankroll: 100, stop: { win: 100 } },
      { goal_rate: 0.3622309404, goal_kept_rate: 0.3622309404, net: -27.55381191 },
    ],
    [
      { strategy: { bet: "pass", amount: "min(rail, 40 - net)" }, bankroll: 60, stop: { win: 40 } },
      { goal_rate: 0.59055702, ruin_rate: 0.40944298, bust_rate: 0.40944298 },
    ],
    [
      { strategy: "martingale", bankroll: 500 },
      // One who has reached the last seven-out with too little for the next double is not ruined; with them it is 0.2903443857.
      { ruin_rate: 0.2678730762, ahead_rate: 0.6432413112, net: -7.779777563 },
    ],
    [
      { strategy: "pass-odds", bankroll: 500 },
      { ruin_rate: 0.0016893839, ahead_rate: 0.4411098359, net: -3.571292881 },
    ],
  ])("of %j, which a run affords too", (settings, figures) => {
    const { values } = inPassing(settings);
    for (const [name, figure] of Object.entries(figures)) {
      const value = values.find(({ metric }) => metric === name)?.value ?? Number.NaN;
      expect(Math.abs(value - figure) / Math.max(1, Math.abs(figure))).toBeLessThan(2e-10);
    }
  });
});

describe("closed forms", () => {
  test("gambler's ruin, between stop.loss and stop.win", () => {
    const ratio = LOSS / WIN;
    const { one } = craps({ stop: { win: 70, loss: 30 } });
    expect(one("goal_rate")).toBeCloseTo((ratio ** 3 - 1) / (ratio ** 10 - 1), 12);
    expect([one("ruin_rate"), one("bust_rate")]).toEqual([0, 0]);
    // Wald's identity, with 557/165 rolls to a decision.
    expect(one("rolls")).toBeCloseTo((one("wagered") / 10) * (557 / 165), 9);
  });

  test("a count of decisions is binomial", () => {
    const { nets = [], one, all } = craps({ stop: { decisions: 4 } });
    expect(nets.map(({ cents }) => cents)).toEqual([-4000, -2000, 0, 2000, 4000]);
    [1, 4, 6, 4, 1].forEach((ways, wins) => {
      expect(nets[wins].chance).toBeCloseTo(ways * WIN ** wins * LOSS ** (4 - wins), 14);
    });
    expect(one("net_sd")).toBeCloseTo(40 * Math.sqrt(WIN * LOSS), 11);
    expect(all("net_quantile")).toEqual([-40, -40, -20, 0, 20, 40, 40]);
  });

  test.each([1, 7, 10])("the wins of a place bet over %i shooters are negative binomial, in a run", (shooters) => {
    // While it works, a 6 comes before a 7 five times in eleven, and each shooter loses it once.
    const { nets = [] } = inPassing({ strategy: "place 6 $12", stop: { shooters } });
    let chance = (6 / 11) ** shooters;
    for (let wins = 0; wins < 25; wins++) {
      expect(nets[wins].cents).toBe(1400 * wins - 1200 * shooters);
      expect(nets[wins].chance / chance).toBeCloseTo(1, 10);
      chance *= ((5 / 11) * (shooters + wins)) / (wins + 1);
    }
  });

  test.each<[string, object]>([
    ["a bet that the table's limit cuts", { strategy: "field 10 + 10 * point", table: { max: 100 } }],
    ["a commission", { strategy: "lay 4 $40", table: { commission: "up-front" } }],
    [
      "a variable that outlives the shooter",
      { strategy: { vars: { later: { next: "1" } }, bets: ["pass 10 + 10 * later"] } },
    ],
  ])("a run adds up hands only to the figures of the whole course, with %s", (_, own) => {
    const settings = { ...own, stop: { shooters: 3 } };
    const [{ values }, { one }] = [inPassing(settings), craps(settings)];
    for (const name of ["net_sd", "ahead_rate", "short_rate"])
      expect(values.find(({ metric }) => metric === name)?.value).toBeCloseTo(one(name), 10);
  });

  test("a run affords many independent hands for little more than one", () => {
    const [one, many] = [1, 1000].map(
      (shooters) =>
        inPassing({ strategy: "pass", stop: { shooters } }).values.find(({ metric }) => metric === "net_sd")?.value ??
        0,
    );
    expect(many / one).toBeCloseTo(Math.sqrt(1000), 8);
  });

  test("the first of several limits ends the betting, and a contract is played out", () => {
    const { one } = craps({ stop: { rolls: 1, decisions: 5, shooters: 2 } });
    expect(one("ahead_rate")).toBeCloseTo(WIN, 13);
    expect(one("rolls")).toBeCloseTo(557 / 165, 12);
  });

  test("a goal can be reached and lost again", () => {
    // The field wins $10 or more on 16 rolls of 36. Five of them decide the pass line, and the others leave it on a point.
    const { one } = craps({ strategy: ["pass $10", "field $10"], stop: { win: 10, rolls: 1 } });
    const [reached, kept] = [one("goal_rate"), one("goal_kept_rate")];
    expect(reached).toBeCloseTo((1 + 1 + 2 + 3 + 4 + 3) / 36, 14);
    expect(kept).toBeCloseTo((1 + 1 + 2 + 3 / 3 + (4 * 2) / 5 + 3 / 3) / 36, 14);
  });

  test("a bankroll that never runs short changes nothing", () => {
    const settings = { strategy: ["pass", "buy 4 $20"], table: { commission: "up-front" }, stop: { shooters: 2 } };
    const [ample, unlimited] = [craps({ ...settings, bankroll: 100_000 }), craps(settings)];
    for (const metric of ["net", "wagered", "rolls"]) expect(ample.one(metric)).toBeCloseTo(unlimited.one(metric), 9);
    expect(sum(ample.nets?.map(({ cents, chance }) => cents * chance) ?? []) / 100).toBeCloseTo(
      unlimited.one("net"),
      8,
    );
  });
});

test.each([
  { strategy: { bet: "place 6 $12", when: "shooter_net < 20" }, bankroll: 40, stop: { shooters: 3 } },
  {
    strategy: {
      vars: { high: { next: "min(30, max(high, net))" } },
      bets: [{ bet: "field $10", when: "high - net < 20" }],
    },
    stop: { rolls: 12 },
  },
  { strategy: "martingale", table: { max: 40 }, stop: { decisions: 9, rolls: 30, shooters: 3 } },
  { strategy: "fibonacci", bankroll: 75, short: "all-in", stop: { win: 30 } },
])("the dice agree with the solution of %j", (settings) => {
  expect(expectAgreement({ game: "craps", ...settings }, 4000)).toBe(true);
});

test("the dice agree with the solutions of generated strategies", () => {
  const checked: boolean[] = [];
  fc.assert(
    fc.property(sessions, (settings) => void checked.push(expectAgreement(settings, 2000))),
    runs(20),
  );
  expect(checked.filter(Boolean).length).toBeGreaterThan(checked.length / 6);
});

test("exact says why it cannot", () => {
  expect(craps({ stop: { win: 100 } }).refusal).toContain("never end");
  expect(craps({ strategy: { bet: "pass", amount: "100 / (net + 10)" }, bankroll: 50 }).refusal).toContain(
    "division by zero",
  );
  expect(inPassing({ strategy: "martingale" }).refusal).toContain("add a table.max");
  expect(inPassing({ strategy: { bet: "pass", when: "net < 20" }, bankroll: 50, stop: { win: 50 } }).refusal).toContain(
    "too long, or never end",
  );
});

test("a large sweep shares out what a run can afford, and keeps the edges", () => {
  const { values, nets } = inPassing({ strategy: "martingale", bankroll: 500 }, 1000);
  expect(nets).toBeUndefined();
  expect(values.map(({ metric }) => metric)).toEqual(["house_edge", "house_edge_by_bet"]);
});

test("net.csv has the exact chances, with games or without", () => {
  const settings = { game: "craps", strategy: "pass", stop: { decisions: 1 } };
  const scenario = load(settings);
  const solutions = new Map([[scenario.combinations[0].variants[0], solved(settings)]]);
  const linesWith = (tallied?: Parameters<typeof resultOf>[1]) => {
    const result = resultOf(scenario, tallied, solutions, { engine: "", threads: 1, seconds: 0, complete: true });
    const content = tableFiles(result).find(({ name }) => name === "net.csv")?.content;
    return new TextDecoder()
      .decode(content as Uint8Array)
      .trim()
      .split("\n");
  };
  expect(linesWith()).toEqual([
    "variant,net_low,net_high,games,share,exact",
    "craps,-10,-10,,,0.5070707071",
    "craps,10,10,,,0.4929292929",
  ]);
  expect(linesWith([{ tallies: player(settings)(1, 100), done: true }])[2]).toMatch(
    /^craps,10,10,\d+,0\.\d+,0\.4929292929$/,
  );
});
