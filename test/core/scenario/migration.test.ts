// The lab's links and kept games, and saved games, as format 1 stored them. Runs are in test/node/folder.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { keptGames, keptId, resumed } from "../../../src/core/play/craps/table/kept.ts";
import { TableMachine } from "../../../src/core/play/craps/table/table.ts";
import { termsOf } from "../../../src/core/play/craps/table/terms.ts";
import { parseSave } from "../../../src/core/play/lcr/save-format.ts";
import { addressOf, type Place, placeAt, sourceAt } from "../../../src/core/play/place.ts";
import { resolveScenario } from "../../../src/core/scenario/resolve.ts";
import { runText } from "../../support/in-thread.ts";
import { modelOf } from "../../support/lab.ts";

const fixture = (name: string) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), "utf8");
const opened = (scenario: string) =>
  placeAt(`#${new URLSearchParams({ view: "simulate", scenario }).toString()}`) as Place;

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
  const place = opened(text);
  for (const { variants } of resolveScenario(sourceAt(place), "run").combinations)
    expect(variants[0].model.job.setup).toMatchObject({ table: { chip: 1, commission: { buy: { round: "up" } } } });
  expect(placeAt(addressOf(place))).toEqual(place);
});

test.each(["game: craps # plain", "game: lcr\nplayers: 5", "game: [", "strategy: pass"])(
  "the link of %j stays as it is",
  (text) => expect(opened(text).scenario).toBe(text),
);

test("a game kept in a browser is found by its link, and is paid to the cent", () => {
  const house = { bankroll: "1000", min: "5", max: "none", odds: "3-4-5x", crapless: false };
  const actions = [{ type: "add", bet: "place 6", cents: 1050 }];
  const scenario = "game: craps\nstrategy: pass\n";
  const games = [
    { id: JSON.stringify(["1", 1, undefined, undefined]), house, actions },
    { id: JSON.stringify(["2", 3, scenario, undefined]), actions: [] },
  ];
  const [byHand, bySystem] = keptGames(JSON.stringify({ format: 1, games }));
  expect([byHand.id, bySystem.id]).toEqual([
    keptId({ seed: "1", game: 1 }, {}),
    keptId({ seed: "2", game: 3 }, opened(scenario)),
  ]);
  const machine = new TableMachine(termsOf(modelOf({ game: "craps" }), undefined, byHand.house), [
    { total: 4 },
    { total: 6 },
    { total: 7 },
  ]);
  expect(resumed(machine, [...byHand.actions, { type: "roll" }, { type: "roll" }]).state.table.net).toBe(1225);
});

test("a saved computer goes on reversing as it did", () => {
  const saved = JSON.parse(fixture("save-1.txt"));
  saved.players[1].strategy = { when: "chips > 4 or 3", chance: 1 };
  expect(parseSave(JSON.stringify(saved), "game.txt").lineUp.players[1].strategy).toMatchObject({
    when: "chips > 4 or true",
  });
});
