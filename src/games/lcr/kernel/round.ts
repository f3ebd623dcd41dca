// The variables that the kernel's turns share during one round, and small SIMD operations on them.

import { times } from "../../../lib/base/lists.ts";
import type { CalledConditions } from "../../../lib/expression/kernel.ts";
import { type Code, i16x8, i8x16, v128 } from "../../../lib/wasm/instructions.ts";
import type { Body, Local } from "../../../lib/wasm/program.ts";
import { type Table, totalChips } from "../rules/table.ts";
import type { Generators } from "./generators.ts";
import type { PolicyLookUp } from "./look-up.ts";
import type { ChipsFromMover } from "./ring.ts";

/** What the turns of a round share. Each vector has a byte per game; a mask is all ones or all zeroes. */
export interface Round {
  f: Body;
  table: Table;
  generators: Generators;
  called: CalledConditions | undefined;
  /** The address of the numbers in the conditions. */
  given: number;
  /** Only if a seat is optimal. */
  policy: PolicyLookUp | undefined;
  /** The mover's seat. */
  seat: Local;
  /** How many players hold chips. */
  holders: Local;
  /** Counts for this round alone. */
  turns: Local;
  throws: Local;
  /** Masks: still playing; won by three wilds; to be left to the reference engine. */
  playing: Local;
  jackpot: Local;
  handedOver: Local;
}

/**
 * The most chips that a player may hold between rounds. Chips are compared as signed bytes, and no one gains 16 in a
 * round. A game with a larger pile goes to the reference engine.
 */
export const MOST_CHIPS = 111;

/** Looks up `bytes[seat]` in each lane. */
export function bySeat(f: Body, seat: Code, bytes: readonly number[]): Code {
  return times(Math.ceil(bytes.length / 16), (block) => {
    const own = Uint8Array.from({ length: 16 }, (_, i) => bytes[16 * block + i] ?? 0);
    return i8x16.swizzle(f.constant(own), block ? i8x16.sub(seat, f.bytes(16 * block)) : seat);
  }).reduce((a, b) => v128.or(a, b));
}

export function passLeft({ f, table }: Round, seat: Local): void {
  const next = f.vector(i8x16.add(seat, f.bytes(1)));
  f.set(seat, v128.andnot(next, i8x16.eq(next, f.bytes(table.seats.length))));
}

/** The pot, which is the chips that no one holds, as two vectors of 16-bit lanes. */
export function potOf({ f, table }: Round, view: ChipsFromMover): Code[] {
  const total = totalChips(table);
  const everyone = times(table.seats.length, (distance) => view.get(distance));
  if (total < 256) return widened(f.vector(everyone.reduce((pot, own) => i8x16.sub(pot, own), f.bytes(total))));
  return [0, 1].map((half) => everyone.reduce((pot, own) => i16x8.sub(pot, widened(own)[half]), f.shorts(total)));
}

export function widened(bytes: Code): Code[] {
  return [i16x8.low(bytes), i16x8.high(bytes)];
}
