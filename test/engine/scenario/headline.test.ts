import { expect, test } from "vitest";
import { headlineOf } from "../../../src/engine/result/result.ts";
import type { Table } from "../../../src/games/lcr/rules/table.ts";
import { tableFiles } from "../../../src/report/tables.ts";
import { answered } from "../../support/answers.ts";
import { load, modelOf, refusalOf, simulated } from "../../support/lab.ts";

const craps = { game: "craps", strategy: "pass" };
const named = { game: "lcr", wilds: true, players: [{ name: "Ada" }, { name: "Bo Li" }, { name: "Cy" }] };

test.each<[object, string, string?]>([
  [{ game: "craps" }, "house_edge"],
  [craps, "expected_net"],
  [{ ...craps, bankroll: 100, stop: { win: 50 } }, "goal_kept_rate"],
  [{ ...craps, sweep: { bankroll: [100, 200] } }, "ruin_rate"],
  [{ game: "lcr" }, "win_rate_by_position", "1"],
  [{ ...named, compare: ["never", "always"] }, "win_rate_by_player", "Ada"],
  [{ ...named, sweep: { "players.1.wildTarget": ["left", "right"] } }, "win_rate_by_player", "Bo Li"],
  [{ ...craps, headline: "cost" }, "expected_net"],
  [{ ...craps, headline: "Ahead Rate" }, "ahead_rate"],
  [{ ...craps, headline: "net_quantile 5%" }, "net_quantile", "0.05"],
  [{ ...craps, headline: "bankroll_needed" }, "bankroll_needed", "0.95"],
  [
    { ...craps, strategy: ["pass", "odds pass"], headline: "expected_edge_by_bet odds pass" },
    "expected_edge_by_bet",
    "odds pass",
  ],
  [{ ...named, headline: "win_rate_by_player bo li" }, "win_rate_by_player", "Bo Li"],
  [{ ...named, headline: "win_rate" }, "win_rate_by_player", "Ada"],
])("%j is about %s", (settings, metric, subject) => {
  expect(modelOf(settings).outline.headlines[0]).toMatchObject({ metric, subject: subject ?? null });
});

test.each<[object, string]>([
  [{ ...craps, headline: "ruin_rat" }, 'did you mean "ruin_rate"?'],
  [{ game: "lcr", headline: "net" }, "it must start with win_rate_by_position"],
  [{ ...named, headline: "win_rate_by_player Di" }, 'has no subject "Di"; the subjects are "Ada", "Bo Li" and "Cy"'],
  [{ ...craps, headline: "net 5" }, 'net has no subject; remove "5"'],
  [{ ...craps, strategy: ["pass", "field"], headline: "house_edge_by_bet" }, "needs a subject"],
  [{ ...craps, bankroll: 100, headline: "bankroll_needed 0.9" }, "remove bankroll"],
  [{ ...craps, headline: "ahead_rate", precision: 5 }, "ahead_rate is a fraction"],
  [{ ...craps, sweep: { headline: ["net", "rolls"] } }, "cannot be swept"],
])("%j is refused", (settings, why) => expect(refusalOf(() => load(settings))).toContain(why));

test("precision follows the headline only when the key is given", async () => {
  const settings = { ...craps, games: "1M", precision: 0.01 };
  const [asked, usual] = await Promise.all([answered({ ...settings, headline: "expected_net" }), answered(settings)]);
  const { low, high } = headlineOf(asked.result.variants[0]) ?? {};
  expect(((high ?? 1) - (low ?? 0)) / 2).toBeLessThanOrEqual(0.01);
  expect(asked.result.games).toBeGreaterThan(30_000);
  expect(usual.result.games).toBe(10_000);
});

test.each([
  [{ ...craps, headline: "ahead_rate" }, "house_edge"],
  [{ ...craps, headline: "net_quantile 0.05" }, "house_edge"],
  [craps, "house_edge"],
  [{ game: "lcr", headline: "turns" }, "win_rate_by_position"],
])("convergence.csv keeps its rows, and adds the headline's, as a shorter run has them: %j", (settings, kept) => {
  const file = tableFiles(simulated(settings, 1200).result).filter(({ name }) => name === "convergence.csv")[0];
  const rows = Buffer.from(file.content)
    .toString()
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(","));
  const shorter = headlineOf(simulated(settings, 700).result.variants[0]);
  expect(rows.map(([, metric]) => metric)).toEqual([...Array(8).fill(kept), ...Array(8).fill(shorter?.metric)]);
  expect(rows[13].slice(3, 7).map(Number)).toEqual([700, shorter?.estimate, shorter?.low, shorter?.high]);
});

test.each([
  [
    { game: "craps", compare: ["pass", "martingale"], bankroll: 200 },
    ["ruin_rate", "bust_rate", "rolls", "max_drawdown", "wagered", "expected_net"],
  ],
  [
    { game: "lcr", wilds: true, compare: ["never", "always"] },
    ["win_rate_by_position 2", "win_rate_by_player Player 3", "rounds", "throws", "jackpot_rate"],
  ],
])("any headline is tested between compared strategies: %j", (settings, headlines) => {
  for (const headline of headlines) {
    const { variants, comparisons } = simulated({ ...settings, headline }, 1500).result;
    const [a, b] = variants.map(headlineOf);
    const [pair] = comparisons.filter(({ figure }) => figure.metric === a?.metric && figure.subject === a.subject);
    expect(pair.estimate).toBeCloseTo((a?.estimate ?? 0) - (b?.estimate ?? 0), 9);
    expect(pair.stderr).toBeGreaterThan(0);
    expect(pair.stderr).toBeLessThan(1.01 * ((a?.stderr ?? 0) + (b?.stderr ?? 0)));
    expect(pair.pHolm).not.toBeNull();
  }
});

test("a bet's expected edge is compared between the strategies that make it", () => {
  const { comparisons } = simulated({ game: "craps", compare: ["pass-odds", "place-6-8", "pass"] }, 500).result;
  const byBet = comparisons.filter(({ figure }) => figure.metric === "expected_edge_by_bet");
  expect(byBet.map(({ figure, a, b }) => [figure.subject, a.label, b.label])).toEqual([["pass", "pass-odds", "pass"]]);
});

test.each([
  [{ players: ["Ada", "Bo", "Cy"] }, "Bo"],
  [{ players: 5 }, "Player 2"],
  [{}, "Player 2"],
])("one player's key can be swept, however the players are written: %j", (table, subject) => {
  const scenario = load({ game: "lcr", ...table, sweep: { "players.1.strategy": ["never", "always"] } });
  const { job, outline } = scenario.combinations[1].variants[0].model;
  expect((job.setup as Table).seats.slice(0, 3).map(({ strategy }) => strategy.name)).toEqual([
    "never",
    "always",
    "never",
  ]);
  expect(outline.headlines[0].subject).toBe(subject);
  expect(load(scenario.settings).settings).toEqual(scenario.settings);
});

test("a headline that can only be 0 is warned of", () => {
  expect(modelOf({ ...craps, headline: "ruin_rate" }).caveats).toEqual([expect.stringContaining("without a bankroll")]);
  expect(modelOf({ ...craps, headline: "ruin_rate", sweep: { bankroll: ["none", 50] } }).caveats).toEqual([]);
});
