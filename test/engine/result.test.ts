import { expect, test } from "vitest";
import { sum } from "../../src/lib/base/lists.ts";
import { summaryOf } from "../../src/report/words/summary.ts";
import { playGames, simulated } from "../support/lab.ts";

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
  expect(summaryOf(result).answer[0]).toContain("is the same with");
});
