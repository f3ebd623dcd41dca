// What the stickman and the dealer say: each roll, what became of each bet, and how play ended.

import type { DiceSource } from "../../../../engine/play/dice-source.ts";
import { counted, grouped, money, signedMoney } from "../../../../lib/base/numbers.ts";
import { capitalised } from "../../../../lib/base/words.ts";
import { describePlan } from "../../report/plan.ts";
import { describeDice } from "../../report/weighted-dice.ts";
import { type Call, OFF } from "../../rules/pass-line.ts";
import type { Ending } from "../../session/session.ts";
import type { Shortfall } from "../../session/state.ts";
import type { Plan } from "../../strategy/plan.ts";
import { type DecisionsState, expectedScore, type Score } from "../decisions.ts";
import type { JournalEntry } from "../journal.ts";
import type { CalledRoll, RolledDice } from "../rolls.ts";
import type { BetUp, SessionState } from "../session.ts";
import type { ReplayFrame } from "../watched.ts";

const VERDICTS: Record<Call, string> = {
  win: "You win!",
  loss: "You lose.",
  point: "Roll again.",
  again: "Roll again.",
};

export function describeRoll({ dice, total }: RolledDice): string {
  return dice ? `${dice[0]} + ${dice[1]} = ${total}` : `a total of ${total}`;
}

/** What a roll meant. */
function describeCall({ roll: { total }, call, pointBefore: point }: CalledRoll): string {
  if (call === "point") return `The point is set to ${total}.`;
  if (call === "again") return `The point is still ${point}.`;
  if (call === "win") return point === OFF ? `${total} is a natural.` : `The point ${point} is made.`;
  return point === OFF ? `${total} is craps.` : "Seven out.";
}

/** What the shooter of plain Craps is told. */
export function describeVerdict({ latest, crapless }: Pick<DecisionsState, "latest" | "crapless">): string {
  if (latest) return `${describeCall(latest)} ${VERDICTS[latest.call]}`;
  return `Come-out roll: ${crapless ? "7 wins; any other number is the point" : "7 or 11 wins; 2, 3 or 12 loses"}.`;
}

/** The score, and the score expected from the exact house edge. */
export function describeScoreSoFar(state: Score): string[] {
  const { wins, losses } = state;
  const decisions = wins + losses;
  const { score, spread } = expectedScore(state);
  return [
    `Score: ${grouped(wins - losses)} after ${counted(decisions, "decision")} (${grouped(wins)} won, ${grouped(losses)} lost).`,
    ...(decisions > 0
      ? [`Expected: ${grouped(score, 2)}, give or take ${grouped(spread, 1)} (one standard deviation).`]
      : []),
  ];
}

/** The final score, with a note on any undecided point. */
export function describeScore(state: DecisionsState): string[] {
  const { point } = state;
  return [
    ...describeScoreSoFar(state),
    ...(point === OFF ? [] : [`The point ${point} was left undecided, and does not count.`]),
  ];
}

/** The result of a single decision: "a win after 3 rolls". */
export function describeDecision({ wins, losses, rolls }: DecisionsState): string {
  return `${wins > 0 ? "a win" : losses > 0 ? "a loss" : "undecided"} after ${counted(rolls, "roll")}`;
}

/** The text for one roll of a replay. `ending` is empty until betting or play stops. `setting` describes the game. */
export function describeFrame(
  plan: Plan,
  source: DiceSource,
  frame: ReplayFrame,
): { call: string; ending: string[]; setting: string[] } {
  if ("session" in frame) {
    const { latest, over, ending } = frame.session;
    const runOut = ending ? [describeRunOut(ending)] : [];
    return {
      call: describeSessionCall(latest),
      ending: over ? describeSession(frame.session) : runOut,
      setting: describePlan(plan),
    };
  }
  const { decisions } = frame;
  const ending = "file" in source ? describeScore(decisions) : [`${capitalised(describeDecision(decisions))}.`];
  return {
    call: describeVerdict(decisions),
    ending: decisions.over ? ending : [],
    setting: ["The pass line alone, with no money: a win scores 1, and a loss −1.", ...describeDice(plan.shooter)],
  };
}

// Sessions: what becomes of each bet, and how the session ends.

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
  trailing: "the trailing stop was reached",
  when: "the stop condition held",
  shooters: "the last shooter sevened out",
  decisions: "the count of decisions was reached",
  rolls: "the count of rolls was reached",
};

const DICE_RAN_OUT = "The recorded dice ran out.";

export function describeSessionCall(latest: CalledRoll | undefined): string {
  return latest ? describeCall(latest) : "A new shooter is coming out.";
}

function describeStake(bet: string, from: number, to: number): string {
  if (from === 0) return `${bet} ${money(to)}`;
  return to === 0 ? `${bet} ${money(from)} taken down` : `${bet} from ${money(from)} to ${money(to)}`;
}

export function describeEntry(entry: JournalEntry): string {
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

/** `stress` lets a view highlight the net. */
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
