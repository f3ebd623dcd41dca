import { SLOTS } from "../../game/referrals.ts";
import type { Counter } from "../../game/simulator.ts";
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

export function counterOf(players: number): Counter<Outcomes> {
  const byStartAndPosition = new Int32Array(players * players);
  const [turnCounts, throwCounts] = [new Int32Array(COMMON), new Int32Array(COMMON)];
  let [longTurns, longThrows]: Histogram[] = [new Map(), new Map()];
  let tally = emptyTally();

  return {
    add({ first, position, jackpot, turns, throws }, firstGame, count) {
      let jackpots = 0;
      for (let i = 0; i < count; i++) {
        byStartAndPosition[first[i] * players + position[i]]++;
        jackpots += jackpot[i];
        if (turns[i] < COMMON) {
          turnCounts[turns[i]]++;
          throwCounts[throws[i]]++;
        } else {
          addCount(longTurns, turns[i], 1);
          addCount(longThrows, throws[i], 1);
        }
      }
      tally.games += count;
      addSum(tally, SUMS.jackpots, BigInt(jackpots));
      addExtremes(tally, BY_LENGTH, turns, firstGame, count);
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
      const taken = tally;
      taken.histograms.set("turns", drain(turnCounts, longTurns)).set("throws", drain(throwCounts, longThrows));
      byStartAndPosition.fill(0);
      [tally, longTurns, longThrows] = [emptyTally(), new Map(), new Map()];
      return taken;
    },
  };
}
