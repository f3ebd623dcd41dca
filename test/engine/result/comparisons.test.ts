import { expect, test } from "vitest";
import { find } from "../../../src/engine/contract/figures.ts";
import { comparisonsAt } from "../../../src/engine/result/comparisons.ts";
import type { Comparison, Result } from "../../../src/engine/result/result.ts";
import { twoSidedP } from "../../../src/lib/stats/distributions.ts";
import { runText, solveText } from "../../support/in-thread.ts";
import { errorsFrom } from "../../support/lab.ts";

const comparing = (games: number, ...bets: string[]) =>
  `game: craps\ngames: ${games}\nstop: {shooters: 1}\ncompare: [${bets.join(", ")}]`;
const of = ({ comparisons }: Result, metric: string) => comparisons.filter(({ figure }) => figure.metric === metric);

test("a difference is the first strategy's figure less the second's", async () => {
  const yaml = comparing(20_000, "any-seven", "field", "hard 8");
  const [run, solution] = [await runText(yaml, "1"), await solveText(yaml)];
  const truths = [1 / 6 - 1 / 36, 1 / 6 - 1 / 11, 1 / 36 - 1 / 11];
  expect(of(run, "house_edge")).toHaveLength(truths.length);
  for (const [pair, truth] of truths.entries()) {
    expect(errorsFrom(of(run, "house_edge")[pair], truth)).toBeLessThan(4);
    expect(of(run, "house_edge")[pair].exact).toBeCloseTo(truth, 9);
    expect(of(solution, "house_edge")[pair]).toMatchObject({
      estimate: null,
      pHolm: null,
      exact: expect.closeTo(truth, 9),
    });
  }
});

test("two bets with one edge differ by exactly 0, and an unsolved one by nothing known", async () => {
  const same = await solveText(comparing(1, "any-craps", "hard 4"));
  expect(of(same, "house_edge").map(({ exact }) => exact)).toEqual([0]);
  const unsolved = await runText(comparing(50, "pass", "[{bet: pass, when: net < 20}, come, odds come]", "field"), "1");
  expect(of(unsolved, "net").map(({ exact }) => exact !== null)).toEqual([false, true, false]);
});

test("an exact difference is of the compared subject, and leaves out the solvers' rounding at any scale", async () => {
  const { variants, comparisons } = await solveText("game: lcr\nplayers: 3\ncompare: [always, never]");
  const { metric, subject } = comparisons[0].figure;
  const between = (...pair: (number | undefined)[]) => {
    const solutions = pair.map((value) =>
      value === undefined
        ? undefined
        : {
            values: [
              { metric, subject: "another", value: 9 },
              { metric, subject, value },
            ],
            lengths: {},
          },
    );
    return comparisonsAt(variants, undefined, solutions)[0].exact;
  };
  expect([
    between(0.3, 0.1),
    between(0.3, 0.1 + 0.2),
    between(1e6, 1e6 + 1e-8),
    between(3e-13, 1e-13),
    between(0.3, undefined),
  ]).toEqual([0.2, 0, 0, 2e-13, null]);
});

test("an LCR difference is that of seat 1's win rates", async () => {
  const { comparisons } = await runText("game: lcr\nplayers: 3\ngames: 5000\ncompare: [always, never]", "1");
  const [{ a, b, figure, estimate, exact }] = comparisons;
  const [first, second] = [a, b].map((variant) => find(variant, figure.metric, figure.subject));
  expect(estimate).toBeCloseTo(Number(first?.estimate) - Number(second?.estimate), 12);
  expect(exact).toBeCloseTo(Number(first?.exact) - Number(second?.exact), 9);
});

test.each(["net", "house_edge"])("the three pairs of %s are one family for Holm's correction", async (metric) => {
  const games = 400;
  const family = of(await runText(comparing(games, "any-seven", "field", "hard 8"), "1"), metric);
  const alone = ({ estimate, stderr }: Comparison) => twoSidedP(Number(estimate) / Number(stderr), games - 1);
  const ranked = family.toSorted((a, b) => alone(a) - alone(b));
  const [least, middle, most] = ranked.map(alone);
  // Or else the cap at 1 would hide the correction.
  expect(3 * least).toBeLessThan(1);
  const expected = [3 * least, Math.max(3 * least, 2 * middle), Math.max(3 * least, 2 * middle, most)];
  expect(ranked.map(({ pHolm }) => pHolm)).toEqual(expected.map((p) => Math.min(1, p)));
});
