// Warnings in a report on sessions: where play departed from the strategy, and which intervals are unreliable.

import type { Doubt } from "../../../engine/contract/estimator.ts";
import { find, type Known } from "../../../engine/contract/figures.ts";
import { headlineOf, type ResultRow, type VariantResult } from "../../../engine/result/result.ts";
import { byHost } from "../../../lib/base/host.ts";
import { counted, dollars, money, percent } from "../../../lib/base/numbers.ts";
import { listed, listedBriefly, shorten } from "../../../lib/base/words.ts";
import { say } from "../../../report/words/figures.ts";
import { familyOf, isOdds } from "../rules/bet-names.ts";
import { DOLLAR } from "../rules/options.ts";
import { properFrom } from "../rules/proper.ts";
import { type Shortfall, SHORTFALLS } from "../session/state.ts";
import { shortfallSubject } from "../simulation/estimator.ts";
import type { Rounding } from "../simulation/rounding.ts";
import { betsOf, linesOf, type Plan } from "../strategy/plan.ts";
import { describeLine, isTurnedOff } from "./table-talk.ts";

/** A shortfall is reported if it occurs in at least this share of sessions. */
const COMMON_SHARE = 0.01;

/** A reason why bets are cut or not made, with the bet that it affects most often, and the others that it affects. */
export interface CommonShortfall {
  why: Shortfall;
  bet: string;
  share: Known;
  others: string[];
}

function isCommon(share: Known | undefined): share is Known {
  return (share?.estimate ?? 0) >= COMMON_SHARE;
}

/** Whether a shortfall only repeats the ruin rate, when ruin is the headline or play lasts until the goal or ruin. */
function repeatsRuin({ stop }: Plan, variant: VariantResult<"craps-sessions">, share: Known): boolean {
  const aboutRuin = headlineOf(variant)?.metric === "ruin_rate";
  const toTheEnd = Math.min(stop.shooters, stop.decisions, stop.rolls, stop.loss) === Infinity;
  return (aboutRuin || toTheEnd) && share.estimate === find(variant, "ruin_rate")?.estimate;
}

function commonShortfalls(plan: Plan, variant: VariantResult<"craps-sessions">): CommonShortfall[] {
  return SHORTFALLS.flatMap((why) => {
    const [worst, ...others] = betsOf(plan.strategy)
      .flatMap((bet) => {
        const share = find(variant, "short_rate_by_bet", shortfallSubject(bet, why));
        return isCommon(share) && !repeatsRuin(plan, variant, share) ? [{ bet, share }] : [];
      })
      .sort((a, b) => (b.share.estimate ?? 0) - (a.share.estimate ?? 0));
    return worst ? [{ why, ...worst, others: others.map(({ bet }) => bet) }] : [];
  });
}

function whyShort(why: Shortfall, bet: string, { table }: Plan): string {
  if (why === "below the minimum") return `not made, being below the table's minimum of ${money(table.min)}`;
  if (why === "not covered") return "not made or not raised, because the rail cannot cover it";
  if (why === "all in") return "cut to what is left on the rail";
  return `cut to the table's limit${isOdds(bet) ? " on odds" : ` of ${money(table.max)}`}`;
}

function onShortfalls(plan: Plan, variant: VariantResult<"craps-sessions">): string[] {
  const sentences = commonShortfalls(plan, variant).map(({ why, bet, share, others }) => {
    const also = others.length > 0 ? ` That happens to ${listedBriefly(others)} too.` : "";
    return `In ${say(share, "percent")} of sessions, ${bet} is ${whyShort(why, bet, plan)}.${also}`;
  });
  const any = find(variant, "short_rate");
  if (sentences.length > 0 || !isCommon(any) || repeatsRuin(plan, variant, any)) return sentences;
  return [`Some bet is cut or not made in ${say(any, "percent")} of sessions.`];
}

/** Rounding is explained for this many bets. Any others are only named. */
const MOST_ROUNDINGS = 3;

function onRounding({ bet, stakes, loss }: Rounding, { table }: Plan): string {
  const given = stakes ? `${bet} ${money(stakes.given)}${stakes.number ? ` on the ${stakes.number}` : ""}` : bet;
  const step = isOdds(bet) ? "" : `, such as multiples of ${money(properFrom(DOLLAR, bet, { ...table, min: 0 }))},`;
  const proper = stakes ? `The proper stake, ${money(stakes.proper)},` : `Proper stakes${step}`;
  if (!loss) return `The table rounds against ${given}. ${proper} is paid in full.`;
  const saving = loss.saving >= 0.005 ? `, and would save ${dollars(loss.saving, 2)} a session` : "";
  return (
    `The table rounds against ${given}, which makes ${stakes?.number ? `the edge of ${bet}, over all points,` : "its edge"} ${percent(loss.edge)}. ` +
    `${proper} ${stakes ? "has" : "have"} ${percent(loss.properEdge)}${saving}${stakes || ["buy", "lay"].includes(familyOf(bet)) ? "" : '; add "proper: true" to its rule'}.`
  );
}

function onRoundings(plan: Plan, variant: VariantResult<"craps-sessions">): string[] {
  const all = variant.details?.roundings ?? [];
  const others = all.slice(MOST_ROUNDINGS).map(({ bet }) => bet);
  const also = others.length > 0 ? [`It rounds against ${listedBriefly(others)} too.`] : [];
  return [...all.slice(0, MOST_ROUNDINGS).map((own) => onRounding(own, plan)), ...also];
}

function onRareStreaks({ table }: Plan, variant: VariantResult<"craps-sessions">): string[] {
  const share = find(variant, "net")?.rareShare;
  if (!share) return [];
  const remedy = `${table.max < Infinity ? "More sessions, or a lower maximum bet," : `A maximum bet${byHost(" (table.max)", "")}, as every casino has,`} would narrow them.`;
  const much = share > 0.9 ? "nearly all" : `up to ${percent(Math.max(0.01, share), 0)}`;
  return [
    `The stakes grow so fast that streaks too rare for these sessions carry ${much} of a bet's wagers. The intervals of the simulated means allow for that${variant.model.job.measures ? ", but not those of your own measures" : ""}. ${remedy}`,
  ];
}

const MOST_IDLE_RULES = 5;

function onIdleRules(plan: Plan, { details, games }: VariantResult<"craps-sessions">): string[] {
  const { lines = [], sessions = 0 } = details?.idle ?? {};
  const all = linesOf(plan.strategy);
  const idle = lines.filter((line) => !all[line - 1].every((rule) => isTurnedOff(rule, plan)));
  const named = idle.map((line) => {
    const [{ phase }] = all[line - 1];
    return `"${shorten(describeLine(all[line - 1], plan), 200)}"${phase ? ` of phase ${phase}` : ""}`;
  });
  if (named.length === 0) return [];
  const tried =
    games === null
      ? ` in ${counted(sessions, "trial session")}`
      : sessions < games
        ? ` in the first ${counted(sessions, "session")}`
        : "";
  return [
    `The rule${named.length > 1 ? "s" : ""} ${listedBriefly(named, MOST_IDLE_RULES)} never came into play${tried}.`,
  ];
}

export function onDepartures(plan: Plan, variant: VariantResult<"craps-sessions">): string[] {
  return [
    ...onIdleRules(plan, variant),
    ...onRoundings(plan, variant),
    ...onShortfalls(plan, variant),
    ...onRareStreaks(plan, variant),
  ];
}

function causeOf(doubt: Doubt): string {
  if (doubt === "never won") return "has not won once";
  if (doubt === "one result") return "has had only one result";
  return `gets ${percent(doubt.shareOfOneGame, 0)} of its variance from one session`;
}

export function onDoubts(rows: readonly ResultRow[]): string[] {
  const remedy = "not to be trusted yet; play more sessions";
  // An interval that allows for rare streaks needs no warning.
  const unwidened = rows.map((row) => (row.rareShare ? { ...row, doubt: undefined } : row));
  const [net, theo] = ["net", "expected_net"].map((metric) => find({ rows: unwidened }, metric)?.doubt);
  const byBet = unwidened.filter(({ metric }) => metric === "house_edge_by_bet");
  const doubted =
    byBet.length > 1 ? byBet.flatMap(({ subject, doubt }) => (doubt ? [{ bet: subject ?? "", doubt }] : [])) : [];
  const bets = doubted.map(({ bet }) => bet);
  const which =
    bets.length === 1 ? "the interval of its edge is" : `the intervals of the edges of ${listedBriefly(bets)} are`;
  const whole = net ?? theo;
  const figures = [...(net ? ["the net", "the house edge"] : []), ...(theo ? ["the expected net"] : [])];
  const those = figures.length > 1 ? `intervals of ${listed(figures)} are` : `interval of ${figures[0]} is`;
  return [
    ...(whole ? [`the strategy ${causeOf(whole)}, so the ${those} ${remedy}`] : []),
    ...(bets.length > 0 ? [`${bets[0]} ${causeOf(doubted[0].doubt)}, so ${which} ${remedy}`] : []),
  ];
}
