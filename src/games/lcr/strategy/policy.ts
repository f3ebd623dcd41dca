// The optimal policy: each optimal seat's choice in every state, as one block of bytes that threads and kernels share.

import { times } from "../../../lib/base/lists.ts";
import { ChipStates } from "../exact/states.ts";
import { mostInPlay, optimalSeats, repeatOf, styleOf, type Table, targetOf } from "../rules/table.ts";
import { MOST_DICE, type Robber } from "../rules/turn.ts";

/** A chance of reversing is a whole number out of SURE. It is compared with the top 15 of a coin's 24 bits. */
export const CHANCE_SCALE = 2 ** 15;
export const SPARE_COIN_BITS = 9;

/** The period of the seats' styles. Seats this far apart face the same table, so share a part of the policy. */
export function policyPeriodOf(table: Table): number {
  return repeatOf(table.seats.map((_, seat) => styleOf(table, seat)));
}

/** One optimal seat for each part of the policy. */
export function distinctOptimalSeats(table: Table): number[] {
  const period = policyPeriodOf(table);
  return optimalSeats(table).filter((seat) => seat < period);
}

export class Policy {
  readonly bytes: Uint8Array;
  readonly states: ChipStates;
  /** By seat, if its strategy is optimal: the chance of reversing in each state, out of SURE. */
  readonly reverses: (Uint16Array | undefined)[];
  /**
   * By seat, if its target is optimal: how far to the left the victim sits, or 0 if there is none.
   * The index is (wilds still to rob − 1) × states.count + the state of the chips before this wild robs.
   */
  readonly victims: (Uint8Array | undefined)[];
  readonly #gain: Float64Array;

  /** Wraps `bytes`. Without them it creates an empty policy, in which no one reverses. */
  constructor(table: Table, bytes?: Uint8Array) {
    this.states = new ChipStates(table.seats.length, mostInPlay(table));
    const { count } = this.states;
    const period = policyPeriodOf(table);
    let size = Float64Array.BYTES_PER_ELEMENT;
    const place = (length: number): number => (size += length) - length;
    const reversesAt = times(period, (seat) => table.seats[seat].strategy.optimal && place(2 * count));
    const victimsAt = times(period, (seat) => targetOf(table, seat) === "optimal" && place(MOST_DICE * count));

    this.bytes = bytes ?? new Uint8Array(size);
    const { buffer, byteOffset } = this.bytes;
    const reverses = reversesAt.map((at) => (at ? new Uint16Array(buffer, byteOffset + at, count) : undefined));
    const victims = victimsAt.map((at) => (at ? this.bytes.subarray(at, at + MOST_DICE * count) : undefined));
    this.#gain = new Float64Array(buffer, byteOffset, 1);
    this.reverses = table.seats.map((_, seat) => reverses[seat % period]);
    this.victims = table.seats.map((_, seat) => victims[seat % period]);
  }

  /** The most that any optimal seat could add to its chance to win by playing otherwise. */
  get gain(): number {
    return this.#gain[0];
  }

  set gain(chance: number) {
    this.#gain[0] = chance;
  }

  robber(seat: number): Robber {
    const { states } = this;
    const victims = this.victims[seat];
    if (!victims) throw new Error("this seat's wild target is not optimal");
    return (chips, mover, wilds) =>
      (mover + victims[(wilds - 1) * states.count + states.indexOf(chips, mover)]) % chips.length;
  }
}

export function policyIn(table: Table, bytes: Uint8Array | undefined): Policy {
  if (!bytes) throw new Error("the optimal policy has not been solved");
  return new Policy(table, bytes);
}
