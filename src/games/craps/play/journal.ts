// A session's books, extended to record every event of every bet, for the screens to describe.

import { Books } from "../session/books.ts";
import type { Layout } from "../session/layout.ts";
import type { Decision, Shortfall, State } from "../session/state.ts";

/** Money is in cents. */
export type JournalEntry = {
  bet: string;
} /** `rule` is the number of the strategy's line that made the change, if one did. */ & (
  | { event: "bet"; from: number; to: number; fee: number; rule?: number }
  | { event: "short"; wanted: number; why: Shortfall; rule?: number }
  | { event: "decided"; result: Decision; stake: number; net: number }
  | { event: "moved"; stake: number; onto: string }
  | { event: "returned"; stake: number }
);

export class Journal extends Books {
  #entries: JournalEntry[] = [];
  /** By spot: the line that has held there since the last `take`. */
  readonly #ruling = new Map<number, number>();

  constructor(layout: Layout, wageredSoFar: number) {
    super(layout);
    this.totalWagered = wageredSoFar;
  }

  /** The entries since the last call. */
  take(): JournalEntry[] {
    const entries = this.#entries;
    this.#entries = [];
    this.#ruling.clear();
    return entries;
  }

  ruled(spot: number, line: number): void {
    this.#ruling.set(spot, line);
  }

  override staked(spot: number, from: number, to: number, fee: number, state: State): void {
    super.staked(spot, from, to, fee, state);
    this.#entries.push({ event: "bet", bet: this.#name(spot), from, to, fee, ...this.#ruleAt(spot) });
  }

  override fellShort(spot: number, wanted: number, why: Shortfall): void {
    super.fellShort(spot, wanted, why);
    this.#entries.push({ event: "short", bet: this.#name(spot), wanted, why, ...this.#ruleAt(spot) });
  }

  override decided(spot: number, result: Decision, stake: number, net: number): void {
    super.decided(spot, result, stake, net);
    this.#entries.push({ event: "decided", bet: this.#name(spot), result, stake, net });
  }

  moved(spot: number, stake: number, to?: number): void {
    const bet = this.#name(spot);
    this.#entries.push(
      to === undefined ? { event: "returned", bet, stake } : { event: "moved", bet, stake, onto: this.#name(to) },
    );
  }

  #ruleAt(spot: number): { rule?: number } {
    return this.#ruling.has(spot) ? { rule: this.#ruling.get(spot) } : {};
  }

  #name(spot: number): string {
    return this.layout.spots[spot].name;
  }
}

/** An entry as an event of a session, whose unit is dollars. */
export function inDollars(entry: JournalEntry): JournalEntry {
  const { bet } = entry;
  if (entry.event === "bet")
    return { event: "bet", bet, from: entry.from / 100, to: entry.to / 100, fee: entry.fee / 100 };
  if (entry.event === "short") return { event: "short", bet, wanted: entry.wanted / 100, why: entry.why };
  if (entry.event === "decided") return { ...entry, stake: entry.stake / 100, net: entry.net / 100 };
  return { ...entry, stake: entry.stake / 100 };
}
