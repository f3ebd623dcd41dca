import { OFF } from "../rules/pass-line.ts";

/** The part of a stay at the table that its money has no say in. `keyOfState` is all of it. */
interface TableState {
  point: number;
  /** Cents on each of the layout's spots. */
  stakes: number[];
  /** For each spot: 1 if it plays on the come-out. */
  working: number[];
  /** For each spot: what its bet remembers. */
  memories: number[];
  /** One for each of the layout's counts. */
  counts: number[];
  vars: number[];
}

/** Everything about one player's stay that the next roll can depend on. Steps copy it and never change it. */
export interface State extends TableState {
  /** Whether the last roll was one, and whether it decided the pass line. They are for the stop rules; no step reads them. */
  sevenOut: boolean;
  decided: boolean;
  /** The sum of the stakes. */
  onTable: number;
  net: number;
  shooterNet: number;
}

/** In a key, this stands for a number that is not the code of a letter below it. */
const SPELT_OUT = 0xffff;

/** Equal for two states from which play goes on alike, money apart. Most numbers are one letter, since digits are slow. */
export function keyOfState({ point, stakes, working, memories, counts, vars }: State): string {
  const letters = [point];
  let spelt = "";
  const lists = { stakes, working, memories, counts, vars } satisfies Omit<TableState, "point">;
  for (const numbers of Object.values(lists)) {
    for (let i = 0; i < numbers.length; i++) {
      const letter = numbers[i] & SPELT_OUT;
      const fits = letter === numbers[i] && letter !== SPELT_OUT;
      letters.push(fits ? letter : SPELT_OUT);
      if (!fits) spelt += `${numbers[i]},`;
    }
  }
  return String.fromCharCode(...letters) + spelt;
}

/** `working`, `memories` and `vars` seldom change, so they are shared until they do. */
export function copyOf(state: State): State {
  return {
    point: state.point,
    stakes: state.stakes.slice(),
    working: state.working,
    memories: state.memories,
    counts: state.counts.length > 0 ? state.counts.slice() : state.counts,
    vars: state.vars,
    sevenOut: state.sevenOut,
    decided: state.decided,
    onTable: state.onTable,
    net: state.net,
    shooterNet: state.shooterNet,
  };
}

export function setMemory(state: State, spot: number, memory: number): void {
  if (state.memories[spot] !== memory) state.memories = state.memories.with(spot, memory);
}

/** Whether a spot sits out the next roll. */
export function isOff({ point, working }: State, spot: number): boolean {
  return point === OFF && working[spot] === 0;
}

export type Decision = "won" | "lost" | "pushed";
export const SHORTFALLS = ["above the limit", "below the minimum", "not covered", "all in"] as const;
export type Shortfall = (typeof SHORTFALLS)[number];

/** Hears what a step does. Spots are indices into the layout. */
export interface Ledger {
  /** A stake changed before the roll. `fee` is the commission paid for that, or handed back if negative. */
  staked(spot: number, from: number, to: number, fee: number, state: State): void;
  /** The dice are about to be thrown at this table. */
  rolling?(state: State): void;
  /** A bet was cut, or not made. */
  fellShort(spot: number, wanted: number, why: Shortfall): void;
  decided(spot: number, decision: Decision, stake: number, net: number): void;
  /** A come bet went to its number; without `to`, odds that were off came back. */
  moved?(spot: number, stake: number, to?: number): void;
}
