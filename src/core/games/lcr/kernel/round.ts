import type { CalledConditions } from "../../../expression/kernel.ts";
import type { Body, Local } from "../../../wasm/program.ts";
import type { Table } from "../table.ts";
import type { Generators } from "./generators.ts";

/** What the turns of a round share. Each vector has a byte per game; a mask is all ones or all zeroes. */
export interface Round {
  f: Body;
  table: Table;
  generators: Generators;
  called: CalledConditions | undefined;
  /** Where the optimal policy is in memory, and the terms of its index once a turn has needed them. */
  policy: { address: number; terms?: number };
  /** The mover's seat. */
  seat: Local;
  /** How many players hold chips. */
  holders: Local;
  /** Counts for this round alone. */
  turns: Local;
  throws: Local;
  /** Masks: still playing; won by three wilds; to be left to the reference engine. */
  playing: Local;
  jackpot: Local;
  handedOver: Local;
}
