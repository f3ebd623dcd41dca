// How large a table's chain is. Whether it is solved depends on this count alone, never on a clock.

import { times, unique } from "../../../base/lists.ts";
import { counted, grouped, roughly } from "../../../base/numbers.ts";
import { distinctOptimalSeats } from "../policy.ts";
import { chipsEach, hasWilds, isEquilibrium, mostInPlay, repeatOf, styleOf, type Table, targetOf } from "../table.ts";
import { countHands } from "./states.ts";

const MOST_STATES = 12_000_000;
/** For an equilibrium or an optimal target, which take many more sweeps and vectors. */
const MOST_CONTESTED_STATES = 4_000_000;
const MOST_QUICK_STATES = 400_000;

/** The fewest seats after which the table repeats itself: 1 if everyone plays alike. */
export function periodOf(table: Table): number {
  return repeatOf(table.seats.map(({ chips }, seat) => chips + styleOf(table, seat)));
}

/** The starters that need a solution of their own. */
export function distinctStarters(table: Table): number[] {
  return table.first === undefined ? times(periodOf(table), (seat) => seat) : [table.first];
}

/** Ways for the chips to lie, times whose turn it is. */
export function countStates(table: Table): number {
  return countHands(table.seats.length, mostInPlay(table)) * table.seats.length;
}

export function isQuick(table: Table): boolean {
  return countStates(table) * distinctStarters(table).length <= MOST_QUICK_STATES;
}

/** The most states that can be solved, and the words that follow that number. */
function limitOf(table: Table): [most: number, why: string] {
  if (isEquilibrium(table) || table.seats.some((_, seat) => targetOf(table, seat) === "optimal")) {
    const parts = distinctOptimalSeats(table).length;
    const why =
      parts > 1 ? `${parts} optimal seats that are placed differently` : "several optimal seats or an optimal target";
    return [
      Math.floor(MOST_CONTESTED_STATES / parts),
      ` with ${why}${parts > 1 ? "" : " (up to 6 players with 4 chips)"}`,
    ];
  }
  // Each way of robbing needs its own copy of the moves.
  const targets = hasWilds(table) ? unique(table.seats.map(({ wildTarget }) => wildTarget)).length : 1;
  const why = targets > 1 ? ` with ${targets} wild targets` : "";
  return [Math.floor(MOST_STATES / targets), `${why} (up to 7 players with 3 chips, or 6 with 5)`];
}

export function whyTooLarge(table: Table): string | undefined {
  const states = countStates(table);
  const [most, why] = limitOf(table);
  if (states <= most) return undefined;
  return (
    `${table.seats.length} players with ${chipsEach(table) ? counted(chipsEach(table) ?? 0, "chip") : `${mostInPlay(table)} chips in all`} make ${states < 1e15 ? grouped(states) : roughly(states)} states, ` +
    `and the limit is ${grouped(most)}${why}`
  );
}
