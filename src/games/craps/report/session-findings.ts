// The findings on one system, in sentences: its cost, edge, goal, risk and the bankroll that it needs.

import { bestOf, type Figures, find, type Known, scaled } from "../../../engine/contract/figures.ts";
import { type ResultRow, sharpestRow } from "../../../engine/result/result.ts";
import { counted, dollars, grouped, money } from "../../../lib/base/numbers.ts";
import { say, withSimulated, withMargin } from "../../../report/words/figures.ts";
import type { Finding } from "../../../report/words/game-wording.ts";
import { LENGTH_QUANTILES } from "../session/books.ts";
import { METRICS } from "../simulation/metrics.ts";
import { isTimed, mayEndEarly, type Plan } from "../strategy/plan.ts";
import { isWithinNoise, verdictOn } from "./edge.ts";

const LARGE_RARE_SHARE = 0.1;
const NOTHING_WAGERED = "Nothing was wagered: the rules asked for no bet, or the bankroll covered none.";

/** The more precise of two estimates: the metric `plain`, and its counterpart by theo. */
export function sharpest(figures: Figures, plain: string): ResultRow | undefined {
  const theo = figures.rows.find(({ metric }) => METRICS[metric].sharpens === plain);
  return theo ? sharpestRow(figures, theo, METRICS) : find(figures, plain);
}

const ofSessions = (rate: Known): string => withSimulated(rate, "percent", " of sessions");

/** The cost of an hour's play, in dollars: negative for a gain, and NaN if the length of a session is not known. */
export function hourlyCost({ table }: Plan, figures: Figures): number {
  const [net, rolls] = [sharpest(figures, "net"), find(figures, "rolls")].map((row) => bestOf(row) ?? Number.NaN);
  return (-net * table.rollsPerHour) / rolls;
}

function onCost(plan: Plan, figures: Figures): Finding[] {
  const net = sharpest(figures, "net");
  if (!net) return [];
  const gains = (bestOf(net) ?? 0) > 0;
  const size = scaled(net, gains ? 1 : -1);
  // When rare streaks carry much of the wagers, the sample mean is far from its interval's middle, so give the range.
  if (net.exact === null && (net.rareShare ?? 0) > LARGE_RARE_SHARE && size.low !== null) {
    const range =
      size.high === null
        ? `at least ${dollars(size.low, 2)}`
        : `from ${dollars(size.low, 2)} to ${dollars(size.high, 2)}`;
    return [{ on: net.metric, text: `A session ${gains ? "wins" : "costs"} ${range} on average.` }];
  }
  const perHour = Math.abs(hourlyCost(plan, figures));
  const hourly = Number.isFinite(perHour) ? `, or ${dollars(perHour, 2)} an hour` : "";
  const verb = isWithinNoise(net) ? (gains ? "happened to win" : "happened to cost") : gains ? "wins" : "costs";
  return [{ on: net.metric, text: `A session ${verb} ${withSimulated(size, "dollars", " on average")}${hourly}.` }];
}

function onEdge(edge: Known, figures: Figures): Finding {
  const wagered = bestOf(find(figures, "wagered"));
  const of = wagered === null ? " of every dollar wagered" : ` of the ${dollars(wagered, 0)} wagered in a session`;
  const text = {
    unclear: `Too few sessions to tell the house edge from luck: the house kept ${withSimulated(edge, "percent", of)}.`,
    house: `The house keeps ${withSimulated(edge, "percent", of)}.`,
    player: `The player has the edge, and gains ${withSimulated(scaled(edge, -1), "percent", of)}.`,
  }[verdictOn(edge)];
  return { on: edge.metric, text };
}

/** Explains theo, and gives the mean net as the dice actually fell. */
export function onTheo(figures: Figures): string[] {
  const net = find(figures, "net");
  if (!net || net.estimate === null || sharpest(figures, "net")?.estimate === net.estimate) return [];
  const won = net.estimate > 0;
  return [
    "Cost and edge add up each wager's expected result, which leaves out the luck. " +
      `As the dice fell, a session ${won ? "won" : "lost"} ${withMargin(scaled(net, won ? 1 : -1), "dollars")} on average.`,
  ];
}

function onGoal({ stop }: Plan, figures: Figures): Finding[] {
  const [kept, reached] = ["goal_kept_rate", "goal_rate"].map((metric) => find(figures, metric));
  if (stop.win === Infinity || !reached) return [];
  const goal = `your goal of ${money(stop.win)} up`;
  if (!kept) return [{ on: "goal_rate", text: `You reach ${goal} in ${ofSessions(reached)}.` }];
  const slips = (bestOf(reached) ?? 0) - (bestOf(kept) ?? 0) >= 1e-4;
  const aside = ` You reach it in ${say(reached, "percent")}, but bets that cannot come down may then lose it again.`;
  return [{ on: "goal_kept_rate", text: `You leave with ${goal} in ${ofSessions(kept)}.${slips ? aside : ""}` }];
}

function onRisk({ bankroll, stop }: Plan, figures: Figures): Finding[] {
  const [bust, ruin] = ["bust_rate", "ruin_rate"].map((metric) => find(figures, metric));
  const lasts = bankroll < Infinity && ruin && [bust, ruin].every((rate) => bestOf(rate) === 0);
  // Do not call a bankroll ample if it may last only because a stop rule comes first, or bets were left out.
  const stopsFirst = Math.min(stop.loss, stop.trailing) < bankroll || stop.when !== undefined;
  const isUntested = stopsFirst || bestOf(find(figures, "short_rate")) !== 0;
  const sentences: Record<string, (share: string) => string> = {
    ahead_rate: (share) => `You leave ahead in ${share}.`,
    // A player who has lost the whole bankroll counts as ruined.
    ...(stop.loss < bankroll && {
      loss_limit_rate: (share) => `You stop at your loss limit of ${money(stop.loss)} in ${share}.`,
    }),
    ...(lasts &&
      !isUntested && {
        ruin_rate: (share) => `Your ${money(bankroll)} is ample: it runs out, or nearly, in ${share}.`,
      }),
    ...(bankroll < Infinity &&
      !lasts && {
        bust_rate: (share) => `You end with a tenth of your ${money(bankroll)} or less in ${share}.`,
        ruin_rate: (share) => `You stop because you cannot cover the next bet in ${share}.`,
      }),
  };
  return Object.entries(sentences).flatMap(([on, sentence]) => {
    const rate = find(figures, on);
    return rate ? [{ on, text: sentence(ofSessions(rate)) }] : [];
  });
}

/** The endings that the sentences on the goal and on risk leave out. */
function onEndings({ stop }: Plan, figures: Figures): Finding[] {
  const how = {
    trailing: stop.trailing < Infinity && `${money(stop.trailing)} or more below your peak`,
    when: stop.when !== undefined && `because ${stop.when}`,
  };
  return Object.entries(how).flatMap(([kind, words]) => {
    const rate = find(figures, "ending_rate", kind);
    return words && rate ? [{ on: `ending_rate ${kind}`, text: `You stop ${words} in ${ofSessions(rate)}.` }] : [];
  });
}

/** A session that nearly always lasts its whole time needs no word on its length. */
const NEARLY_ALL = 0.99;

export const timeInWords = (hours: number): string =>
  hours < 1 ? counted(Math.max(1, Math.round(60 * hours)), "minute") : `${grouped(hours, 1)} hours`;

function onLength(plan: Plan, figures: Figures): Finding[] {
  const lasts = find(figures, "ending_rate", "time");
  if (!lasts || !mayEndEarly(plan) || (bestOf(lasts) ?? 0) > NEARLY_ALL) return [];
  const whole = isTimed(plan.stop)
    ? [{ on: "ending_rate time", text: `You play the whole time in ${ofSessions(lasts)}.` }]
    : [];
  const [short, middle, long] = LENGTH_QUANTILES.map((q) => bestOf(find(figures, "rolls_quantile", String(q))));
  if (short === null || middle === null || long === null) return whole;
  const time = (rolls: number): string => timeInWords(rolls / plan.table.rollsPerHour);
  const text = `Half of sessions are over within ${time(middle)} (${counted(middle, "roll")}), 1 in 10 within ${time(short)}, and 9 in 10 within ${time(long)}.`;
  return [...whole, { on: whole[0]?.on, text }];
}

function onNights(figures: Figures): Finding[] {
  const [bad, typical, good] = ["0.05", "0.5", "0.95"].map((q) => bestOf(find(figures, "net_quantile", q)));
  if (bad === null || typical === null || good === null) return [];
  const result = (net: number): string =>
    net === 0 ? "even" : `${money(Math.round(Math.abs(net) * 100))} ${net > 0 ? "up" : "down"}`;
  const text = `A bad night (only 1 in 20 is worse) ends ${result(bad)}, a typical one ${result(typical)}, and a good one (only 1 in 20 is better) ${result(good)}.`;
  return [{ text }];
}

function onBankroll(figures: Figures): Finding[] {
  const [half, most, nearlyAll] = ["0.5", "0.9", "0.99"].map((q) => bestOf(find(figures, "bankroll_needed", q)));
  if (half === null || most === null || nearlyAll === null) return [];
  return [
    {
      text: `To cover every bet in 9 sessions of 10, bring ${dollars(most)}; in 99 of 100, ${dollars(nearlyAll)}; in half of them, ${dollars(half)}.`,
    },
  ];
}

export function sessionFindings(plan: Plan, figures: Figures): Finding[] {
  const edge = sharpest(figures, "house_edge");
  if (!edge || bestOf(edge) === null) return [{ text: NOTHING_WAGERED }];
  return [
    ...onGoal(plan, figures),
    ...onCost(plan, figures),
    onEdge(edge, figures),
    ...onTheo(figures).map((text) => ({ text })),
    ...onRisk(plan, figures),
    ...onEndings(plan, figures),
    ...onLength(plan, figures),
    ...onNights(figures),
    ...onBankroll(figures),
  ];
}
