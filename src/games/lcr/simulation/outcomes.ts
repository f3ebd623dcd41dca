// The outcomes of a batch of games: their layout in memory, and the names of the sums and columns made from them.

import { SLOTS } from "../../../engine/contract/engines.ts";
import { times } from "../../../lib/base/lists.ts";
import type { Column } from "../../../lib/tally/columns.ts";
import { MAIN_COLUMNS } from "../../../lib/tally/products.ts";

export interface Outcomes {
  /** The seat that started. */
  first: Uint8Array;
  /** The winner's position: 0 for the starter, and the count of players if nobody won. */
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

/** Only for a game that somebody won. */
export function winningSeat({ first, position }: Outcomes, index: number, players: number): number {
  const seat = first[index] + position[index];
  return seat - (((players - 1 - seat) >> 31) & players);
}

export const SUMS = {
  position: (position: number): string => `position ${position + 1}`,
  seat: (seat: number): string => `seat ${seat + 1}`,
  jackpots: "jackpots",
  noWinner: "no winner",
};

export const seatColumn = (seat: number): string => (seat === 0 ? MAIN_COLUMNS[0] : SUMS.seat(seat));

/** One value a game, for `compare`. A column of wins is named like the sum that counts them. */
export function columnOf(players: number, name: string, outcomes: Outcomes, count: number): Column {
  const column = new Float64Array(count);
  const seat = times(players, seatColumn).indexOf(name);
  const position = [...times(players, SUMS.position), SUMS.noWinner].indexOf(name);
  if (seat >= 0) {
    // Branchless, since a branch on who won would often be mispredicted.
    for (let i = 0; i < count; i++)
      column[i] = (((winningSeat(outcomes, i, players) ^ seat) - 1) & (outcomes.position[i] - players)) >>> 31;
    return column;
  }
  if (position >= 0) return column.map((_, i) => Number(outcomes.position[i] === position));
  if (name === "rounds") return column.map((_, i) => Math.ceil(outcomes.turns[i] / players));
  column.set((name === "turns" || name === "throws" ? outcomes[name] : outcomes.jackpot).subarray(0, count));
  return column;
}
