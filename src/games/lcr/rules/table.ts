// An LCR table (its seats, strategies and house rules) as plain data, and the facts that follow from it.
import { sum, times } from "../../../lib/base/lists.ts";
import type { Chances } from "../../../lib/dice/chances.ts";
import type { Written } from "../../../lib/expression/tree.ts";
import { type HouseRules, opening, type State, type WildTarget } from "./turn.ts";

export interface Strategy {
  name: string;
  /** The condition for reversing. Absent means always. */
  when?: Written;
  /** The chance of reversing when the condition holds. */
  chance: number;
  /** If set, the solved policy is used in place of `when`. */
  optimal?: boolean;
}

export interface Seat {
  name: string;
  /** At the start. */
  chips: number;
  strategy: Strategy;
  wildTarget: WildTarget;
}

export interface Table extends HouseRules {
  chances: Chances;
  /** At the start. */
  pot: number;
  /** Dollars a chip, if the game is played for money. */
  stake?: number;
  secondsPerThrow: number;
  /** The seat that starts; absent for a random one. */
  first?: number;
  seats: Seat[];
}

export function hasWilds({ faces }: Pick<Table, "faces">): boolean {
  return faces.includes("W");
}

export function openingAt({ seats, pot }: Table, first: number): State {
  return opening(
    seats.map(({ chips }) => chips),
    pot,
    first,
  );
}

/** All the chips in the game, including the pot. */
export function totalChips({ seats, pot }: Table): number {
  return pot + sum(seats.map(({ chips }) => chips));
}

/** Everyone's chips at the start, if all have the same. */
export function chipsEach({ seats }: Table): number | undefined {
  return seats.every(({ chips }) => chips === seats[0].chips) ? seats[0].chips : undefined;
}

export function potMayShrink(table: Table): boolean {
  return hasWilds(table) && table.threeWilds === "pot";
}

/** The most chips that the players can ever hold together. */
export function mostInPlay(table: Table): number {
  return totalChips(table) - (potMayShrink(table) ? 0 : table.pot);
}

/** A key that is equal for strategies that differ only in name. */
export function behaviourOf({ when, chance, optimal }: Strategy): string {
  return chance === 0 ? "never" : JSON.stringify([when?.text, chance, optimal]);
}

/** Whom the seat robs. Without wilds that makes no difference, so all seats count as alike. */
export function targetOf(table: Table, seat: number): WildTarget {
  return hasWilds(table) ? table.seats[seat].wildTarget : "richest";
}

/** A key that is equal for seats that play alike. */
export function styleOf(table: Table, seat: number): string {
  return behaviourOf(table.seats[seat].strategy) + targetOf(table, seat);
}

/** The period of a circular list: the smallest rotation that leaves it unchanged. */
export function repeatOf(kinds: readonly string[]): number {
  const turned = (by: number): boolean => kinds.every((kind, seat) => kind === kinds[(seat + by) % kinds.length]);
  return times(kinds.length, (i) => i + 1).find(turned) ?? kinds.length;
}

/** The seats whose reverses or wilds are `optimal`. */
export function optimalSeats(table: Table): number[] {
  return table.seats.flatMap(({ strategy }, seat) =>
    strategy.optimal || targetOf(table, seat) === "optimal" ? [seat] : [],
  );
}

/** Whether the table must be solved before it can be played. */
export function needsPolicy(table: Table): boolean {
  return optimalSeats(table).length > 0;
}

/** Whether several seats play against each other's optimal play, so that they may have to mix their choices. */
export function isEquilibrium(table: Table): boolean {
  return optimalSeats(table).length > 1;
}

export function tossesCoin(table: Table): boolean {
  return table.seats.some(({ strategy: { optimal, chance } }) =>
    optimal ? isEquilibrium(table) : chance > 0 && chance < 1,
  );
}

/**
 * The seat's net result in cents if it wins, and if it loses. The winner takes every chip; if nobody wins, the stakes
 * are returned.
 */
export function resultsFor(table: Table, seat: number): { won: number; lost: number } {
  const { seats, pot, stake = 0 } = table;
  const cents = Math.round(100 * stake);
  // Everyone has paid an equal part of the starting pot. The first seats pay any odd cents.
  const paid = cents * seats[seat].chips + Math.floor((cents * pot + seats.length - 1 - seat) / seats.length);
  return { won: cents * totalChips(table) - paid, lost: -paid };
}
