// An LCR table as plain data.
import type { Chances } from "../../dice/chances.ts";
import type { Written } from "../../expression/tree.ts";
import type { WildTarget } from "./rules.ts";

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
  strategy: Strategy;
  wildTarget: WildTarget;
}

export interface Table {
  chances: Chances;
  faces: string;
  chips: number;
  /** The seat that starts; absent for a random one. */
  first?: number;
  seats: Seat[];
}

export function hasWilds({ faces }: Pick<Table, "faces">): boolean {
  return faces.includes("W");
}

export function totalChips({ chips, seats }: Table): number {
  return chips * seats.length;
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
