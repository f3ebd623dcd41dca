import type { Layout } from "./layout.ts";
import type { Decision, Ledger, Shortfall } from "./state.ts";

/** Adds up what each bet has won and wagered. */
export class Books implements Ledger {
  readonly net: number[];
  readonly wagered: number[];
  totalWagered = 0;
  short = false;
  protected readonly layout: Layout;

  constructor(layout: Layout, from?: Books) {
    this.layout = layout;
    this.net = from ? from.net.slice() : layout.bets.map(() => 0);
    this.wagered = from ? from.wagered.slice() : layout.bets.map(() => 0);
    this.totalWagered = from?.totalWagered ?? 0;
    this.short = from?.short ?? false;
  }

  staked(spot: number, _from: number, _to: number, fee: number): void {
    this.net[this.layout.places[spot].bet] -= fee;
  }

  fellShort(_spot: number, _wanted: number, _why: Shortfall): void {
    this.short = true;
  }

  decided(spot: number, _decision: Decision, stake: number, net: number): void {
    const { bet } = this.layout.places[spot];
    this.net[bet] += net;
    this.wagered[bet] += stake;
    this.totalWagered += stake;
  }
}
