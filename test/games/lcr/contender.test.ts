import { expect, test } from "vitest";
import { variantsOf } from "../../../src/engine/scenario/resolve.ts";
import type { Table } from "../../../src/games/lcr/rules/table.ts";
import { summaryOf } from "../../../src/report/words/summary.ts";
import { warningsOf } from "../../../src/report/words/warnings.ts";
import { exportsOf, runText, solveText } from "../../support/in-thread.ts";
import { load } from "../../support/lab.ts";

test("an entry of compare may say whom its wilds rob, and reads back the same", () => {
  const compare = [
    { strategy: "finisher", wildTarget: "poorest" },
    { name: "never", wildTarget: "left" },
    { wildTarget: "optimal" },
    { name: "mine", when: "pot > 2", wildTarget: "right" },
    { name: "never" },
  ];
  const scenario = load({ game: "lcr", wilds: true, strategy: "random", compare });
  for (const own of [scenario, load(scenario.settings)]) {
    const seats = variantsOf(own).map(({ label, model }) => {
      const [{ strategy, wildTarget }, other] = (model.job.setup as Table).seats;
      return [label, strategy.when?.text, strategy.chance, wildTarget, other.wildTarget];
    });
    expect(seats).toEqual([
      ["finisher + rob poorest", "holders == 1", 1, "poorest", "richest"],
      ["never + rob left", undefined, 0, "left", "richest"],
      ["random + rob optimal", undefined, 0.5, "optimal", "richest"],
      ["mine", "pot > 2", 1, "right", "richest"],
      ["never", undefined, 1, "richest", "richest"],
    ]);
  }
});

test.each([
  ["players: 9\ncompare: [optimal, never]", ["never"]],
  ["compare: [optimal, never]\nsweep: {players: [9, 3]}", ["never players=9", "optimal players=3", "never players=3"]],
  ["strategy: optimal\nsweep: {players: [3, 9]}", ["players=3"]],
])("a table too large for optimal leaves that variant out: %s", async (yaml, labels) => {
  const result = await runText(`game: lcr\ngames: 500\n${yaml}`, "1");
  expect(result.variants.map(({ label }) => label)).toEqual(labels);
  expect(warningsOf(result)).toEqual([
    expect.stringMatching(/^left out ".*": optimal cannot be solved here: 9 players/),
  ]);
  expect(exportsOf(result).charts.length).toBeGreaterThan(0);
});

test("each against each says which strategy holds up, and how near the equilibrium is", async () => {
  const all = "[never, always, optimal]";
  const { answer, more } = summaryOf(
    await solveText(`game: lcr\nplayers: 3\ncompare: ${all}\nsweep: {strategy: ${all}}`),
  );
  expect(answer[0]).toMatch(/^"optimal" holds up best.*at worst it wins 33.3333%.*never falls? clearly below/);
  expect(more.join("\n")).toMatch(/in equilibrium: none of them could gain more than 0.000001 points/);
});
