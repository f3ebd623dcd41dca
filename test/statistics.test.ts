import fc from "fast-check";
import { expect, test } from "vitest";
import { sum } from "../src/core/base/lists.ts";
import { disagreements } from "../src/core/result/warnings.ts";
import { outlookOf, testAfter } from "../src/core/schedule/precision.ts";
import { critical, twoSidedP } from "../src/core/stats/distributions.ts";
import { mean, quantile, rate } from "../src/core/stats/intervals.ts";
import { holm } from "../src/core/stats/paired.ts";
import { dot } from "../src/core/tally/columns.ts";
import { fit } from "../src/core/tally/histogram.ts";
import { restoreTally, storeTally } from "../src/core/tally/stored.ts";
import { addTally, emptyTally } from "../src/core/tally/tally.ts";
import { summaryOf } from "../src/core/wording/summary.ts";
import { load, modelOf, player, playGames, simulated, solved } from "./support/lab.ts";

test("critical values, Wilson and Holm match the textbooks", () => {
  expect([critical(0.95), critical(0.95, 9), critical(0.99, 999_999)].map((z) => z.toFixed(4))).toEqual([
    "1.9600",
    "2.2622",
    "2.5758",
  ]);
  expect([twoSidedP(2.262157, 9), twoSidedP(1.959964, 1e9)].map((p) => p.toFixed(5))).toEqual(["0.05000", "0.05000"]);
  // Newcombe, Statistics in Medicine 17 (1998), table II.
  const wilson = (hits: number, n: number) => [
    rate(hits, n, 0.95).low?.toFixed(4),
    rate(hits, n, 0.95).high?.toFixed(4),
  ];
  expect([wilson(81, 263), wilson(0, 20)]).toEqual([
    ["0.2553", "0.3662"],
    ["0.0000", "0.1611"],
  ]);
  expect(holm([0.01, 0.04, 0.03, 0.005, null])).toEqual([0.03, 0.06, 0.06, 0.02, null]);
  expect(mean({ n: 1, x: 5n, xx: 25n }, 0.95)).toEqual({ estimate: 5, stderr: null, low: null, high: null });
});

test("quantile q is the ceil(qn)-th smallest", () => {
  const bins = Array.from({ length: 100 }, (_, index) => ({ low: index + 1, high: index + 1, games: 1 }));
  expect(quantile(bins, 100, 0.5, 0.95)).toMatchObject({ estimate: 50, low: 40, high: 61 });
  expect(quantile(bins.slice(0, 20), 20, 0.95, 0.95)).toMatchObject({ estimate: 19, high: null });
});

test("sums of products stay exact past 2^53", () => {
  const values = fc.array(fc.oneof(fc.integer(), fc.maxSafeInteger()), { minLength: 1, size: "medium" });
  const property = fc.property(values, (own) => {
    const column = Float64Array.from(own);
    expect(dot(column, column.toReversed(), own.length)).toBe(
      own.reduce((total, value, i) => total + BigInt(value) * BigInt(own[own.length - 1 - i]), 0n),
    );
  });
  fc.assert(property, { seed: 1 });
});

test("tallies add up alike however the games are cut, stored and ordered", () => {
  const play = player({ game: "craps", bankroll: 200, compare: ["three-point-molly", "martingale"] });
  const property = fc.property(fc.uniqueArray(fc.integer({ min: 1, max: 5999 }), { maxLength: 6 }), (cuts) => {
    const ends = [0, ...cuts.toSorted((a, b) => a - b), 6000];
    const totals = [emptyTally(), emptyTally()];
    for (let part = ends.length - 1; part > 0; part--) {
      for (const [i, tally] of play(ends[part - 1] + 1, ends[part]).entries())
        addTally(totals[i], restoreTally(JSON.parse(JSON.stringify(storeTally(tally)))));
    }
    expect(totals).toEqual(play(1, 6000));
  });
  fc.assert(property, { seed: 1, numRuns: 8 });
});

test("net bins take the smallest power of two that leaves 65,536 occupied", () => {
  const binned = (from: number, to: number) => {
    const tally = emptyTally();
    const bins = {
      widens: true,
      width: 1,
      counts: new Map(Array.from({ length: to - from }, (_, i) => [from + i, 1])),
    };
    fit(bins);
    tally.histograms.set("net", bins);
    return tally;
  };
  expect(binned(-32_768, 32_768).histograms.get("net")?.width).toBe(1);
  const parts = binned(-100_001, 0);
  addTally(parts, binned(0, 40_000));
  expect(parts).toEqual(binned(-100_001, 40_000));
  expect(parts.histograms.get("net")?.width).toBe(4);
});

const expectCoverage = (covered: boolean[], slack: number) =>
  expect(Math.abs(sum(covered.map(Number)) / covered.length - 0.95)).toBeLessThan(slack);
const covers = ({ low, high }: { low: number | null; high: number | null }, truth: number) =>
  (low ?? Infinity) <= truth && truth <= (high ?? -Infinity);

test.each([
  [{ game: "craps" }],
  [{ game: "lcr", wilds: true }],
  [{ game: "craps", strategy: "pass-odds", stop: { shooters: 2 } }],
])("over many seeds, intervals cover the truth as often as they claim: %j", (settings) => {
  const { values } = solved(settings);
  const model = modelOf(settings);
  const runs = Array.from({ length: 200 }, (_, seed) =>
    model.estimates(player(settings, String(seed))(1, 1000)[0], 0.95),
  );
  const covered = values.map(({ metric, subject, value }) =>
    runs.map((rows) => covers(rows.filter((row) => row.metric === metric && row.subject === subject)[0], value)),
  );
  for (const own of covered) expectCoverage(own, 0.06);
  expectCoverage(covered.flat(), 0.025);
});

test.each([
  [{ game: "craps", precision: 0.005 }, 244 / 495, "win_rate", 300],
  [{ game: "craps", strategy: "fire $1", stop: { shooters: 2 }, precision: 0.2 }, 0.207628, "house_edge", 100],
])("runs that stop at a precision cover the truth as often as they claim: %j", (settings, truth, metric, runs) => {
  const [combination] = load(settings).combinations;
  const play = player(settings);
  const covered = Array.from({ length: runs }, (_, run) => {
    // Games far apart in one seed are as independent as other seeds, and need no new kernel.
    const [tally, start] = [emptyTally(), run * 1e9];
    do addTally(tally, play(start + tally.games + 1, start + testAfter(tally.games + 1))[0]);
    while (!outlookOf(combination, settings.precision, [tally]).met);
    return covers(
      combination.variants[0].model.estimates(tally, 0.95).filter((row) => row.metric === metric)[0],
      truth,
    );
  });
  expectCoverage(covered, 0.055);
});

test("paired differences match the same sums done game by game", () => {
  const compare = ["pass-odds", "iron-cross"];
  const n = 3000;
  const [a, b] = compare.map((strategy) =>
    playGames({ game: "craps", strategy }, "42", "reference", 1, n).rows.map((row) => row.split(",").map(Number)),
  );
  const stderr = (values: number[]) =>
    Math.sqrt(sum(values.map((value) => (value - sum(values) / n) ** 2)) / (n - 1) / n);
  const influence = (rows: number[][]) => {
    const [net, wagered] = [0, 1].map((column) => sum(rows.map((row) => row[column])) / n);
    return rows.map(([x, y]) => (-x + (net / wagered) * y) / wagered);
  };
  const [net, edge] = simulated({ game: "craps", compare }, n).result.comparisons;
  const differences = a.map((row, i) => row[0] - b[i][0]);
  expect(net.estimate).toBeCloseTo(sum(differences) / n, 9);
  expect(net.stderr).toBeCloseTo(stderr(differences), 9);
  const other = influence(b);
  expect(edge.stderr).toBeCloseTo(stderr(influence(a).map((value, i) => value - other[i])), 12);
});

test.each([
  [{ game: "lcr", compare: ["random", { name: "copy", chance: 0.5 }] }],
  [{ game: "craps", compare: ["iron-cross", "iron-cross"] }],
])("a strategy and its copy differ by exactly 0", (settings) => {
  const { result } = simulated(settings, 5000);
  for (const one of result.comparisons) expect(one).toMatchObject({ estimate: 0, stderr: 0, pHolm: 1 });
  expect(summaryOf(result).answer[0]).toContain("the same result in every game");
});

test("findings do not call noise a difference", () => {
  const said = (settings: object, games: number, seed: string) =>
    summaryOf(simulated({ game: "lcr", ...settings }, games, seed).result);
  expect(said({}, 1e6, "1").answer[0]).toMatch(/^Starting 4th wins most often/);
  expect(said({}, 200, "1").answer[0]).toMatch(/^No starting position wins more/);
  const close = said({ compare: ["threshold", "finisher"] }, 2000, "1");
  expect(close.answer.join(" ")).toMatch(
    /No clear winner.*cannot be told apart.*about [\d,]+ ?\w* games would settle it/,
  );
  // These two seats play alike under other names, so every claim of a winner would be false.
  const twins = { players: [{ strategy: { when: "0" } }, "b", "c"] };
  const claims = Array.from({ length: 60 }, (_, seed) => said(twins, 1000, String(seed))).filter(
    ({ answer, more }) => ![...answer, ...more].join().includes("No player wins more"),
  );
  expect(claims.length).toBeLessThan(7);
});

test("a strategy that cannot afford a bet is not ranked, and an unplayed one is warned of", () => {
  const { result } = simulated(
    { game: "craps", bankroll: 100, strategy: "field", compare: ["pass $500", "pass"] },
    1000,
  );
  const { answer } = summaryOf(result);
  expect(answer[0]).toMatch(/^The best strategy is "pass":/);
  expect(answer[1]).toMatch(/^"pass \$500" is not ranked. Nothing was wagered/);
  expect(result.warnings).toEqual([expect.stringContaining("strategy is not played")]);
});

test("an estimate too far from its exact value is reported loudly, and a near one is not", () => {
  const [variant] = simulated({ game: "craps" }, 1e6).result.variants;
  const withExact = (exact: number) => disagreements([{ label: "v", rows: [{ ...variant.rows[0], exact }] }]);
  expect(withExact(244 / 495)).toEqual([]);
  expect(withExact(0.5)[0]).toMatch(/^SIMULATION AND EXACT VALUE DISAGREE: in v, win_rate/);
});

test("a result that hangs on one session is doubted", () => {
  expect(simulated({ game: "craps", strategy: "fire $1" }, 2000).result.warnings[0]).toContain("not to be trusted yet");
  expect(simulated({ game: "craps", strategy: "pass" }, 2000).result.warnings).toEqual([]);
});

test("a side bet's interval covers the truth or is doubted, though the total is not", () => {
  const settings = { game: "craps", strategy: ["pass $25", "odds pass max", "fire $1"] };
  const [play, model] = [player(settings), modelOf(settings)];
  for (const games of [30, 100, 300, 1000]) {
    const misled = Array.from({ length: 200 }, (_, run) => play(run * 1e6 + 1, run * 1e6 + games)[0]).filter(
      (tally) => {
        const [fire] = model.estimates(tally, 0.95).filter(({ subject }) => subject === "fire");
        return !covers(fire, 0.207628) && !model.lesserDoubt?.(tally)?.includes("fire");
      },
    );
    expect(misled.length).toBeLessThanOrEqual(10);
  }
  expect(simulated(settings, 1000).result.warnings).toEqual([expect.stringMatching(/^fire gets .* house_edge_by_bet/)]);
  expect(simulated(settings, 100_000).result.warnings).toEqual([]);
});

test("a strategy that has not yet won, or not yet lost, is doubted", () => {
  const warning = (settings: object) => simulated({ game: "craps", ...settings }, 10).result.warnings[0];
  expect(warning({ strategy: "fire $1", stop: { shooters: 1 } })).toContain("has not won once");
  expect(warning({ strategy: "martingale", bankroll: 1e6, stop: { win: 10 } })).toContain("has had only one result");
});

test("critical values have the same last digit on every Node.js", () => {
  expect([critical(0.95, 14), critical(0.95, 999), critical(0.999, 2), critical(0.95)]).toEqual([
    2.144786681319256, 1.962341416475539, 31.599054576443606, 1.9599639845400545,
  ]);
});
