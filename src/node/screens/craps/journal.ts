// Books that also note each thing that happens to a bet, for a screen to tell.
import { money, signedMoney } from "../../../core/base/numbers.ts";
import { Books } from "../../../core/games/craps/session/books.ts";
import type { Decision, Shortfall } from "../../../core/games/craps/session/state.ts";
import { bad, good, notice } from "../../terminal/style.ts";

/** Money is in cents. */
export type Entry = { bet: string } & (
  | { event: "bet"; from: number; to: number; fee: number }
  | { event: "short"; wanted: number; why: Shortfall }
  | { event: "decided"; result: Decision; stake: number; net: number }
  | { event: "moved"; stake: number; onto: string }
  | { event: "returned"; stake: number }
);

export class Journal extends Books {
  #entries: Entry[] = [];

  /** The entries since the last call. */
  take(): Entry[] {
    const entries = this.#entries;
    this.#entries = [];
    return entries;
  }

  override staked(spot: number, from: number, to: number, fee: number): void {
    super.staked(spot, from, to, fee);
    this.#entries.push({ event: "bet", bet: this.#name(spot), from, to, fee });
  }

  override fellShort(spot: number, wanted: number, why: Shortfall): void {
    super.fellShort(spot, wanted, why);
    this.#entries.push({ event: "short", bet: this.#name(spot), wanted, why });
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

  #name(spot: number): string {
    return this.layout.spots[spot].name;
  }
}

const SHORTFALL_WORDS: Record<Shortfall, string> = {
  "above the limit": "is cut to the table's limit",
  "below the minimum": "is not made: it is below the table's minimum",
  "not covered": "is not made: the rail cannot cover it",
  "all in": "is cut to what is left on the rail",
};

function describeStake(bet: string, from: number, to: number): string {
  if (from === 0) return `${bet} ${money(to)}`;
  return to === 0 ? `${bet} ${money(from)} taken down` : `${bet} from ${money(from)} to ${money(to)}`;
}

export function describeEntry(entry: Entry): string {
  const { bet } = entry;
  if (entry.event === "bet") {
    const { from, to, fee } = entry;
    const commission = fee === 0 ? "" : ` (${money(Math.abs(fee))} commission${fee < 0 ? " back" : ""})`;
    return describeStake(bet, from, to) + commission;
  }
  if (entry.event === "short") {
    const wanted = Number.isFinite(entry.wanted) ? ` ${money(entry.wanted)}` : "";
    return notice(`${bet}${wanted} ${SHORTFALL_WORDS[entry.why]}`);
  }
  const staked = `${bet} ${money(entry.stake)}`;
  if (entry.event === "moved") return `${staked} moves to ${entry.onto}`;
  if (entry.event === "returned") return `${staked} was off, and comes back`;
  if (entry.result === "pushed") return `${staked} pushes`;
  return entry.result === "won" ? good(`${staked} wins ${signedMoney(entry.net)}`) : bad(`${staked} loses`);
}

/** As `--json` prints it, in dollars. */
export function eventOf(entry: Entry): object {
  return Object.fromEntries(
    Object.entries(entry).map(([key, value]) => [key, typeof value === "number" ? value / 100 : value]),
  );
}
