// The lab's links, and saved games, as format 1 stored them. Runs are in test/node/folder, and kept games in test/browser.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { findVariant } from "../../../src/app/replay.ts";
import { addressOf, sourceAt, type UrlState, urlStateAt } from "../../../src/app/url-state.ts";
import { resolveScenario } from "../../../src/engine/scenario/resolve.ts";
import { type Source, sourceInRecord, storedSource } from "../../../src/engine/scenario/source.ts";
import { parseSave } from "../../../src/games/lcr/play/save-format.ts";
import { stakes } from "../../support/craps.ts";
import { runText } from "../../support/in-thread.ts";

const fixture = (name: string) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), "utf8");
const opened = (scenario: string) =>
  urlStateAt(`#${new URLSearchParams({ view: "simulate", scenario }).toString()}`) as UrlState;

test("a link gives the figures that it gave, and keeps its comments", async () => {
  const { scenario = "" } = opened(fixture("electronic-1.yaml"));
  expect(scenario).toContain("# Rules that format 1 read in its own way");
  const { rows } = JSON.parse(fixture("electronic-run-1.json"));
  const nets = (all: { metric: string; estimate: unknown }[]) =>
    all.filter(({ metric }) => metric === "net").map(({ estimate }) => estimate);
  const { variants } = await runText(scenario, "5", "reference");
  expect(nets(variants.flatMap((variant) => variant.rows))).toEqual(nets(rows));
});

test.each([
  "Game: Craps\nStrategy: place 6 $10",
  '{"game": "craps", /* mine */ "strategy": "place 6 $10", "table": {"Min": 5}}',
  "game: craps\ntable: &t {min: 5}\ncompare: [place 6 $10, pass]",
  "game: craps\ntable:\nstrategy: place 6 $10",
  "game: craps\nstrategy: place 6 $10\nsweep: {table: [{min: 5}, {min: 10}]}",
  "game: craps\nstrategy: place 6 $10\nsweep: {table: {commission: [on-win, up-front]}}",
])("the link of %j is at an electronic table, and is migrated only once", (text) => {
  const url = opened(text);
  for (const { variants } of resolveScenario(sourceAt(url), "run").combinations)
    expect(variants[0].model.job.setup).toMatchObject({ table: { chip: 1, commission: { buy: { round: "up" } } } });
  expect(urlStateAt(addressOf(url))).toEqual(url);
});

test.each(["game: craps # plain", "game: lcr\nplayers: 5", "game: [", "strategy: pass"])(
  "the link of %j stays as it is",
  (text) => expect(opened(text).scenario).toBe(text),
);

test("a saved computer goes on reversing as it did", () => {
  const saved = JSON.parse(fixture("save-1.txt"));
  saved.players[1].strategy = { when: "chips > 4 or 3", chance: 1 };
  expect(parseSave(JSON.stringify(saved), "game.txt").lineUp.players[1].strategy).toMatchObject({
    when: "chips > 4 or true",
  });
});

test.each<[unknown, string, string]>([
  [["pass $15", { bet: "odds pass 1x", proper: true }], "5 5", "15, 15 15"],
  [["pass $15", { bet: "odds pass", amount: "unit / 4", proper: true }], "5 5", "15, 15 3"],
  [["pass $15", { bet: "odds pass", amount: 2 }], "5 5", "15, 15 2"],
  [["pass $15", "odds pass 5"], "5 5", "15, 15 5"],
  [{ bet: "place 6 $12", onWin: "press unit" }, "4 6 6", "12, 12, 22"],
  [{ bet: "place 6 8 $30", onAnyWin: 12 }, "4 6 6", "30 30, 30 30, 6 6"],
  [{ bet: "inside $66", onWin: "$22" }, "4 6 6", "15 18 18 15, 15 18 18 15, 15 22 18 15"],
  [{ bet: "field $5", when: "last != 6/8" }, "6 6", "5, 5"],
  [{ bet: "field $5", when: "last != 6 or last != 8" }, "6 6", "5, 5"],
  [{ bet: "field $5", when: "on" }, "6 6", "5, 5"],
])("%j of format 1 is played as it was", (strategy, totals, up) => {
  const stored = storedSource({ game: "craps", strategy, table: { chip: 1 } }, 1, "run.json");
  const { strategy: now, table } = resolveScenario(stored, "replay").settings;
  expect(stakes(now, totals, { table }).join(", ")).toBe(up);
});

test("a variant that the migration renames is still found by its old label", () => {
  const scenario = "game: craps\nstrategy: buy 4 $25\nsweep: {table.commission: [on-win, up-front]}";
  const labels = ["table.commission=on-win", "table.commission=up-front"];
  const record = { format: 1, scenario: parse(scenario), rows: [], notable: labels.map((variant) => ({ variant })) };
  const link = urlStateAt(
    `#${new URLSearchParams({ view: "watch", scenario, variant: labels[1] }).toString()}`,
  ) as UrlState;
  const found = [
    findVariant(resolveScenario(sourceInRecord(record, "run.json") as Source, "replay"), labels[1]),
    findVariant(resolveScenario(sourceAt(link), "replay"), link.variant),
  ];
  for (const { model } of found)
    expect(model.job.setup).toMatchObject({ table: { commission: { buy: { when: "up-front" } } } });
});
