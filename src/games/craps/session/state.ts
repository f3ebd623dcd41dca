// The state of a session between two steps, and the `Ledger` interface through which the steps report what they do.

import { OFF } from "../rules/pass-line.ts";

/** The part of the state that leaves out the net. `keyOfState` encodes all of it. */
interface TableState {
  point: number;
  /** Cents on each of the layout's spots. */
  stakes: number[];
  /** For each spot: 1 if its bet works on the come-out. */
  working: number[];
  /** For each spot: what its bet remembers. */
  memories: number[];
  /** One for each of the layout's counts. */
  counts: number[];
  vars: number[];
}

/** Everything about a session that the next roll can depend on. Steps copy a state and never change it. */
export interface State extends TableState {
  /**
   * Whether the last roll was a seven-out, and whether it decided the pass line. The stop rules count these; no later
   * step reads them.
   */
  sevenOut: boolean;
  decided: boolean;
  /** The sum of the stakes. */
  onTable: number;
  net: number;
  shooterNet: number;
  /** The highest net after any roll so far, or 0. */
  peak: number;
}

/** In a key, marks a number that does not fit in one character, and is appended in digits instead. */
const SPELT_OUT = 0xffff;

/** A key that is equal for states that play on alike, money apart. Most numbers take one character: digits are slow. */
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
    peak: state.peak,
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

/** A listener for what a step does. Spots are indices into the layout. */
export interface Ledger {
  /** A stake changed before the roll. `fee` is the commission paid for that, or handed back if negative. */
  staked(spot: number, from: number, to: number, fee: number, state: State): void;
  /** This line of the strategy holds, and is about to set the stake on a spot. */
  ruled?(spot: number, line: number): void;
  /** The dice are about to be thrown at this table. */
  rolling?(state: State): void;
  /** A bet was cut, or not made. */
  fellShort(spot: number, wanted: number, why: Shortfall): void;
  decided(spot: number, decision: Decision, stake: number, net: number): void;
  /** A come bet moved to its number; or, without `to`, odds that were off were returned. */
  moved?(spot: number, stake: number, to?: number): void;
}
