// Where sessions departed from the strategy, and which intervals are not to be trusted yet.
import { money, percent } from "../../base/numbers.ts";
import { listedBriefly } from "../../base/words.ts";
import type { Doubt } from "../../contract/estimator.ts";
import { type Figures, find } from "../../contract/figures.ts";
import { commonShortfalls, isCommon } from "../../findings/craps/shortfalls.ts";
import type { Plan } from "../../games/craps/session/plan.ts";
import type { Shortfall } from "../../games/craps/session/state.ts";
import { say } from "../figures.ts";

function whyShort(why: Shortfall, bet: string, { table }: Plan): string {
  if (why === "below the minimum") return `not made, being below the table's minimum of ${money(table.min)}`;
  if (why === "not covered") return "not made or not raised, because the rail cannot cover it";
  if (why === "all in") return "cut to what is left on the rail";
  return `cut to the table's limit${bet.startsWith("odds") ? " on odds" : ` of ${money(table.max)}`}`;
}

export function onShortfalls(plan: Plan, figures: Figures): string[] {
  const sentences = commonShortfalls(plan, figures).map(({ why, bet, share, others }) => {
    const also = others.length > 0 ? ` That happens to ${listedBriefly(others)} too.` : "";
    return `In ${say(share, "percent")} of sessions, ${bet} is ${whyShort(why, bet, plan)}.${also}`;
  });
  const any = find(figures, "short_rate");
  if (sentences.length > 0 || !isCommon(any)) return sentences;
  return [`Some bet is cut or not made in ${say(any, "percent")} of sessions.`];
}

function causeOf({ cause }: Doubt): string {
  if (cause === "never won") return "has not won once";
  if (cause === "one result") return "has had only one result";
  return `gets ${percent(cause.shareOfOneGame, 0)} of its variance from one session`;
}

export function onDoubts(doubts: readonly Doubt[]): string[] {
  const remedy = "not to be trusted yet; play more sessions";
  const whole = doubts.find(({ subject }) => subject === null);
  const ofBets = doubts.filter((doubt) => doubt !== whole);
  const bets = ofBets.map(({ subject }) => subject ?? "");
  const which =
    bets.length === 1
      ? "its interval in house_edge_by_bet is"
      : `the intervals of ${listedBriefly(bets)} in house_edge_by_bet are`;
  return [
    ...(whole ? [`the strategy ${causeOf(whole)}, so the intervals of net and house_edge are ${remedy}`] : []),
    ...(bets.length > 0 ? [`${bets[0]} ${causeOf(ofBets[0])}, so ${which} ${remedy}`] : []),
  ];
}
