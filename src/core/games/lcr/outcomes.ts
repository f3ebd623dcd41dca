import { SLOTS } from "../../contract/hand-overs.ts";
import type { Counter } from "../../contract/worker.ts";
import { addExtremes, BY_LENGTH } from "../../tally/columns.ts";
import { addCount, addSum, emptyTally, type Histogram } from "../../tally/tally.ts";

export interface Outcomes {
  /** The seat that started. */
  first: Uint8Array;
  /** The winner's position: 0 for the starter. */
  position: Uint8Array;
  jackpot: Uint8Array;
  turns: Int32Array;
  throws: Int32Array;
}

/** Where each array starts, in a block of `size` bytes. */
export const LAYOUT = {
  turns: 0,
  throws: 4 * SLOTS,
  first: 8 * SLOTS,
  position: 9 * SLOTS,
  jackpot: 10 * SLOTS,
  size: 11 * SLOTS,
};

export function outcomesIn(memory = new ArrayBuffer(LAYOUT.size), base = 0): Outcomes {
  return {
    first: new Uint8Array(memory, base + LAYOUT.first, SLOTS),
    position: new Uint8Array(memory, base + LAYOUT.position, SLOTS),
    jackpot: new Uint8Array(memory, base + LAYOUT.jackpot, SLOTS),
    turns: new Int32Array(memory, base + LAYOUT.turns, SLOTS),
    throws: new Int32Array(memory, base + LAYOUT.throws, SLOTS),
  };
}

export function winningSeat({ first, position }: Outcomes, index: number, players: number): number {
  const seat = first[index] + position[index];
  return seat - (((players - 1 - seat) >> 31) & players);
}

export const SUMS = {
  position: (position: number): string => `position ${position + 1}`,
  seat: (seat: number): string => `seat ${seat + 1}`,
  jackpots: "jackpots",
};

/** Lengths below this are counted in an array, and the rare others in the histogram itself. */
const COMMON = 8192;

function drain(counts: Int32Array, histogram: Histogram): Histogram {
  for (let length = 0; length < COMMON; length++) if (counts[length] > 0) addCount(histogram, length, counts[length]);
  counts.fill(0);
  return histogram;
}

interface Counts {
  players: number;
  byStartAndPosition: Int32Array;
  turnCounts: Int32Array;
  throwCounts: Int32Array;
  jackpots: number;
}

/** Returns whether any game's turns fall outside shortest … longest. */
function countGames(counts: Counts, outcomes: Outcomes, count: number, shortest: number, longest: number): boolean {
  const { players, byStartAndPosition, turnCounts, throwCounts } = counts;
  const { first, position, jackpot, turns, throws } = outcomes;
  let jackpots = 0;
  let outside = 0;
  for (let i = 0; i < count; i++) {
    const length = turns[i];
    byStartAndPosition[(Math.imul(first[i], players) + position[i]) | 0]++;
    jackpots = (jackpots + jackpot[i]) | 0;
    outside |= (length - shortest) | (longest - length);
    if (length >= COMMON) continue;
    turnCounts[length]++;
    throwCounts[throws[i]]++;
  }
  counts.jackpots += jackpots;
  return outside < 0;
}

export function counterOf(players: number): Counter<Outcomes> {
  const byStartAndPosition = new Int32Array(players * players);
  const [turnCounts, throwCounts] = [new Int32Array(COMMON), new Int32Array(COMMON)];
  const counts: Counts = { players, byStartAndPosition, turnCounts, throwCounts, jackpots: 0 };
  let [longTurns, longThrows]: Histogram[] = [new Map(), new Map()];
  let tally = emptyTally();

  return {
    add(outcomes, firstGame, count) {
      const { turns, throws } = outcomes;
      const score = (name: string): number => tally.extremes.get(name)?.score ?? 0;
      tally.games += count;
      // Records are rare, so the batch is only searched when it holds one.
      if (countGames(counts, outcomes, count, 0 - score("shortest"), score("longest"))) {
        addExtremes(tally, BY_LENGTH, turns, firstGame, count);
      }
      if (score("longest") < COMMON) return;
      for (let i = 0; i < count; i++) {
        if (turns[i] < COMMON) continue;
        addCount(longTurns, turns[i], 1);
        addCount(longThrows, throws[i], 1);
      }
    },
    take() {
      for (let place = 0; place < players; place++) {
        let [byPosition, bySeat] = [0, 0];
        for (let first = 0; first < players; first++) {
          byPosition += byStartAndPosition[first * players + place];
          bySeat += byStartAndPosition[first * players + ((place - first + players) % players)];
        }
        addSum(tally, SUMS.position(place), BigInt(byPosition));
        addSum(tally, SUMS.seat(place), BigInt(bySeat));
      }
      addSum(tally, SUMS.jackpots, BigInt(counts.jackpots));
      counts.jackpots = 0;
      const taken = tally;
      taken.histograms.set("turns", drain(turnCounts, longTurns)).set("throws", drain(throwCounts, longThrows));
      byStartAndPosition.fill(0);
      [tally, longTurns, longThrows] = [emptyTally(), new Map(), new Map()];
      return taken;
    },
  };
}
