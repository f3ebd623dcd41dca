// How large a table's chain is. Whether it is solved depends on this count alone, never on a clock.

import { times, unique } from "../../../base/lists.ts";
import { counted, grouped, roughly } from "../../../base/numbers.ts";
import { behaviourOf, chipsEach, hasWilds, mostInPlay, type Table } from "../table.ts";
import { countHands } from "./states.ts";

const MOST_STATES = 12_000_000;
const MOST_QUICK_STATES = 400_000;

/** The fewest seats after which the table repeats itself: 1 if everyone plays alike. */
export function periodOf(table: Table): number {
  const kinds = table.seats.map(
    (seat) => seat.chips + behaviourOf(seat.strategy) + (hasWilds(table) ? seat.wildTarget : ""),
  );
  const turned = (by: number): boolean => kinds.every((kind, seat) => kind === kinds[(seat + by) % kinds.length]);
  return times(kinds.length, (i) => i + 1).find(turned) ?? kinds.length;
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

export function whyTooLarge(table: Table): string | undefined {
  // Each way of robbing needs its own copy of the moves.
  const targets = hasWilds(table) ? unique(table.seats.map(({ wildTarget }) => wildTarget)).length : 1;
  const states = countStates(table);
  const most = Math.floor(MOST_STATES / targets);
  if (states <= most) return undefined;
  return (
    `${table.seats.length} players with ${chipsEach(table) ? counted(chipsEach(table) ?? 0, "chip") : `${mostInPlay(table)} chips in all`} make ${states < 1e15 ? grouped(states) : roughly(states)} states, ` +
    `and the limit is ${grouped(most)}${targets > 1 ? ` with ${targets} wild targets` : ""} ` +
    "(up to 7 players with 3 chips, or 6 with 5)"
  );
}
