import { expect, test } from "vitest";
import { Chain } from "../../../../src/games/lcr/exact/chain.ts";
import { forecast } from "../../../../src/games/lcr/exact/forward.ts";
import { kernelSweeper } from "../../../../src/games/lcr/exact/sweep-kernel.ts";
import { plainSweeper } from "../../../../src/games/lcr/exact/sweeper.ts";
import { needsPolicy, openingAt, type Table } from "../../../../src/games/lcr/rules/table.ts";
import { prepare } from "../../../../src/games/lcr/simulation/worker.ts";
import { lcrTable, modelOf, reference } from "../../../support/lab.ts";

/** Several passes of one sweeper, as play makes them. */
function passesOf(sweeperOf: typeof plainSweeper, settings: object) {
  const table = modelOf({ game: "lcr", ...settings }).job.setup as Table;
  const chain = new Chain(table);
  const sweeper = sweeperOf(chain, chain.players(needsPolicy(table) ? prepare(table) : undefined));
  const choices = table.seats[0].chips >= table.reversePrice ? [undefined, true, false] : [undefined];
  return choices.map((reverse) => forecast(sweeper, openingAt(table, 0), { reverse }));
}

test("the kernel solves a reference table to 1e-9", () => {
  const table = JSON.parse(reference("lcr-exact.json"))[0];
  const [{ wins, throws }] = passesOf(kernelSweeper, lcrTable(table));
  for (const [seat, truth] of table.win.entries()) expect(wins[seat]).toBeCloseTo(truth, 9);
  expect(throws).toBeCloseTo(table.throws.mean, 9);
});

test.each([
  { players: 4 },
  { players: 2, faces: "CCCCCC", strategy: "random" },
  { players: 3, wilds: true, threeWilds: "pot", lastRoll: true, pot: 2 },
  { players: 3, chips: 4, reversePrice: 4, strategy: { when: "left < 4", chance: 0.3 } },
  { wilds: true, players: [{ strategy: "always", wildTarget: "poorest" }, { strategy: "finisher" }, { chips: 1 }] },
  { players: 3, wilds: true, strategy: "optimal", wildTarget: "optimal" },
])("the kernel gives the bits of the plain sweep for %j", (settings) => {
  expect(passesOf(kernelSweeper, settings)).toEqual(passesOf(plainSweeper, settings));
});

test("a condition that fails stops the kernel with its own words", () => {
  const settings = { players: 3, strategy: { when: "1 / (left - 4) > 0" } };
  expect(() => passesOf(kernelSweeper, settings)).toThrow(/division by zero.*from the mover leftwards/);
});
