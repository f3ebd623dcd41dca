import { expect, test } from "vitest";
import { sum } from "../../src/lib/base/lists.ts";
import { critical, twoSidedP } from "../../src/lib/stats/distributions.ts";
import { lossRatio, mean, momentsOf, quantile, rate } from "../../src/lib/stats/intervals.ts";
import { holm, lossRatioDifference, meanDifference, pValue } from "../../src/lib/stats/paired.ts";
import {
  criticalAmong,
  gamesToSettle,
  meanPValue,
  ratePValueBound,
  shareExceeds,
} from "../../src/lib/stats/significance.ts";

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

// The figures below, of Student's t and the normal distribution, are SciPy's.
test.each([
  [0.95, 1, 12.7062047],
  [0.5, 1, 1],
  [0.5, 5, 0.7266868],
  [0.1, 30, 0.1267296],
  [0.99, 30, 2.7499957],
  [0.999999, 3, 130.1545896],
])("the critical value at %f, with %i degrees of freedom", (confidence, freedom, value) => {
  expect(critical(confidence, freedom)).toBeCloseTo(value, 5);
});

const [A, B] = [
  [12, -7, 3, 9, -2, 15],
  [10, -9, 4, 2, -2, 8],
];
const dot = (a: number[], b = a.map(() => 1)) => BigInt(sum(a.map((own, game) => own * b[game])));
const columnsOf = (...columns: number[][]) => ({
  n: columns[0].length,
  sums: columns.map((column) => dot(column)),
  product: (i: number, j: number) => dot(columns[i], columns[j]),
});
const near = (figures: Record<string, number>) =>
  Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, expect.closeTo(value, 6)]));
const NOTHING = { estimate: null, stderr: null, low: null, high: null };

test("a mean, and a paired difference, in hundreds", () => {
  expect(mean({ n: 6, x: dot(A), xx: dot(A, A) }, 0.95, 100)).toEqual(
    near({ estimate: 0.05, stderr: 0.0347371, low: -0.0392946, high: 0.1392946 }),
  );
  expect(meanPValue(5, 3.4737108, 1, 6)).toBeCloseTo(0.3015937, 6);
  const difference = meanDifference(columnsOf(A, B), 0.95, 100);
  expect(difference).toMatchObject(near({ estimate: 0.17 / 6, low: -0.007665, high: 0.0643317 }));
  expect(pValue(difference, 6)).toBeCloseTo(0.098961, 6);
  expect(mean({ n: 2, x: 2n, xx: 4n }, 0.5)).toEqual(near({ estimate: 1, stderr: 1, low: 0, high: 2 }));
});

test("where every game wagers the same, an edge is a mean, and a difference of edges is a paired one", () => {
  const wagers = A.map(() => 100);
  const moments = { n: 6, x: dot(A), xx: dot(A, A), y: dot(wagers), yy: dot(wagers, wagers), xy: dot(A, wagers) };
  expect(lossRatio(moments, 0.95)).toMatchObject(near({ estimate: -0.05, low: -0.1392946, high: 0.0392946 }));
  const doubled = (column: number[]) => column.map((own) => 2 * own);
  expect(lossRatioDifference(columnsOf(A, doubled(B), wagers, doubled(wagers)), 0.95)).toMatchObject(
    near({ estimate: -0.17 / 6, low: -0.0643317, high: 0.007665 }),
  );
});

test("with no games, or nothing wagered, there is no figure", () => {
  const [none, zeroes] = [{ n: 0, x: 0n, xx: 0n }, A.map(() => 0)];
  for (const figure of [
    rate(0, 0, 0.95),
    mean(none, 0.95),
    quantile([], 0, 0.5, 0.95),
    lossRatio({ ...none, n: 6, y: 0n, yy: 0n, xy: 0n }, 0.95),
    lossRatioDifference(columnsOf(zeroes, B, zeroes, A), 0.95),
    lossRatioDifference(columnsOf(B, zeroes, A, zeroes), 0.95),
  ])
    expect(figure).toEqual(NOTHING);
  expect([pValue(NOTHING, 6), pValue({ ...NOTHING, estimate: 1 }, 1)]).toEqual([null, null]);
  expect([1, 0].map((estimate) => pValue({ ...NOTHING, estimate, stderr: 0 }, 6))).toEqual([0, 1]);
});

test("a rate has the binomial error, and its interval reaches 0 and 1 exactly", () => {
  expect(rate(20, 100, 0.95)).toMatchObject(near({ estimate: 0.2, stderr: 0.04 }));
  for (let n = 1; n < 30; n++) expect([rate(0, n, 0.95).low, rate(n, n, 0.95).high]).toEqual([0, 1]);
});

test("the moments of a histogram, and a quantile within a wide bin", () => {
  const histogram = { bins: Float64Array.of(2, 5), counts: Float64Array.of(3, 2) };
  expect(momentsOf(histogram)).toEqual({ n: 5, x: 16n, xx: 62n });
  expect(momentsOf(histogram, (key) => key - 1)).toEqual({ n: 5, x: 11n, xx: 35n });
  expect(quantile([{ low: 10, high: 19, games: 100 }], 100, 0.5, 0.95)).toMatchObject({
    estimate: 14.5,
    low: 10,
    high: 19,
  });
  expect(quantile([{ low: 1, high: 1, games: 20 }], 20, 0.05, 0.95)).toMatchObject({ estimate: 1, low: null });
});

test("a claim picked from many must pass a higher bar", () => {
  expect(
    [criticalAmong(0, 0.95), criticalAmong(10, 0.95), criticalAmong(5, 0.95, 10)].map((z) => z.toFixed(4)),
  ).toEqual(["1.9600", "2.8070", "3.1693"]);
  // Of 400 games won by one of the two, McNemar's z is (lead − 1) / 20. Among four shares it must pass 2.638.
  const leads = (lead: number, shares: number) =>
    shareExceeds((400 + lead) / 2000, (400 - lead) / 2000, 1000, shares, 0.95);
  expect([leads(40, 2), leads(42, 2), leads(52, 4), leads(54, 4), leads(-54, 4)]).toEqual([
    false,
    true,
    false,
    true,
    false,
  ]);
});

test("how surprising a rate is, and how many games would settle a difference", () => {
  // For no heads, or all, Chernoff's bound on each tail is the very chance.
  expect([ratePValueBound(0, 0.2, 10), ratePValueBound(1, 0.2, 3)]).toEqual(
    [2 * 0.8 ** 10, 2 * 0.2 ** 3].map((p) => expect.closeTo(p, 12)),
  );
  expect(ratePValueBound(0.5, 0.2, 10)).toBeCloseTo(2 * (4 * 0.2 * 0.8) ** 5, 12);
  expect([ratePValueBound(0.2, 0.2, 10), ratePValueBound(0.1, 0, 10)]).toEqual([1, 0]);
  // The rule for 80% power at 5%: 7.85 over the square of the effect, here half a standard deviation.
  expect(gamesToSettle(0.5, 0.1, 100, 1.96)).toBeCloseTo(7.85 / 0.5 ** 2, 1);
});
