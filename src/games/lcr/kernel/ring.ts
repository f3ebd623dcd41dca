// Where the kernel keeps the players' chips: in local variables at a small table, and in memory at a large one.

import { times } from "../../../lib/base/lists.ts";
import { type Code, i32, select, v128 } from "../../../lib/wasm/instructions.ts";
import type { Body } from "../../../lib/wasm/program.ts";

/** Tables up to this size are unrolled, with their chips in variables; larger ones loop over memory. */
const MOST_UNROLLED = 12;

/** The chips of 16 games, seen from one position: distance 0 is the mover and 1 the left neighbour. */
export interface ChipsFromMover {
  /** 16 × the position. */
  offset: Code | number;
  get(distance: number): Code;
  set(distance: number, chips: Code): void;
}

/**
 * One vector of chips for each position (counted from the starter), not for each seat. The same position then moves in
 * every lane, whoever started, so no gather is needed.
 */
export interface Ring {
  each(inside: (view: ChipsFromMover) => void): void;
}

/** How many copies of a turn's code the kernel has. */
export const copiesOfTurn = (players: number): number => (players > MOST_UNROLLED ? 1 : players);

export function eachPosition(f: Body, players: number, inside: (offset: Code | number) => void): void {
  if (players > MOST_UNROLLED) f.for(16 * players, 16, inside);
  else for (let position = 0; position < players; position++) inside(16 * position);
}

export function ringOf(f: Body, players: number): Ring {
  const size = 16 * players;
  const base = f.program.reserve(size);
  const variables = players > MOST_UNROLLED ? [] : times(players, () => f.local("v128"));

  function view(offset: Code | number): ChipsFromMover {
    if (typeof offset === "number") {
      const at = (distance: number): (typeof variables)[number] => variables[(offset / 16 + distance) % players];
      return { offset, get: at, set: (distance, chips) => f.set(at(distance), chips) };
    }
    const address = (distance: number): Code =>
      i32.add(offset, select(16 * distance, 16 * distance - size, i32.lt(offset, size - 16 * distance)));
    return {
      offset,
      get: (distance) => v128.load(address(distance), base),
      set: (distance, chips) => f.do(v128.store(address(distance), base, chips)),
    };
  }
  return { each: (inside) => eachPosition(f, players, (offset) => inside(view(offset))) };
}
