// What the charts show is so.
import { describe, expect, test } from "vitest";
import { find } from "../../src/engine/contract/figures.ts";
import { bandsOf } from "../../src/engine/result/details.ts";
import { chartsOf } from "../../src/report/charts/all.ts";
import { risksOf } from "../../src/report/charts/risk.ts";
import { keyOfShades, paletteFor } from "../../src/report/charts/shades.ts";
import { chartsOfAll, chartsOfOne, unpacked } from "../../src/report/in-page.ts";
import { packed } from "../../src/report/packed.ts";
import { drawing, played } from "../support/charts.ts";
import { runText, solveText } from "../support/in-thread.ts";

const craps = (settings, games = 200) => played({ game: "craps", stop: { shooters: 2 }, ...settings }, games);
const barsOf = ({ data }) => data.filter(({ share, x2 }) => share && x2 !== undefined);
const systems = craps({ bankroll: 100, compare: ["field $10", "pass", "martingale"] });
const estimate = (variant, metric, subject) => find(variant, metric, subject).estimate;

test.each([
  ["net", { strategy: "pass" }],
  ["win-rates", { strategy: "pass", bankroll: 50, stop: { win: 20 } }],
  ["risk", { strategy: "pass", headline: "bankroll_needed" }],
  ["lengths", { strategy: "pass", headline: "rolls" }],
  ["convergence", { strategy: "pass", headline: "wagered" }],
  ["sweep", { strategy: "pass", sweep: { bankroll: [20, 50] } }],
  ["outcomes", { compare: ["pass", "dont-pass"] }],
])("the first chart is %s, which shows the headline", (name, settings) => {
  expect(chartsOf(craps(settings, 20))[0].name).toBe(name);
});

describe("a distribution", () => {
  test("draws results of exactly ±$200 there, and nothing between them", () => {
    const result = craps({ bankroll: 200, stop: { win: 200 }, compare: ["pass $200", "dont-pass $200"] });
    const bars = barsOf(drawing(result, "net"));
    expect(bars).toHaveLength(4);
    for (const { x, x2 } of bars)
      expect(Math.max(...[x, x2].map((end) => Math.abs(Math.abs(end) - 200)))).toBeLessThan(15);
    expect(drawing(result, "outcomes").data.some(({ good }) => good)).toBe(false);
  });

  test("keeps its shape beside a long tail, which one bar gathers", () => {
    const result = craps({ strategy: "martingale", table: { max: 100_000 }, stop: { shooters: 5 } }, 1000);
    const net = drawing(result, "net");
    const bars = barsOf(net);
    expect(Math.max(...bars.map(({ share }) => share))).toBeLessThan(0.25);
    expect(bars.reduce((total, { share }) => total + share, 0)).toBeGreaterThan(0.995);
    expect(net.texts).toContainEqual(expect.stringMatching(/^-\$[\d,]+ or less: \d/));
  });

  test("has the exact chances over the games, and alone once solved", async () => {
    const yaml = "game: craps\ngames: 300\nstrategy: field $10\nstop: {rolls: 1}";
    const run = drawing(await runText(yaml, "1"), "net");
    expect(run.tips).toContainEqual(expect.stringMatching(/^-\$10: [\d.]+% of sessions, exact 55\.556%$/));
    expect(run.data).toContainEqual(expect.objectContaining({ x: -10, y: expect.closeTo(20 / 36) }));
    const solved = barsOf(drawing(await solveText(yaml), "net"));
    expect(solved.map(({ share }) => Math.round(share * 36))).toEqual([20, 14, 1, 1]);
  });

  test("gives the range of every variant, drawn or not", () => {
    const strategy = [10, 900, 11, 12, 13, 14, 15, 16, 17].map((stake) => `any-seven $${stake}`);
    const { description, spec } = drawing(craps({ stop: { rolls: 1 }, sweep: { strategy } }, 30), "net");
    expect(JSON.stringify(spec.vconcat)).not.toContain("$900");
    expect(description).toContain("from -$900 to +$3,600");
  });
});

test("the cheapest bets come first", () => {
  const bets = ["any-seven $5", "pass $10", "field $10"];
  const order = ({ texts }, names) => [...new Set(texts.filter((text) => names.includes(text)))];
  const swept = craps({ headline: "expected_edge", sweep: { strategy: bets } });
  expect(order(drawing(swept, "sweep"), bets)).toEqual([bets[1], bets[2], bets[0]]);
  const names = ["pass", "field", "any-seven"];
  expect(order(drawing(craps({ strategy: { bets } }), "edge-by-bet"), names)).toEqual(names);
});

test("systems are drawn by cost, with their chances and their nights", () => {
  const { data, texts } = drawing(systems, "outcomes");
  const [field, pass] = systems.variants;
  expect(texts.filter((text) => /^(pass|field)/.test(text)).slice(0, 2)).toEqual(["pass", "field $10"]);
  const wanted = [-estimate(pass, "expected_net"), estimate(pass, "ahead_rate"), estimate(field, "bust_rate")];
  expect(data.map((datum) => datum.estimate)).toEqual(expect.arrayContaining(wanted));
  const [bad, good] = ["0.05", "0.95"].map((share) => estimate(field, "net_quantile", share));
  expect(data).toContainEqual(expect.objectContaining({ label: "field $10", bad, good }));
});

test("the risk falls to 10% at the bankroll that 90% need, and ends at the bankroll played", () => {
  const riskAt = ({ variants }, dollars) => risksOf(variants[0]).findLast(({ bankroll }) => bankroll <= dollars);
  const limited = craps({ strategy: "pass", bankroll: 30 });
  const short = estimate(limited.variants[0], "ruin_rate");
  expect(short).toBeGreaterThan(0.05);
  const [free] = craps({ strategy: "pass" }).variants;
  expect(risksOf(free).find(({ risk }) => risk <= 0.1).bankroll).toBe(estimate(free, "bankroll_needed", "0.9"));
  const [oneBet] = craps({ strategy: "field $10", bankroll: 30, stop: { rolls: 1 } }).variants;
  expect(risksOf(oneBet).at(-1)).toEqual({ bankroll: 10, risk: 0 });
  // Nothing is known beyond the bankroll that was played.
  expect(riskAt(limited, 1e6)).toEqual({ bankroll: 30, risk: short });
});

describe("the bands over time", () => {
  test("count a session that is over with what it ended with", () => {
    const paths = [...Array(10).fill([50, 0]), ...Array(10).fill([50, 60, 70])];
    expect(bandsOf(paths).at(-1)).toEqual({ roll: 2, p5: 0, p25: 0, p50: 0, p75: 70, p95: 70 });
  });

  test("end at the run's own quantiles, and say what they rest on", () => {
    const result = craps({ strategy: "field $10", stop: { rolls: 30 } });
    const [variant] = result.variants;
    const { p5, p95 } = variant.money.bands.at(-1);
    expect([p5, p95]).toEqual(["0.05", "0.95"].map((share) => estimate(variant, "net_quantile", share)));
    expect(drawing(result, "bankroll").description).toContain("the first 200 sessions");
  });
});

describe("LCR", () => {
  test("over table sizes, win rates are ratios to the fair share", () => {
    const result = played({ game: "lcr", sweep: { players: [3, 8] } }, 200);
    const ratios = result.variants.map((own, at) => estimate(own, "win_rate_by_position", "1") * [3, 8][at]);
    for (const chart of ["sweep", "win-rates"]) {
      const drawn = drawing(result, chart).data.map((datum) => datum.estimate);
      expect(drawn).toEqual(expect.arrayContaining(ratios.map((ratio) => expect.closeTo(ratio))));
    }
  });

  test("strategy against strategy is a matrix, with the compared one down the side", () => {
    const strategies = ["never", "always"];
    const result = played({ game: "lcr", players: 3, compare: strategies, sweep: { strategy: strategies } }, 1500);
    const { data, texts } = drawing(result, "sweep");
    const cell = (label) => data.find(({ tip }) => tip?.startsWith(`${label}:`));
    expect(texts).toContain("opponents' strategy");
    expect(cell("always strategy=never").x).toBe(cell("never strategy=never").x);
    expect(cell("always strategy=never").y).toBe(cell("always strategy=always").y);
    // The best reply has a frame just inside its cell.
    const framed = (label) => data.some(({ x, y, tip }) => !tip && x === cell(label).x + 2 && y === cell(label).y + 2);
    expect(["always strategy=never", "never strategy=never"].map(framed)).toEqual([true, false]);
  });

  test("gaps between rates are in points, and one that could be luck is marked", () => {
    const result = played({ game: "lcr", players: 3, compare: ["never", "always", "finisher"] }, 40);
    const { tips, texts } = drawing(result, "comparison");
    const gaps = tips.filter((tip) => tip.includes("ahead of"));
    expect(gaps).toHaveLength(6);
    for (const tip of gaps) expect(tip).toMatch(/^[^%]+ points$/);
    expect(tips.filter((tip) => tip.endsWith(" points"))).toHaveLength(8);
    expect(texts).toContainEqual(expect.stringMatching(/^[\d.]+\?$/));
  });
});

test("a heat map's key tells close values apart, and noise gets little colour", () => {
  const at = (estimate, margin) => ({ estimate, low: estimate - margin, high: estimate + margin, exact: null });
  const labels = keyOfShades(paletteFor([at(0.01414, 0), at(0.01415, 0)], "percent")).map(({ label }) => label);
  expect(new Set(labels).size).toBe(5);
  expect(paletteFor([at(10, 1), at(10.1, 1)], "number").domain).toEqual([10, 14]);
});

describe("the page's copy of a result", () => {
  const specs = (charts) => JSON.stringify(charts.map(({ specAt }) => specAt(500)));

  test("gives the same charts", () => {
    const tables = played({ game: "lcr", compare: ["never", "always"], sweep: { players: [3, 4] } }, 50);
    for (const result of [systems, tables]) {
      expect(specs(chartsOfAll(unpacked(packed(result))))).toBe(specs(chartsOfAll(result)));
    }
  });

  test("plays a picked variant's sessions again, as a run of it alone would", () => {
    const bandsIn = (charts) => charts.find(({ name }) => name === "bankroll").specAt(500).vconcat;
    const alone = craps({ bankroll: 100, strategy: "martingale" });
    expect(bandsIn(chartsOfOne(unpacked(packed(systems)), 2))).toEqual(bandsIn(chartsOfAll(alone)));
  });
});
