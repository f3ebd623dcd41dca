import { expect, test } from "vitest";
import { playGames, solved } from "../../../../support/lab.ts";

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
  { faces: "WW.LCR", threeWilds: "rob", wildTarget: "optimal", reversePrice: 4 },
  { chips: 4, players: ["a", "b", { strategy: "random" }, "d"] },
])("no seat can gain 0.001 points at %j", (rules) => {
  expect(solved({ game: "lcr", strategy: "optimal", ...rules }).one("best_reply_gain")).toBeLessThan(1e-5);
});

test("the kernel finds the policy with over 255 chips in play", () => {
  const table = {
    game: "lcr",
    faces: "CCCLCR",
    players: [{ strategy: "optimal", chips: 87 }, { chips: 86 }, { chips: 85 }],
  };
  const [simd, reference] = (["simd", "reference"] as const).map((engine) => playGames(table, "1", engine, 1, 300));
  expect(simd.rows).toEqual(reference.rows);
  expect(simd.handedOver).toBeLessThan(30);
}, 300_000);
