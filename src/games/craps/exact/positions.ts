// A position is a felt together with a net. They are numbered as they are reached, so the money needs no grid:
// only the amounts that the bets can lead to are ever stored.

import { type Budget, COSTS } from "./budget.ts";
import type { Felt, Felts, Settled } from "./table-states.ts";

/** Roughly: a position with its place in the index, and a link with the room that arrays keep for growing. */
const BYTES = { position: 100, link: 16 };

const UNKNOWN = -1;

export function grown<T extends Int32Array | Float64Array>(array: T, length: number): T {
  if (length <= array.length) return array;
  const longer = new (array.constructor as new (length: number) => T)(Math.ceil(1.5 * length));
  longer.set(array);
  return longer;
}

export class Positions {
  /** By position. */
  readonly felt: Felt[] = [];
  readonly net: number[] = [];
  /** Where its links start, or 0 before it is first rolled from. It has one for each move of its felt. */
  firstLink = new Int32Array(64);
  /** One over the chance that a roll leaves it: how many rolls are made there for each arrival. */
  stay = new Float64Array(64);
  /** By link: the position that it leads to while there is time, and once time is up. `UNKNOWN` until it is needed. */
  next = new Int32Array(256);
  #last = new Int32Array(256);
  #links = 1;
  readonly #felts: Felts;
  readonly #budget: Budget;
  /** By felt, then by net. */
  readonly #known: Map<number, number>[] = [];

  constructor(felts: Felts, budget: Budget) {
    this.#felts = felts;
    this.#budget = budget;
  }

  get count(): number {
    return this.felt.length;
  }

  opening(): number {
    return this.#reach(this.#felts.opening(), 0, false);
  }

  /** Links the moves that no clock counts, and makes room for the others. */
  open(position: number): void {
    const felt = this.felt[position];
    this.#felts.roll(felt);
    this.firstLink[position] = this.#links;
    this.#links += felt.moves.length;
    this.#budget.spend(0, BYTES.link * felt.moves.length);
    this.next = grown(this.next, this.#links);
    this.#last = grown(this.#last, this.#links);
    for (const links of [this.next, this.#last]) links.fill(UNKNOWN, this.firstLink[position], this.#links);
    let leaves = 0;
    for (let move = 0; move < felt.moves.length; move++) {
      if (move >= felt.untimed || this.after(position, move, false) !== position) leaves += felt.chances[move];
    }
    this.stay[position] = felt.moves.length > 0 ? 1 / leaves : 1;
  }

  /** Where one of its felt's moves leads. */
  after(position: number, move: number, timeUp: boolean): number {
    const links = timeUp ? this.#last : this.next;
    const link = this.firstLink[position] + move;
    if (links[link] === UNKNOWN) {
      const { to, gain } = this.felt[position].moves[move];
      links[link] = this.#reach(to, this.net[position] + gain, timeUp);
    }
    return links[link];
  }

  #reach(settled: Settled, before: number, timeUp: boolean): number {
    this.#budget.spend(COSTS.lookUp);
    const felt = this.#felts.afterBetting(settled, before, timeUp);
    const net = before + felt.gain;
    this.#known[felt.id] ??= new Map();
    const known = this.#known[felt.id].get(net);
    if (known !== undefined) return known;
    this.#budget.spend(COSTS.lookUp, BYTES.position);
    this.#known[felt.id].set(net, this.count);
    this.felt.push(felt);
    this.net.push(net);
    this.firstLink = grown(this.firstLink, this.count);
    this.stay = grown(this.stay, this.count);
    return this.count - 1;
  }
}
