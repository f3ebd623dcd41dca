// Adds up what a session has won and wagered, and defines the quantiles and the "bust" by which its net is reported.

import type { Layout } from "./layout.ts";
import { type Decision, type Ledger, type Shortfall, SHORTFALLS, type State } from "./state.ts";

/** Each bet's net and amount wagered, in cents. */
export class Books implements Ledger {
  readonly net: number[];
  readonly wagered: number[];
  /** For each bet, a bit mask of the `SHORTFALLS` that have happened to it. */
  readonly shortfalls: number[];
  totalWagered = 0;
  protected readonly layout: Layout;

  constructor(layout: Layout, from?: Books) {
    this.layout = layout;
    this.net = from ? from.net.slice() : layout.bets.map(() => 0);
    this.wagered = from ? from.wagered.slice() : layout.bets.map(() => 0);
    this.shortfalls = from ? from.shortfalls.slice() : layout.bets.map(() => 0);
    this.totalWagered = from?.totalWagered ?? 0;
  }

  staked(spot: number, _from: number, _to: number, fee: number, _state: State): void {
    this.net[this.layout.spots[spot].bet] -= fee;
  }

  fellShort(spot: number, _wanted: number, why: Shortfall): void {
    this.shortfalls[this.layout.spots[spot].bet] |= 1 << SHORTFALLS.indexOf(why);
  }

  decided(spot: number, _decision: Decision, stake: number, net: number): void {
    const { bet } = this.layout.spots[spot];
    this.net[bet] += net;
    this.wagered[bet] += stake;
    this.totalWagered += stake;
  }
}

// The simulation and the exact solver share these definitions.

export const NET_QUANTILES = [0.01, 0.05, 0.25, 0.5, 0.75, 0.95, 0.99];
export const LENGTH_QUANTILES = [0.1, 0.5, 0.9];

/** Whether a session ends with a tenth of its bankroll or less. */
export function isBust(net: number, bankroll: number): boolean {
  return bankroll < Infinity && 10 * (bankroll + net) <= bankroll;
}
