import { describe, expect, test } from "vitest";
import { find } from "../../../../src/engine/contract/figures.ts";
import { fairnessOf, PAIRS, placeOf } from "../../../../src/games/craps/logs/fairness.ts";
import { chanceOfHand, fairHand, handsIn } from "../../../../src/games/craps/logs/hands.ts";
import { rollsResultOf, rollsToShow } from "../../../../src/games/craps/logs/result.ts";
import { sum, times } from "../../../../src/lib/base/lists.ts";
import { misfitBound } from "../../../../src/lib/stats/significance.ts";
import { logOf, roller, textOf, withSrr } from "../../../support/logs.ts";

function pOf(rolls: number[][], hasFaces: boolean) {
  const counts = PAIRS.map(() => 0);
  for (const dice of rolls) counts[placeOf(dice)]++;
  return fairnessOf(counts, hasFaces).p;
}

const shareOf = (count: number, holds: () => boolean) => times(count, holds).filter(Boolean).length / count;
const alarms = (logs: number, length: number, roll: () => number[], hasFaces: boolean) =>
  shareOf(logs, () => pOf(times(length, roll), hasFaces) <= 0.05);

function figuresOf(text: string) {
  const result = rollsResultOf(logOf(text), "log");
  return (metric: string, subject?: string) => find(result, metric, subject);
}

describe("the test of fairness", () => {
  test.each([
    [5, false],
    [20, true],
    [150, false],
    [1500, true],
  ])("cries foul at 1 fair log in 20, of %i rolls (faces: %s)", (length, hasFaces) => {
    // Three standard errors are 0.015, and the test's own fair logs add a little. Few outcomes err on the safe side.
    const share = alarms(2000, length, roller(`fair ${length}`), hasFaces);
    expect(share).toBeLessThan(0.066);
    expect(share).toBeGreaterThan(length < 20 ? 0.01 : 0.034);
  });

  test("is not put out by logs that write the higher die first", () => {
    const roll = roller("sorted");
    const sorted = () => roll().toSorted((a, b) => b - a);
    expect(alarms(400, 1500, sorted, true)).toBeLessThan(0.083);
  });

  test("finds too few sevens, a loaded die, and too many doubles", () => {
    const loaded = (a: number, b: number) => (a === 6 ? 1.5 : 1) * (b === 6 ? 1.5 : 1);
    const doubles = (a: number, b: number) => (a === b ? 2 : 1);
    expect(alarms(100, 1000, roller("srr", withSrr(8)), false)).toBeGreaterThan(0.85);
    const [byFaces, byTotals] = [true, false].map((faces) => alarms(200, 300, roller("loaded", loaded), faces));
    expect(byFaces).toBeGreaterThan(Math.max(0.75, byTotals + 0.1));
    expect(alarms(100, 300, roller("doubles", doubles), true)).toBeGreaterThan(0.85);
  });

  test("has the exact chances of one roll", () => {
    // Nothing is odder than a 2 or a 12, and nothing more usual than a 6 or an 8.
    expect(pOf([[1, 1]], false)).toBeCloseTo(2 / 36, 2);
    expect(pOf([[4, 2]], false)).toBe(1);
  });

  test("goes on below its fair logs with a bound that holds", () => {
    for (const n of [5, 50, 500]) expect(misfitBound([n, 0], [5 / 6, 1 / 6])).toBeGreaterThan((5 / 6) ** n);
    expect(pOf(times(1000, roller("gross", withSrr(20))), false)).toBeLessThan(1e-15);
  });
});

describe("hands", () => {
  test("end with a seven-out, not with any 7, and the last may be cut short", () => {
    expect(handsIn(logOf("7 6 8 6 7 4 7\n5 7\n2 9 9"))).toMatchObject({
      finished: 2,
      unfinished: 3,
      pointsMade: 2,
      longest: { rolls: 7, from: 1, points: 1, finished: true },
    });
    expect(handsIn(logOf("5 7 9 8 8 8")).longest).toEqual({ rolls: 4, from: 3, points: 0, finished: false });
  });

  test("one of 154 rolls has Ethier and Hoppe's chance", () => {
    expect(1 / chanceOfHand(154, 154) / 5_590_264_072).toBeCloseTo(1, 8);
    // So rare a hand can begin with any of a long log's hands, which take 1671/196 rolls each.
    expect((chanceOfHand(154, 1e6) * 5_590_264_072) / (1e6 / (1671 / 196))).toBeCloseTo(1, 3);
  });

  test("the longest is judged against logs of the same length", () => {
    const roll = roller("hands");
    const longest = times(1000, () => handsIn(logOf(textOf(times(100, roll)))).longest.rolls);
    for (const length of [15, 25, 40]) {
      const chance = chanceOfHand(length, 100, fairHand());
      const share = sum(longest.map((own) => Number(own >= length))) / longest.length;
      expect(Math.abs(share - chance)).toBeLessThan(3.5 * Math.sqrt((chance * (1 - chance)) / longest.length));
    }
  });
});

describe("the sevens-to-rolls ratio", () => {
  test("has Wilson's interval, turned over", () => {
    // Newcombe (1998) gives 0.0624 to 0.1605 for 15 of 148.
    const figure = figuresOf(`${"7\n".repeat(15)}${"8\n".repeat(133)}`);
    expect(figure("srr")).toMatchObject({ estimate: 148 / 15, exact: 6 });
    expect(1 / (figure("srr")?.low ?? 0)).toBeCloseTo(0.1605, 4);
    expect(1 / (figure("srr")?.high ?? 0)).toBeCloseTo(0.0624, 4);
    expect(figure("rolls_per_hand")?.exact).toBeCloseTo(1671 / 196, 8);
    expect(figure("point_rate")?.exact).toBeCloseTo(67 / 165, 8);
  });

  test("has only a lower end without a seven", () => {
    const figure = figuresOf("6 8 9 10");
    expect(figure("srr")).toMatchObject({ estimate: null, high: null });
    expect(figure("srr")?.low).toBeCloseTo(2.04, 2);
    expect(figure("hands")?.estimate).toBe(0);
    expect(figure("rolls_to_show_skill")?.estimate).toBeNull();
  });

  test("the rolls that should show a skill do so four times in five", () => {
    const [rolls, roll] = [rollsToShow(8, 0.95) ?? 0, roller("skill", withSrr(8))];
    const shown = shareOf(600, () => {
      const sevens = times(rolls, roll).filter(([a, b]) => a + b === 7).length;
      return (rolls / 6 - sevens) / Math.sqrt((rolls * 5) / 36) > 1.96;
    });
    expect(Math.abs(shown - 0.8)).toBeLessThan(0.06);
    expect([5.5, 6].map((srr) => rollsToShow(srr, 0.95))).toEqual([null, null]);
  });
});
