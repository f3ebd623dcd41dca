// Everyone's exact chance to win from here, if the mover plays normal and if the mover reverses.
import { GameFault } from "../../base/failures.ts";
import { Chain } from "../../games/lcr/exact/chain.ts";
import { forecast } from "../../games/lcr/exact/forward.ts";
import { countStates } from "../../games/lcr/exact/size.ts";
import { mayReverse, type State } from "../../games/lcr/rules.ts";
import type { Seating } from "./seating.ts";

/** These keep the wait to a few seconds. The first lets in 6 players with 3 chips, and 5 with 5. */
const MOST_STATES = 850_000;
const MOST_VISITS = 40_000_000;

/** A chain remembers the moves that it has found, which makes the next question quick. */
const CHAINS = new WeakMap<Seating, Chain>();

/** By seat. `reverse` is absent if the mover cannot pay for one. */
export interface WinChances {
  normal: number[];
  reverse?: number[];
}

export type NoChances = { why: "too large"; states: number } | { why: "fault"; message: string };

function solved(seating: Seating, state: State): WinChances {
  const chain = CHAINS.get(seating) ?? new Chain(seating.table);
  CHAINS.set(seating, chain);
  const players = chain.players(seating.policy);
  const after = (reverse: boolean): number[] =>
    forecast(chain, players, state, { reverse, mostVisits: MOST_VISITS }).wins;
  return { normal: after(false), reverse: mayReverse(seating.table, state) ? after(true) : undefined };
}

export function chancesOf(seating: Seating, state: State): WinChances | NoChances {
  const states = countStates(seating.table);
  if (states > MOST_STATES) return { why: "too large", states };
  try {
    return solved(seating, state);
  } catch (error) {
    if (error instanceof GameFault) return { why: "fault", message: error.message };
    throw error;
  }
}
