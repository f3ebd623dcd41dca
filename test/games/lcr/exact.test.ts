import fc from "fast-check";
import { expect, test } from "vitest";
import type { Advice } from "../../../src/games/lcr/exact/advice.ts";
import { onAdvice } from "../../../src/games/lcr/report/advice.ts";
import { sum } from "../../../src/lib/base/lists.ts";
import { lcrStrategies, runs } from "../../support/arbitraries.ts";
import { errorsFrom, lcrTable, reference, simulated, solved } from "../../support/lab.ts";

const tables = JSON.parse(reference("lcr-exact.json"));
test.each(tables.map((table: object, index: number) => ({ index, ...table })) as any[])(
  "reference table $index is solved to 1e-9, and simulated within its errors",
  (table) => {
    const settings = { ...lcrTable(table), first: 1 };
    const exact = solved(settings);
    const run = simulated(settings, 100_000);
    for (const [seat, truth] of table.win.entries()) {
      expect(Math.abs(exact.all("win_rate_by_player")[seat] - truth)).toBeLessThan(1e-9);
      expect(errorsFrom(run.all("win_rate_by_position")[seat], truth)).toBeLessThan(4);
    }
    for (const unit of ["turns", "throws"]) {
      expect(Math.abs(exact.one(unit) - table[unit].mean)).toBeLessThan(1e-9);
      expect(errorsFrom(run.one(unit), table[unit].mean)).toBeLessThan(4);
    }
    const variance = sum(exact.lengths.turns.map((chance, turns) => chance * (turns - table.turns.mean) ** 2));
    expect(Math.abs(Math.sqrt(variance) - table.turns.sd)).toBeLessThan(1e-9);
  },
);

test("six players match the reference to its digits", () => {
  const exact = solved({ game: "lcr", players: 6 });
  expect(
    exact
      .all("win_rate_by_position")
      .map((chance) => chance.toFixed(6))
      .join(" "),
  ).toBe("0.162118 0.160989 0.164404 0.169400 0.172619 0.170470");
  expect([exact.one("turns").toFixed(4), exact.one("throws").toFixed(4)]).toEqual(["66.6470", "50.0634"]);
});

test("ten players match the published simulation", () => {
  const published = [9.744, 9.591, 9.582, 9.713, 9.898, 10.155, 10.352, 10.444, 10.408, 10.113];
  const rows = simulated({ game: "lcr", players: 10 }, 1e6).all("win_rate_by_position");
  for (const [position, share] of published.entries()) expect(errorsFrom(rows[position], share / 100)).toBeLessThan(4);
});

test.each([
  [
    {
      players: [{ strategy: "always", wildTarget: "poorest" }, "b", { strategy: { when: "pot > 2", chance: 0.3 } }],
      faces: "WW.LCR",
    },
  ],
  [{ players: [{ strategy: "always" }, "b", { strategy: "always" }, "d"], wilds: true }],
  [{ players: 3, faces: "W..LRR", first: 2, strategy: "threshold" }],
])("every exact figure of a mixed table matches its simulation", (table) => {
  const exact = solved({ game: "lcr", ...table });
  const all = simulated({ game: "lcr", ...table }, 400_000).result.variants[0].rows;
  const rows = all.filter(({ metric }) => metric !== "throws_quantile");
  expect(exact.values).toHaveLength(rows.length);
  for (const [index, row] of rows.entries()) {
    if (row.metric === "no_winner_rate") expect([row.estimate, exact.values[index].value]).toEqual([0, 0]);
    else expect(errorsFrom(row, exact.values[index].value)).toBeLessThan(4);
  }
});

test("no strategy beats optimal", () => {
  const wins = (strategy: unknown, others: unknown[], wilds: boolean) =>
    solved({ game: "lcr", wilds, players: [strategy, ...others].map((own) => ({ strategy: own })) }).one(
      "win_rate_by_player",
    );
  const others = fc.array(fc.constantFrom("never", "always", "random", "finisher"), { minLength: 2, maxLength: 2 });
  const property = fc.property(lcrStrategies, others, fc.boolean(), (rival, rest, wilds) => {
    const own = wins(rival, rest, wilds);
    // A condition that divides by zero has no solution.
    fc.pre(own !== undefined);
    expect(own).toBeLessThanOrEqual(wins("optimal", rest, wilds) + 1e-8);
  });
  fc.assert(property, runs(30));
});

test("the rule of thumb for optimal is a strategy that wins what it claims", () => {
  const seat = (strategy: unknown) => solved({ game: "lcr", first: 1, players: [{ strategy }, "b", "c", "d"] });
  const advice = onAdvice(seat("optimal").advice as Advice).join("\n");
  const wins = seat({ when: /when: "(.*)"/.exec(advice)?.[1] }).one("win_rate_by_player");
  expect(advice).toContain(`That wins ${(100 * wins).toFixed(2)}%, and never reversing 23.93%`);
  expect(wins).toBeGreaterThan(0.27);
});

test("tables that are too large, or may never end, are refused with their states", () => {
  expect(solved({ game: "lcr", players: 9 }).refusal).toContain("847,289,520 states");
  expect(solved({ game: "lcr", faces: "CCCCCC", strategy: "always" }).refusal).toMatch(/may never end.*7,280 states/);
  expect(solved({ game: "lcr", faces: "CCCCCC", strategy: "random" }).refusal).toBeUndefined();
});
