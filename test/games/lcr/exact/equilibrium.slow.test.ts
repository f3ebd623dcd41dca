import { expect, test } from "vitest";
import { summaryOf } from "../../../../src/report/words/summary.ts";
import { solveText } from "../../../support/in-thread.ts";
import { solved } from "../../../support/lab.ts";

// From a solver written apart from dicelab. Pure best replies cycle at both tables.
test.each([
  [{ players: 4, chips: 4 }, "0.22653 0.22151 0.27068 0.28128"],
  [{ players: 5, chips: 3 }, "0.18961 0.18895 0.19686 0.21031 0.21427"],
])("when everyone is optimal, %j has the reference chances", (table, truth) => {
  const exact = solved({ game: "lcr", strategy: "optimal", ...table });
  const chances = exact.all("win_rate_by_position").map((chance) => chance.toFixed(5));
  expect(chances.join(" ")).toBe(truth);
  expect(exact.one("best_reply_gain")).toBeLessThan(1e-5);
});

test.each([
  { wilds: true, threeWilds: "pot", lastRoll: true, wildTarget: "optimal" },
  { wilds: true, threeWilds: "rob", wildTarget: "optimal" },
  { chips: 4, players: ["a", "b", { strategy: "random" }, "d"] },
])("no seat can gain 0.001 points at %j", (rules) => {
  expect(solved({ game: "lcr", strategy: "optimal", ...rules }).one("best_reply_gain")).toBeLessThan(1e-5);
});

// Victims are never mixed, and here the best ones chase each other. docs/exact.md tells of this limit.
test("where no pure choice of victims is an equilibrium, the findings say so", async () => {
  const table = "{game: lcr, strategy: optimal, wildTarget: optimal, faces: WW.LCR, threeWilds: rob, reversePrice: 4}";
  expect(summaryOf(await solveText(table)).more.join()).toMatch(/only near an equilibrium.* 0\.002\d+ points/);
});
