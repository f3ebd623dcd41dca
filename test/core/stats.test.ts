import { expect, test } from "vitest";
import { critical, twoSidedP } from "../../src/core/stats/distributions.ts";
import { mean, quantile, rate } from "../../src/core/stats/intervals.ts";
import { holm } from "../../src/core/stats/paired.ts";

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

test("critical values have the same last digit on every Node.js", () => {
  expect([critical(0.95, 14), critical(0.95, 999), critical(0.999, 2), critical(0.95)]).toEqual([
    2.144786681319256, 1.962341416475539, 31.599054576443606, 1.9599639845400545,
  ]);
});
