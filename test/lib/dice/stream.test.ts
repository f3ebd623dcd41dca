import { describe, expect, test } from "vitest";
import { FAIR_DICE } from "../../../src/lib/dice/chances.ts";
import { keyOf } from "../../../src/lib/dice/seed.ts";
import { Stream } from "../../../src/lib/dice/stream.ts";
import { ascending, emptyHistogram } from "../../../src/lib/tally/histogram.ts";
import { lcrTable, player, playGames, reference } from "../../support/lab.ts";

const vectors = JSON.parse(reference("dice-stream.json"));
const hex = (word: number) => (word >>> 0).toString(16).padStart(8, "0");
const four = <T>(make: () => T) => Array.from({ length: 4 }, make);

test("Threefry gives Random123's known answer", () => {
  expect([...new Stream([0, 0, 0, 0], 0).open(0).state].map(hex).join(" ")).toBe("531c7e4f 39491ee5 2c855a92 3d6abf9a");
});

test("xoshiro128++ gives its known answer", () => {
  const stream = new Stream([0, 0, 0, 0], 0);
  stream.state.set([1, 2, 3, 4]);
  expect([stream.word(), stream.word(), stream.word() >>> 0]).toEqual([641, 1573767, 3222811527]);
});

test("seeds give the reference keys", () => {
  for (const { seed, key } of vectors.keys) expect(keyOf(seed).map(hex)).toEqual(key);
  expect(keyOf("e\u0301")).toEqual(keyOf("\u00e9"));
  expect(keyOf("007")).not.toEqual(keyOf("7"));
});

test("games give the reference words, throws and rolls", () => {
  for (const { seed, game, words, throws } of vectors.words) {
    const stream = new Stream(keyOf(seed), 0).open(game);
    expect(four(() => hex(stream.word()))).toEqual(words);
    stream.open(game);
    expect(four(() => stream.throw(FAIR_DICE))).toEqual(throws);
  }
  for (const { seed, game, rolls } of vectors.crapsGames) {
    const stream = new Stream(keyOf(seed), 0).open(game);
    expect(rolls.map(() => stream.throw(FAIR_DICE).slice(0, 2))).toEqual(rolls);
  }
});

describe.each(["reference", "simd"] as const)("the %s engine", (engine) => {
  test("plays the reference Craps games", () => {
    for (const { seed, game, win, rolls } of vectors.crapsGames) {
      const [won, , length] = playGames({ game: "craps" }, seed, engine, game, 1).rows[0].split(",").map(Number);
      expect([won, length]).toEqual([Number(win), rolls.length]);
    }
  });

  test("plays the reference LCR games", () => {
    for (const own of vectors.lcrGames) {
      const [first, winner, , turns, throws, jackpot] = playGames(lcrTable(own), own.seed, engine, own.game, 1)
        .rows[0].split(",")
        .map(Number);
      expect(own).toMatchObject({ first, winner, turns, throws, jackpot: jackpot === 1 });
    }
  });

  const total = (histogram = emptyHistogram()) =>
    ascending(histogram).reduce((sum, [length, games]) => sum + length * games, 0);

  test("reaches the reference totals", () => {
    for (const { seed, games, wins, rolls } of vectors.crapsTotals) {
      const [tally] = player({ game: "craps" }, seed, engine)(1, games);
      expect([Number(tally.sums.get("wins")), total(tally.histograms.get("rolls"))]).toEqual([wins, rolls]);
    }
    for (const own of vectors.lcrTotals) {
      const [{ sums, histograms }] = player(lcrTable(own), own.seed, engine)(1, own.games);
      const by = (name: string) =>
        own.strategies.map((_: string, index: number) => Number(sums.get(`${name} ${index + 1}`)));
      expect(own).toMatchObject({
        winsByPosition: by("position"),
        winsBySeat: by("seat"),
        turns: total(histograms.get("turns")),
        throws: total(histograms.get("throws")),
        jackpots: Number(sums.get("jackpots")),
      });
    }
  });
});
