// An LCR table as plain data.
import { sum } from "../../base/lists.ts";
import type { Chances } from "../../dice/chances.ts";
import type { Written } from "../../expression/tree.ts";
import { type HouseRules, opening, type State, type WildTarget } from "./rules.ts";

export interface Strategy {
  name: string;
  /** Absent means always. */
  when?: Written;
  chance: number;
  /** The solved policy stands in for `when`. */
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
  /** Dollars a chip, if they play for money. */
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

/** The pot included. */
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

/** Equal for strategies that differ only in name. */
export function behaviourOf({ when, chance, optimal }: Strategy): string {
  return chance === 0 ? "never" : JSON.stringify([when?.text, chance, optimal]);
}

export function tossesCoin({ seats }: Table): boolean {
  return seats.some(({ strategy }) => strategy.chance > 0 && strategy.chance < 1);
}

/** The seat that plays `optimal`, or −1. */
export function optimalSeat({ seats }: Table): number {
  return seats.findIndex(({ strategy }) => strategy.optimal);
}

/** Whether the table must be solved before it can be played. */
export function needsPolicy(table: Table): boolean {
  return optimalSeat(table) >= 0;
}

/** In cents, with a stake. The winner takes every chip; if nobody wins, all have their stakes back. */
export function resultsFor(table: Table, { chips }: Seat): { won: number; lost: number } {
  const cents = Math.round(100 * (table.stake ?? 0));
  return { won: cents * (totalChips(table) - chips), lost: -cents * chips };
}
