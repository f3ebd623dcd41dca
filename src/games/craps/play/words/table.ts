// What a person at the table is told: what a bet pays and costs, and why one is refused.

import { sum, unique } from "../../../../lib/base/lists.ts";
import { gcd, money, percent } from "../../../../lib/base/numbers.ts";
import { capitalised, listed } from "../../../../lib/base/words.ts";
import type { Opening, Ratio } from "../../rules/options.ts";
import type { Spot } from "../../rules/spot.ts";
import type { Layout } from "../../session/layout.ts";
import type { Plan } from "../../strategy/plan.ts";
import type { JournalEntry } from "../journal.ts";
import type { RolledDice } from "../rolls.ts";
import type { Refusal } from "../table/manual-betting.ts";
import type { Price } from "../table/prices.ts";
import { isBroke, type PlayState } from "../table/state.ts";
import {
  describeEntry,
  describeRoll,
  describeRunOut,
  describeSession,
  describeSessionCall,
  describeVerdict,
} from "./dealer.ts";

const OPENINGS: Record<Opening, string> = {
  always: "can always be made",
  "come-out": "can be made only on the come-out, while the puck is off",
  "point on": "can be made only while a point is on",
  "new shooter": "can be made only before a shooter's first roll",
  "after a 7": "can be made only at the start, or just after a 7",
  "behind its bet": "can be made only behind its bet, once that has a point",
  never: "cannot be made there: the dice move such a bet to its number",
};

const CONTRACTS = {
  up: "is a contract: it can be raised, but not lowered",
  down: "has a point, so it can be lowered, but not raised",
};

function whyRefused(refusal: Refusal): string {
  switch (refusal.why) {
    case "closed":
      return OPENINGS[refusal.opens];
    case "contract":
      return refusal.mayGo ? CONTRACTS[refusal.mayGo] : "is a contract: it stays as it is until it is decided";
    case "above the limit":
      return `${money(refusal.wanted)} is above the table's limit, which for this bet is ${money(refusal.most)}`;
    case "below the minimum":
      return `${money(refusal.wanted)} is below the table's minimum of ${money(refusal.least)}`;
    case "not whole chips":
      return `${money(refusal.wanted)} cannot be bet: the table takes multiples of ${money(refusal.step)}`;
    case "not covered":
      return `needs ${money(refusal.needed)}, and the rail has ${money(refusal.rail)}`;
    case "no faces":
      return "cannot be settled: the recorded dice hold only totals";
    case "nothing there":
      return "has no chips to take off";
  }
}

export function describeRefusal(refusal: Refusal): string {
  return `${capitalised(refusal.bet)} ${whyRefused(refusal)}.`;
}

export const BAD_AMOUNT = "An amount is dollars and cents, such as 12 or 7.50.";

/** In lowest terms: "7:6". */
export function describeRatio([top, bottom]: Ratio, to = ":"): string {
  return `${top / gcd(top, bottom)}${to}${bottom / gcd(top, bottom)}`;
}

function describeCommission({ commission }: Spot): string {
  if (!commission) return "";
  return commission.when === "up-front" ? ", with a commission up front" : ", less a commission";
}

export function describePrice(spot: Spot, price: Price | undefined): string {
  if (!price) return spot.backs ? "Pays the true odds of the point." : "";
  const { pays, edge, staked } = price;
  const ratios = unique(pays.map((ratio) => describeRatio(ratio, " to ")));
  const paid =
    pays.length > 0 ? `Pays ${listed(ratios, "or")}${describeCommission(spot)}` : "Cannot win with these dice";
  const wins = staked?.wins.length
    ? `: ${money(staked.stake)} wins ${listed(unique(staked.wins.map(money)), "or")}`
    : "";
  const isRounded = staked && Math.abs(staked.edge - edge) >= 0.00005;
  const cost = isRounded
    ? `${percent(staked.edge)} at this stake, as the table rounds; ${percent(edge)} without rounding`
    : percent(edge);
  // A contract bet's edge changes once it has a point, so the text says which edge is meant.
  return `${paid}${wins}. House edge ${cost}${spot.contract && staked ? ", counted from when it is made" : ""}.`;
}

/** The call for the latest roll. "You win!" or "You lose." is left out unless the person's own bets fared likewise. */
export function describeTableCall({ latest }: PlayState, crapless: boolean): string {
  const decided = latest?.payouts.flatMap((entry) => (entry.event === "decided" ? [entry] : [])) ?? [];
  const net = sum(decided.map((entry) => entry.net));
  const disagrees = latest?.call === "win" ? net <= 0 : latest?.call === "loss" && net >= 0;
  return disagrees ? describeSessionCall(latest) : describeVerdict({ latest, crapless });
}

function describeBroke({ table }: Plan): string {
  return table.min > 0 ? `The rail cannot cover the table's minimum of ${money(table.min)}.` : "The rail is empty.";
}

/** The closing lines, if the dice have run out, the system has stopped betting or the player is broke; else none. */
export function describeClosing(layout: Layout, state: PlayState): string[] {
  const { table, clock, systemOn, over } = state;
  if (over) return describeSession({ ...state, ending: undefined, close: { bets: [], unused: 0 } });
  if (clock.ending)
    return systemOn ? [describeRunOut(clock.ending)] : describeSession({ ...state, ending: clock.ending });
  return isBroke(layout, table) ? [describeBroke(layout.plan)] : [];
}

export function describeEntries(entries: readonly JournalEntry[]): string[] {
  return entries.map((entry) => `${capitalised(describeEntry(entry))}.`);
}

/** A roll, its call and its payouts, for a screen reader. */
export function describeAloud(roll: RolledDice | undefined, call: string, entries: readonly JournalEntry[]): string {
  return [...(roll ? [`Rolled ${describeRoll(roll)}.`] : []), call, ...describeEntries(entries)].join(" ");
}
