import fc from "fast-check";
import { expect, test } from "vitest";
import { dot } from "../../src/core/tally/columns.ts";
import { fit } from "../../src/core/tally/histogram.ts";
import { restoreTally, storeTally } from "../../src/core/tally/stored.ts";
import { addTally, emptyTally } from "../../src/core/tally/tally.ts";
import { runs } from "../support/arbitraries.ts";
import { player } from "../support/lab.ts";

test("sums of products stay exact past 2^53", () => {
  const values = fc.array(fc.oneof(fc.integer(), fc.maxSafeInteger()), { minLength: 1, size: "medium" });
  const property = fc.property(values, (own) => {
    const column = Float64Array.from(own);
    expect(dot(column, column.toReversed(), own.length)).toBe(
      own.reduce((total, value, i) => total + BigInt(value) * BigInt(own[own.length - 1 - i]), 0n),
    );
  });
  fc.assert(property, runs(100));
});

test("tallies add up alike however the games are cut, stored and ordered", () => {
  const play = player({ game: "craps", bankroll: 200, compare: ["three-point-molly", "martingale"] });
  const property = fc.property(fc.uniqueArray(fc.integer({ min: 1, max: 5999 }), { maxLength: 6 }), (cuts) => {
    const ends = [0, ...cuts.toSorted((a, b) => a - b), 6000];
    const totals = [emptyTally(), emptyTally()];
    for (let part = ends.length - 1; part > 0; part--) {
      for (const [i, tally] of play(ends[part - 1] + 1, ends[part]).entries())
        addTally(totals[i], restoreTally(JSON.parse(JSON.stringify(storeTally(tally)))));
    }
    expect(totals).toEqual(play(1, 6000));
  });
  fc.assert(property, runs(8));
});

test("net bins take the smallest power of two that leaves 65,536 occupied", () => {
  const binned = (from: number, to: number) => {
    const tally = emptyTally();
    const bins = {
      widens: true,
      width: 1,
      counts: new Map(Array.from({ length: to - from }, (_, i) => [from + i, 1])),
    };
    fit(bins);
    tally.histograms.set("net", bins);
    return tally;
  };
  expect(binned(-32_768, 32_768).histograms.get("net")?.width).toBe(1);
  const parts = binned(-100_001, 0);
  addTally(parts, binned(0, 40_000));
  expect(parts).toEqual(binned(-100_001, 40_000));
  expect(parts.histograms.get("net")?.width).toBe(4);
});
