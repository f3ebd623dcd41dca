// The short form of a session's replay: one line a roll, with what was won or lost, what changed and why, and the net.

import { groupBy } from "../../../../lib/base/lists.ts";
import { money, signedMoney } from "../../../../lib/base/numbers.ts";
import { describeLine } from "../../report/table-talk.ts";
import { OFF } from "../../rules/pass-line.ts";
import type { Layout } from "../../session/layout.ts";
import { followsPolicy, HIDDEN, linesOf } from "../../strategy/plan.ts";
import type { JournalEntry } from "../journal.ts";
import type { SessionState, SettledRoll } from "../session.ts";
import { describeEntry } from "./dealer.ts";

/** The rules, under the numbers by which the lines name them. */
export function numberedRules({ plan }: Layout): string[] {
  return (followsPolicy(plan.strategy) ? [] : linesOf(plan.strategy)).map((rules, index) => {
    const [{ phase }] = rules;
    return `Rule ${index + 1}${phase ? `, in phase ${phase}` : ""}: ${describeLine(rules, plan)}`;
  });
}

function describeResult(entry: JournalEntry): string {
  if (entry.event !== "decided" || entry.result === "pushed") return describeEntry(entry);
  return `${entry.bet} ${signedMoney(entry.net)}`;
}

/** A bet that has won and goes up again for the same stake is no change, and one that goes up for another is a move. */
function changesIn(bets: readonly JournalEntry[], payouts: readonly JournalEntry[]): string[] {
  const changes = bets.flatMap((entry) => {
    const kept = payouts.find((own) => own.bet === entry.bet && own.event === "decided" && own.result !== "lost");
    const change =
      entry.event === "bet" && entry.from === 0 && kept?.event === "decided" ? { ...entry, from: kept.stake } : entry;
    if (change.event === "bet" && change.from === change.to && change.fee === 0) return [];
    return [{ words: describeEntry(change), rule: "rule" in entry ? entry.rule : undefined }];
  });
  return [...groupBy(changes, ({ rule }) => rule)].map(
    ([rule, own]) => (rule === undefined ? "" : `rule ${rule}: `) + own.map(({ words }) => words).join(", "),
  );
}

/** The bets that have won, and have not been put up again. */
function winnersLeftOff({ spots }: Layout, bets: readonly JournalEntry[], payouts: readonly JournalEntry[]): string[] {
  return payouts.flatMap((entry) => {
    const spot = spots.find(({ name }) => name === entry.bet);
    const staysUp = entry.event === "decided" && entry.result === "won" && !spot?.contract && !spot?.backs;
    return staysUp && !bets.some(({ bet }) => bet === entry.bet)
      ? [`${entry.bet} ${money(entry.stake)} taken down`]
      : [];
  });
}

function describePhase({ plan, phaseBeginsVariable }: Layout, { table, ending }: SessionState): string[] {
  const phase = table.vars[plan.strategy.vars.findIndex(({ name }) => name === HIDDEN.phase)];
  return table.vars[phaseBeginsVariable] && !ending ? [`phase ${phase} begins`] : [];
}

function describeDice({ roll: { dice, total }, call, pointBefore }: SettledRoll): string {
  const meaning = call === "point" ? "point" : pointBefore === OFF ? "" : { win: "made", loss: "out", again: "" }[call];
  return `${dice ? dice.join("-") : "   "} ${String(total).padStart(2)} ${meaning.padEnd(5)}`;
}

export const SHORT_HEADER = " Roll  Dice              Net  Won or lost | Then";

/** The line for the latest roll, with the bets that followed it; or for the opening bets. */
export function describeShortly(layout: Layout, state: SessionState): string {
  const { latest, rolls, table, ahead, close } = state;
  const [bets, payouts] = [(ahead ?? close)?.bets ?? [], latest?.payouts ?? []];
  const isCutOff = close && !state.ending;
  const changes = isCutOff
    ? []
    : [...describePhase(layout, state), ...changesIn(bets, payouts), ...winnersLeftOff(layout, bets, payouts)];
  const start = `${String(latest ? rolls : "").padStart(5)}  ${latest ? describeDice(latest) : "start".padEnd(12)}`;
  const results = payouts.map(describeResult).join(", ");
  const story = [results, ...(changes.length > 0 ? [`| ${changes.join("; ")}`] : [])].filter(Boolean).join(" ");
  return `${start} ${signedMoney(table.net).padStart(8)}  ${story}`.trimEnd();
}
