// The size of a table's chain, and the limits on it. Whether a table is solved depends on counts, never on a clock.

import { sum, times, unique } from "../../../lib/base/lists.ts";
import { counted, grouped, roughly } from "../../../lib/base/numbers.ts";
import {
  chipsEach,
  isEquilibrium,
  mostInPlay,
  needsPolicy,
  potMayShrink,
  repeatOf,
  styleOf,
  type Table,
  targetOf,
} from "../rules/table.ts";
import { MOST_DICE } from "../rules/turn.ts";
import { distinctOptimalSeats } from "../strategy/policy.ts";
import { countChipSplits, distinctThrows } from "./states.ts";

/** The general limit on states: for any dice and seats, one of which may reverse optimally. */
const MOST_STATES = 12_000_000;
/** The limit on states for a table that needs only one forward pass and is within MOST_MOVES. */
const MOST_FORWARD_STATES = 85_000_000;
/** `Transitions` packs the index of a split of the chips into 24 bits. */
const MOST_CHIP_SPLITS = 16_000_000;
/** A move takes 4 bytes, and about 0.4 µs over a whole pass. */
const MOST_MOVES = 200_000_000;
/** The limit on states for an equilibrium or an optimal target, which take many more sweeps and vectors. */
const MOST_CONTESTED_STATES = 4_000_000;
const MOST_QUICK_STATES = 400_000;
const MOST_QUICK_VARIANTS = 32;
const USUAL_CHIPS = 30;

/** The fewest seats after which the table repeats itself: 1 if everyone plays alike. */
export function periodOf(table: Table): number {
  return repeatOf(table.seats.map(({ chips }, seat) => chips + styleOf(table, seat)));
}

/** The starters that need a solution of their own. */
export function distinctStarters(table: Table): number[] {
  return table.first === undefined ? times(periodOf(table), (seat) => seat) : [table.first];
}

/** The ways to split the chips among the players, times the seats whose turn it may be. */
export function countStates(table: Table): number {
  return countChipSplits(table.seats.length, mostInPlay(table)) * table.seats.length;
}

/** Whether a run can afford to solve the table. A great many variants share what it can spend. */
export function isQuick(table: Table, variants = 1): boolean {
  const share = Math.min(1, MOST_QUICK_VARIANTS / variants);
  const most = MOST_QUICK_STATES * share * share;
  return countStates(table) * distinctStarters(table).length <= most;
}

/** The distinct wild targets at the table. Each needs its own copy of the moves. */
function countTargets(table: Table): number {
  return unique(table.seats.map((_, seat) => targetOf(table, seat))).length;
}

/** A move is one distinct throw from one split of the chips. Moves are counted once for each wild target. */
export function countMoves(table: Table): number {
  const throws = distinctThrows(table).map(({ length }) => length);
  const reverses = table.reverse && table.seats.some(({ strategy }) => strategy.chance > 0);
  const most = mostInPlay(table);
  const byMoversChips = times(most + 1, (own) => {
    const kinds = reverses && own >= table.reversePrice ? 2 : 1;
    return countChipSplits(table.seats.length - 1, most - own) * throws[Math.min(own, MOST_DICE)] * kinds;
  });
  return sum(byMoversChips) * countTargets(table);
}

/**
 * Where the pot can shrink, optimal play takes sweeps in proportion to the chips. The limits on states are for up to
 * USUAL_CHIPS, and are divided by this for more.
 */
function sweepsOverUsual(table: Table): number {
  return potMayShrink(table) ? Math.max(1, mostInPlay(table) / USUAL_CHIPS) : 1;
}

/** Whether one seat's best reply can be solved, which takes a vector for every seat and many sweeps of each. */
export function allowsBestReply(table: Table): boolean {
  return countStates(table) * countTargets(table) * sweepsOverUsual(table) <= MOST_STATES;
}

/** Why the table is limited to MOST_STATES and not MOST_FORWARD_STATES, in words; undefined if it is not. */
function whyLowerLimit(table: Table): string | undefined {
  if (needsPolicy(table)) return "an optimal seat";
  if (distinctStarters(table).length > 1) return "seats that differ and no fixed first";
  // In these two cases the upper layers stay occupied for as long as a game can last.
  if (potMayShrink(table)) return "threeWilds: pot";
  if (!table.faces.includes("C")) return "no C on the die";
  // Counting the moves is slow, so do it only where the count can change the answer.
  if (allowsBestReply(table) || countStates(table) > MOST_FORWARD_STATES) return undefined;
  const moves = countMoves(table);
  if (moves <= MOST_MOVES) return undefined;
  return `over ${grouped(MOST_MOVES)} moves, of which these dice and seats make ${grouped(moves)}`;
}

/** The most states that can be solved, and the explanation that follows that number in the message. */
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
  const reason = whyLowerLimit(table);
  if (!reason)
    return [Math.min(MOST_FORWARD_STATES, MOST_CHIP_SPLITS * table.seats.length), " (up to 8 players with 3 chips)"];
  const targets = countTargets(table);
  const why = targets > 1 ? `${targets} wild targets and ${reason}` : `${reason} (up to 7 players with 3 chips)`;
  return [Math.floor(MOST_STATES / targets), ` with ${why}`];
}

export function whyTooLarge(table: Table): string | undefined {
  const states = countStates(table);
  const slower = needsPolicy(table) ? sweepsOverUsual(table) : 1;
  const [usual, usualWhy] = limitOf(table);
  const [most, why] = [Math.floor(usual / slower), slower > 1 ? " with threeWilds: pot and so many chips" : usualWhy];
  if (states <= most) return undefined;
  const each = potMayShrink(table) && table.pot > 0 ? undefined : chipsEach(table);
  const chips = each ? counted(each, "chip") : `${grouped(mostInPlay(table))} chips in all`;
  return (
    `${table.seats.length} players with ${chips} make ${states < 1e15 ? grouped(states) : roughly(states)} states, ` +
    `and the limit is ${grouped(most)}${why}`
  );
}
