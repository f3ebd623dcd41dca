// The columns in which an engine writes each session's outcome, and their layout in memory.

import { SLOTS } from "../../../engine/contract/engines.ts";
import { times } from "../../../lib/base/lists.ts";
import { roundedUp } from "../../../lib/base/numbers.ts";
import type { Column } from "../../../lib/tally/columns.ts";
import type { EndingKind } from "../session/session.ts";

/** Bits of `flags`. */
export const FLAGS = { goal: 1, ruin: 2, short: 4, loss: 8, trailing: 16, when: 32 };

/** The flag of each ending. A session with none of them ended by time. */
export const FLAG_OF: Record<EndingKind, number> = {
  win: FLAGS.goal,
  ruin: FLAGS.ruin,
  loss: FLAGS.loss,
  trailing: FLAGS.trailing,
  when: FLAGS.when,
  time: 0,
};

/** The flag of a session's ending alone. */
export const endingFlag = (flags: number): number => flags & ~FLAGS.short;

export interface Money {
  net: Column;
  wagered: Column;
}

/** The totals, and the same for each bet. */
export interface Accounts extends Money {
  bets: Money[];
}

/** Money is in cents, and theo in millionths of a cent. */
export interface Outcomes {
  played: Accounts;
  expected: Accounts;
  rolls: Column;
  drawdown: Column;
  peak: Column;
  /** The least bankroll that covers the bets that were made. */
  needed: Column;
  flags: Column;
  /** One row of `Books.shortfalls` for each session. */
  shortfalls: Uint8Array;
}

/** The length of a row of shortfalls: a byte for each bet, padded to whole 16-byte SIMD vectors. */
export const shortfallBytes = (bets: number): number => roundedUp(bets, 16);

export const COLUMN_BYTES = 8 * SLOTS;
const moneyAt = (bet: number): number => (9 + 4 * bet) * COLUMN_BYTES;

/** Where each column starts, in bytes. A column of nets, for one bet or for all, is followed by one of wagers. */
export const LAYOUT = {
  rolls: 0,
  drawdown: COLUMN_BYTES,
  needed: 2 * COLUMN_BYTES,
  flags: 3 * COLUMN_BYTES,
  peak: 4 * COLUMN_BYTES,
  played: (bet = -1): number => moneyAt(bet),
  expected: (bet = -1): number => moneyAt(bet) + 2 * COLUMN_BYTES,
  shortfalls: moneyAt,
  size: (bets: number): number => moneyAt(bets) + shortfallBytes(bets) * SLOTS,
};

export function outcomesIn(bets: number, memory = new ArrayBuffer(LAYOUT.size(bets)), base = 0): Outcomes {
  const at = (offset: number): Column => new Float64Array(memory, base + offset, SLOTS);
  const money = (offset: number): Money => ({ net: at(offset), wagered: at(offset + COLUMN_BYTES) });
  const accounts = (offsetOf: (bet?: number) => number): Accounts => ({
    ...money(offsetOf()),
    bets: times(bets, (bet) => money(offsetOf(bet))),
  });
  return {
    played: accounts(LAYOUT.played),
    expected: accounts(LAYOUT.expected),
    rolls: at(LAYOUT.rolls),
    drawdown: at(LAYOUT.drawdown),
    peak: at(LAYOUT.peak),
    needed: at(LAYOUT.needed),
    flags: at(LAYOUT.flags),
    shortfalls: new Uint8Array(memory, base + LAYOUT.shortfalls(bets), shortfallBytes(bets) * SLOTS),
  };
}
