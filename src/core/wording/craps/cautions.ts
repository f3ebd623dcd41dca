// Where sessions departed from the strategy, and which intervals are not to be trusted yet.

import { money, percent } from "../../base/numbers.ts";
import { listed, listedBriefly } from "../../base/words.ts";
import type { Doubt } from "../../contract/estimator.ts";
import { find } from "../../contract/figures.ts";
import { commonShortfalls, isCommon, isTheEnd } from "../../findings/craps/shortfalls.ts";
import type { Plan } from "../../games/craps/session/plan.ts";
import type { Shortfall } from "../../games/craps/session/state.ts";
import type { ResultRow, VariantResult } from "../../result/result.ts";
import { say } from "../figures.ts";

function whyShort(why: Shortfall, bet: string, { table }: Plan): string {
  if (why === "below the minimum") return `not made, being below the table's minimum of ${money(table.min)}`;
  if (why === "not covered") return "not made or not raised, because the rail cannot cover it";
  if (why === "all in") return "cut to what is left on the rail";
  return `cut to the table's limit${bet.startsWith("odds") ? " on odds" : ` of ${money(table.max)}`}`;
}

export function onShortfalls(plan: Plan, variant: VariantResult): string[] {
  const sentences = commonShortfalls(plan, variant).map(({ why, bet, share, others }) => {
    const also = others.length > 0 ? ` That happens to ${listedBriefly(others)} too.` : "";
    return `In ${say(share, "percent")} of sessions, ${bet} is ${whyShort(why, bet, plan)}.${also}`;
  });
  const any = find(variant, "short_rate");
  if (sentences.length > 0 || !isCommon(any) || isTheEnd(plan, variant, any)) return sentences;
  return [`Some bet is cut or not made in ${say(any, "percent")} of sessions.`];
}

function causeOf(doubt: Doubt): string {
  if (doubt === "never won") return "has not won once";
  if (doubt === "one result") return "has had only one result";
  return `gets ${percent(doubt.shareOfOneGame, 0)} of its variance from one session`;
}

export function onDoubts(rows: readonly ResultRow[]): string[] {
  const remedy = "not to be trusted yet; play more sessions";
  const [net, theo] = ["net", "expected_net"].map((metric) => find({ rows }, metric)?.doubt);
  const byBet = rows.filter(({ metric }) => metric === "house_edge_by_bet");
  const doubted =
    byBet.length > 1 ? byBet.flatMap(({ subject, doubt }) => (doubt ? [{ bet: subject ?? "", doubt }] : [])) : [];
  const bets = doubted.map(({ bet }) => bet);
  const which =
    bets.length === 1
      ? "its interval in house_edge_by_bet is"
      : `the intervals of ${listedBriefly(bets)} in house_edge_by_bet are`;
  const whole = net ?? theo;
  const metrics = [...(net ? ["net", "house_edge"] : []), ...(theo ? ["expected_net"] : [])];
  const those = metrics.length > 1 ? `intervals of ${listed(metrics)} are` : `interval of ${metrics[0]} is`;
  return [
    ...(whole ? [`the strategy ${causeOf(whole)}, so the ${those} ${remedy}`] : []),
    ...(bets.length > 0 ? [`${bets[0]} ${causeOf(doubted[0].doubt)}, so ${which} ${remedy}`] : []),
  ];
}
