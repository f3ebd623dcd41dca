import fc from "fast-check";
import { expect, test } from "vitest";
import { addPairSums, dot } from "../../src/lib/tally/columns.ts";
import { ascending, HistogramFiller } from "../../src/lib/tally/histogram.ts";
import { addTally, emptyTally, histogramOf, restoreTally, storeTally } from "../../src/lib/tally/tally.ts";
import { runs } from "../support/arbitraries.ts";
import { player, playGames } from "../support/lab.ts";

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

test.each([2 ** 10, 2 ** 30, 2 ** 44, 2 ** 53 - 1])(
  "the five sums of a pair stay exact for numbers up to %d",
  (max) => {
    const whole = fc.bigInt({ min: BigInt(-max), max: BigInt(max) });
    const property = fc.property(
      fc.array(fc.tuple(whole, whole), { minLength: 1, maxLength: 300, size: "max" }),
      (pairs) => {
        const tally = emptyTally();
        const [xs, ys] = [0, 1].map((part) => Float64Array.from(pairs, (pair) => Number(pair[part])));
        addPairSums(tally, "own", xs, ys, pairs.length);
        const terms = pairs.map(([x, y]) => [x, x * x, y, y * y, x * y]);
        expect([...tally.sums.values()]).toEqual(terms.reduce((sums, own) => sums.map((sum, at) => sum + own[at])));
      },
    );
    fc.assert(property, runs(20));
  },
);

test("LCR's tally counts what its rows say, for games long and short", () => {
  const { rows, tally } = playGames(
    { game: "lcr", players: 3, faces: "CCCCCC", strategy: { chance: 0.9997 } },
    "1",
    "simd",
    1,
    23,
  );
  const turns = rows.map((row) => Number(row.split(",")[3])).sort((a, b) => a - b);
  expect([turns[0] < 8192, turns[22] > 8192]).toEqual([true, true]);
  expect(ascending(histogramOf(tally, "turns")).flatMap(([length, games]) => Array(games).fill(length))).toEqual(turns);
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
    const filler = new HistogramFiller(1000, true);
    filler.add(
      Float64Array.from({ length: to - from }, (_, i) => from + i),
      to - from,
    );
    tally.histograms.set("net", filler.take());
    return tally;
  };
  expect(binned(-32_768, 32_768).histograms.get("net")?.width).toBe(1);
  const parts = binned(-100_001, 0);
  addTally(parts, binned(0, 40_000));
  expect(parts).toEqual(binned(-100_001, 40_000));
  expect(parts.histograms.get("net")?.width).toBe(4);
});

test("a histogram whose bins have widened is restored at its width", () => {
  const filler = new HistogramFiller(16, true);
  const nets = Float64Array.from({ length: 200_000 }, (_, game) => 3 * game - 300_000);
  filler.add(nets, nets.length);
  const tally = { ...emptyTally(nets.length), histograms: new Map([["net", filler.take()]]) };
  expect(histogramOf(tally, "net").width).toBe(16);
  expect(restoreTally(JSON.parse(JSON.stringify(storeTally(tally))))).toEqual(tally);
});
