// The graph that flow.ts walks. A position is a table state together with a net, and its peak if that matters;
// a link is a transition from one. Positions are numbered as they are reached, so only the nets that the bets can lead to are ever stored.

import { type Budget, COSTS } from "./budget.ts";
import type { TableState, TableStates, Settled } from "./table-states.ts";

/** Rough sizes: a position with its entry in the index, and a link with the spare capacity of its arrays. */
const BYTES = { position: 100, link: 16 };

const UNKNOWN = -1;

export function grown<T extends Int32Array | Float64Array>(array: T, length: number): T {
  if (length <= array.length) return array;
  const longer = new (array.constructor as new (length: number) => T)(Math.ceil(1.5 * length));
  longer.set(array);
  return longer;
}

/** Rounds a peak, in cents, down to the least that gives the same figures, so that positions stay few. */
export type ReportedPeak = (cents: number) => number;

export class Positions {
  /** By position. */
  readonly tableState: TableState[] = [];
  readonly net: number[] = [];
  /** 0 where the peak no longer matters. */
  readonly peak: number[] = [];
  /** The index of a position's first link, or 0 until `open`. It has a link for each transition of its table state. */
  firstLink = new Int32Array(64);
  /** The expected rolls at a position for each arrival: one over the chance that a roll leaves it. */
  rollsPerArrival = new Float64Array(64);
  /** By link: the position that it leads to; `#last` is the same once time is up. `UNKNOWN` until it is needed. */
  next = new Int32Array(256);
  #last = new Int32Array(256);
  #links = 1;
  readonly #tableStates: TableStates;
  readonly #budget: Budget;
  /** The index of positions: by table state, then by net and peak. */
  readonly #known: Map<number | string, number>[] = [];
  readonly #reportedPeak: ReportedPeak | undefined;

  constructor(tableStates: TableStates, budget: Budget, reportedPeak?: ReportedPeak) {
    this.#reportedPeak = reportedPeak;
    this.#tableStates = tableStates;
    this.#budget = budget;
  }

  get count(): number {
    return this.tableState.length;
  }

  opening(): number {
    return this.#reach(this.#tableStates.opening(), 0, 0, false);
  }

  /** Resolves a position's transitions that advance no clock, and allocates links for the others. */
  open(position: number): void {
    const tableState = this.tableState[position];
    this.#tableStates.roll(tableState);
    this.firstLink[position] = this.#links;
    this.#links += tableState.moves.length;
    this.#budget.spend(0, BYTES.link * tableState.moves.length);
    this.next = grown(this.next, this.#links);
    this.#last = grown(this.#last, this.#links);
    for (const links of [this.next, this.#last]) links.fill(UNKNOWN, this.firstLink[position], this.#links);
    let leaves = 0;
    for (let move = 0; move < tableState.moves.length; move++) {
      if (move >= tableState.untimed || this.after(position, move, false) !== position)
        leaves += tableState.chances[move];
    }
    this.rollsPerArrival[position] = tableState.moves.length > 0 ? 1 / leaves : 1;
  }

  /** The position to which one of this position's transitions leads. */
  after(position: number, move: number, timeUp: boolean): number {
    const links = timeUp ? this.#last : this.next;
    const link = this.firstLink[position] + move;
    if (links[link] === UNKNOWN) {
      const { to, gain } = this.tableState[position].moves[move];
      links[link] = this.#reach(to, this.net[position] + gain, this.peak[position], timeUp);
    }
    return links[link];
  }

  #reach(settled: Settled, before: number, peakBefore: number, timeUp: boolean): number {
    this.#budget.spend(COSTS.lookUp);
    const highest = Math.max(peakBefore, before);
    const tableState = this.#tableStates.afterBetting(settled, before, highest, timeUp);
    const net = before + tableState.gain;
    const isBetting = tableState.ending === undefined;
    const peak =
      isBetting && this.#tableStates.needsPeak
        ? highest
        : (this.#reportedPeak?.(isBetting ? highest : Math.max(highest, net)) ?? 0);
    const key = peak === 0 ? net : `${net} ${peak}`;
    this.#known[tableState.id] ??= new Map();
    const known = this.#known[tableState.id].get(key);
    if (known !== undefined) return known;
    this.#budget.spend(COSTS.lookUp, BYTES.position);
    this.#known[tableState.id].set(key, this.count);
    this.tableState.push(tableState);
    this.net.push(net);
    this.peak.push(peak);
    this.firstLink = grown(this.firstLink, this.count);
    this.rollsPerArrival = grown(this.rollsPerArrival, this.count);
    return this.count - 1;
  }
}
