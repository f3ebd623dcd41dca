// Counts the outcomes of games into a tally. It is WebAssembly because in JavaScript it takes a quarter of a run.

import type { Counter } from "../../../engine/contract/worker.ts";
import { keysOf, sum, times } from "../../../lib/base/lists.ts";
import { addExtremes, BY_LENGTH } from "../../../lib/tally/columns.ts";
import { HistogramFiller, histogramOfCounts, histogramSum } from "../../../lib/tally/histogram.ts";
import { addSum, emptyTally } from "../../../lib/tally/tally.ts";
import { type Code, i32, select } from "../../../lib/wasm/instructions.ts";
import { type Local, Program } from "../../../lib/wasm/program.ts";
import { LAYOUT, type Outcomes, outcomesIn, SUMS } from "./outcomes.ts";

/** Game lengths below this are counted in arrays. Longer ones share the last entry, and are recounted one by one. */
const COMMON = 2 ** 13;
/** This many games have their addresses computed before any count is incremented, so no load waits for a store. */
const AT_ONCE = 4;

interface Counts {
  byStartAndPosition: Int32Array;
  turns: Int32Array;
  throws: Int32Array;
  /** Has one entry. */
  jackpots: Int32Array;
  /** Counts the games. Returns whether any has fewer turns than `shortest` or more than `longest`. */
  add(outcomes: Outcomes, count: number, shortest: number, longest: number): boolean;
}

function countsOf(players: number): Counts {
  const program = new Program();
  const games = program.reserve(LAYOUT.size);
  const sizes = [players * (players + 1), COMMON + 1, COMMON + 1, 1];
  const [placesAt, turnsAt, throwsAt, jackpotsAt] = sizes.map((size) => program.reserve(4 * size));
  program.define(3, (f, count, shortest, longest) => {
    const [outside, jackpots] = times(2, () => f.let("i32", 0));
    const countAt = (from: Code, many: number): void => {
      const places = times(many, (game): [Local, number][] => {
        const byte = (column: number): Code => i32.load8(from, games + column + game);
        const [turns, throws] = [LAYOUT.turns, LAYOUT.throws].map((column) =>
          f.let("i32", i32.load(i32.shl(from, 2), games + column + 4 * game)),
        );
        f.set(jackpots, i32.add(jackpots, byte(LAYOUT.jackpot)));
        f.set(outside, i32.or(outside, i32.or(i32.sub(turns, shortest), i32.sub(longest, turns))));
        const place = (index: Code): Local => f.let("i32", i32.shl(index, 2));
        const common = (length: Local): Local => place(select(length, COMMON, i32.lt(length, COMMON)));
        return [
          [place(i32.add(i32.mul(byte(LAYOUT.first), players + 1), byte(LAYOUT.position))), placesAt],
          [common(turns), turnsAt],
          [common(throws), throwsAt],
        ];
      });
      for (const [place, array] of places.flat()) f.do(i32.store(place, array, i32.add(i32.load(place, array), 1)));
    };
    const whole = f.let("i32", i32.and(count, -AT_ONCE));
    f.for(whole, AT_ONCE, (from) => countAt(from, AT_ONCE));
    f.for(i32.sub(count, whole), 1, (rest) => countAt(i32.add(whole, rest), 1));
    f.do(i32.store(0, jackpotsAt, i32.add(i32.load(0, jackpotsAt), jackpots)));
    return i32.lt(outside, 0);
  });
  const { run, memory } = program.start();
  const copies = outcomesIn(memory, games);
  const [byStartAndPosition, turns, throws, jackpots] = [placesAt, turnsAt, throwsAt, jackpotsAt].map(
    (address, at) => new Int32Array(memory, address, sizes[at]),
  );
  return {
    byStartAndPosition,
    turns,
    throws,
    jackpots,
    add(outcomes, count, shortest, longest) {
      for (const column of keysOf(copies)) copies[column].set(outcomes[column].subarray(0, count));
      return run(count, shortest, longest) === 1;
    },
  };
}

export function counterOf(players: number): Counter<Outcomes> {
  const counts = countsOf(players);
  const rare = { turns: new HistogramFiller(1), throws: new HistogramFiller(1) };
  let tally = emptyTally();
  const score = (name: string): number => tally.extremes.get(name)?.score ?? 0;
  const games = (first: number, position: number): number =>
    counts.byStartAndPosition[first * (players + 1) + position];
  const addGames = (name: string, positionFrom: (first: number) => number): void =>
    addSum(tally, name, BigInt(sum(times(players, (first) => games(first, positionFrom(first))))));

  return {
    add(outcomes, firstGame, count) {
      tally.games += count;
      // A new shortest or longest game is rare, so the batch is searched only when it has one.
      if (counts.add(outcomes, count, 0 - score("shortest"), score("longest")))
        addExtremes(tally, BY_LENGTH, outcomes.turns, firstGame, count);
      if (score("longest") < COMMON) return;
      for (const unit of keysOf(rare)) {
        const lengths = outcomes[unit].subarray(0, count).filter((length) => length >= COMMON);
        rare[unit].add(lengths, lengths.length);
      }
    },
    take() {
      addSum(tally, SUMS.jackpots, BigInt(counts.jackpots[0]));
      for (let place = 0; place < players; place++) {
        addGames(SUMS.position(place), () => place);
        addGames(SUMS.seat(place), (first) => (place - first + players) % players);
      }
      addGames(SUMS.noWinner, () => players);
      for (const unit of keysOf(rare)) {
        const common = counts[unit].subarray(0, Math.min(COMMON, score("longest") + 1));
        tally.histograms.set(unit, histogramSum(histogramOfCounts(common), rare[unit].take()));
        counts[unit].fill(0);
      }
      for (const array of [counts.byStartAndPosition, counts.jackpots]) array.fill(0);
      const taken = tally;
      tally = emptyTally();
      return taken;
    },
  };
}
