// A session in words: what becomes of each bet, and how it all ends.
import { counted, money, signedMoney } from "../../../../lib/base/numbers.ts";
import type { Ending } from "../../session/session.ts";
import type { Shortfall } from "../../session/state.ts";
import type { Entry } from "../journal.ts";
import type { CalledRoll } from "../rolls.ts";
import type { BetUp, SessionState } from "../session.ts";
import { describeCall } from "./roll.ts";

const SHORTFALLS: Record<Shortfall, string> = {
  "above the limit": "is cut to the table's limit",
  "below the minimum": "is not made: it is below the table's minimum",
  "not covered": "is not made: the rail cannot cover it",
  "all in": "is cut to what is left on the rail",
};

const ENDINGS: Record<Ending, string> = {
  win: "the goal was reached",
  ruin: "the rail could not cover a bet",
  loss: "the loss limit was reached",
  shooters: "the last shooter sevened out",
  decisions: "the count of decisions was reached",
  rolls: "the count of rolls was reached",
};

export const DICE_RAN_OUT = "The recorded dice ran out.";

export function describeSessionCall(latest: CalledRoll | undefined): string {
  return latest ? describeCall(latest) : "A new shooter is coming out.";
}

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
    return `${bet}${wanted} ${SHORTFALLS[entry.why]}`;
  }
  const staked = `${bet} ${money(entry.stake)}`;
  if (entry.event === "moved") return `${staked} moves to ${entry.onto}`;
  if (entry.event === "returned") return `${staked} was off, and comes back`;
  if (entry.result === "pushed") return `${staked} pushes`;
  return entry.result === "won" ? `${staked} wins ${signedMoney(entry.net)}` : `${staked} loses`;
}

export function describeBetUp({ bet, stake, off }: BetUp): string {
  return `${bet} ${money(stake)}${off ? " (off)" : ""}`;
}

export function describeRunOut(ending: Ending): string {
  return `No new bets: ${ENDINGS[ending]}. Those still up play on.`;
}

/** `stress` lets a view mark the net. */
export function describeSession(
  state: Pick<SessionState, "table" | "rolls" | "wagered" | "ending" | "close">,
  stress = (net: string): string => net,
): string[] {
  const { table, rolls, wagered, ending, close } = state;
  const unfinished = close ? DICE_RAN_OUT : "The session was left unfinished.";
  return [
    ending ? `Betting stopped: ${ENDINGS[ending]}.` : unfinished,
    `Net ${stress(signedMoney(table.net))} after ${counted(rolls, "roll")}, with ${money(wagered)} wagered.`,
    ...(table.onTable > 0 ? [`The ${money(table.onTable)} still on the table counts at cost.`] : []),
    ...(close?.unused ? [`That leaves ${counted(close.unused, "recorded roll")} unused.`] : []),
  ];
}
