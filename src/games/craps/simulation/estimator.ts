// Estimates each metric of sessions from their tally, and traces the first sessions' money roll by roll.

import {
  lengthOf,
  type Method,
  type MoneyPath,
  quantilesOf,
  rateOf,
  type Sample,
  type Statistic,
} from "../../../engine/contract/estimator.ts";
import { DICE_LANE, type Key, Stream } from "../../../lib/dice/stream.ts";
import { mean } from "../../../lib/stats/intervals.ts";
import { pairSumNames } from "../../../lib/tally/columns.ts";
import { returnTablesOf } from "../exact/edges.ts";
import type { ReturnTable } from "../exact/returns.ts";
import { LENGTH_QUANTILES, NET_QUANTILES } from "../session/books.ts";
import { Layout } from "../session/layout.ts";
import { ENDINGS, Session } from "../session/session.ts";
import { type Shortfall, SHORTFALLS } from "../session/state.ts";
import { betsOf, type Plan } from "../strategy/plan.ts";
import { type Mark, SUMS } from "./counter.ts";
import { type IdleRules, idleRulesOf } from "./idle-rules.ts";
import { expected, moments, played } from "./money-means.ts";
import { type Rounding, roundingsOf } from "./rounding.ts";

const BANKROLL_SHARES = [0.5, 0.9, 0.95, 0.99];

const DRAWDOWN: Method = {
  reads: pairSumNames(SUMS.drawdown),
  pairing: { columns: [SUMS.drawdown], per: 100 },
  estimate: (tally, confidence) => mean(moments(tally, SUMS.drawdown), confidence, 100),
};

/** A shortfall that never happened has no estimate, and so is not listed. */
function shortfallRate(bet: string, why: Shortfall): Method {
  const sum = SUMS.shortBet(bet, why);
  const { reads, estimate } = rateOf(sum);
  return { reads, estimate: (tally, confidence) => (tally.sums.has(sum) ? estimate(tally, confidence) : undefined) };
}

/** The subject of a row of `short_rate_by_bet`. */
export const shortfallSubject = (bet: string, why: Shortfall): string => `${bet}: ${why}`;

export function statistics(plan: Plan): Statistic[] {
  const { strategy, bankroll, stop } = plan;
  const bets = betsOf(strategy);
  const row = (metric: string, method: Method, subject: string | null = null): Statistic => ({
    metric,
    subject,
    ...method,
  });
  const share = (mark: Mark): Method => rateOf(mark);
  const [money, theo] = [played(plan), expected(plan)];
  const [netAt, neededAt] = ["net", "needed"].map((name) => quantilesOf(name, 100));
  const rollsAt = quantilesOf("rolls", 1);
  return [
    row("net", money.net),
    row("wagered", money.wagered),
    row("rolls", lengthOf("rolls")),
    row("max_drawdown", DRAWDOWN),
    row("net_sd", money.deviation),
    row("house_edge", money.edge),
    row("ahead_rate", share("ahead")),
    row("ruin_rate", share("ruin")),
    row("goal_rate", share("goal")),
    row("short_rate", share("short")),
    ...bets.map((bet) => row("house_edge_by_bet", played(plan, bet).edge, bet)),
    ...NET_QUANTILES.map((q) => row("net_quantile", netAt(q), String(q))),
    row("expected_net", theo.net),
    row("expected_edge", theo.edge),
    ...bets.map((bet) => row("expected_edge_by_bet", expected(plan, bet).edge, bet)),
    row("bust_rate", share("bust")),
    row("goal_kept_rate", share("kept")),
    ...(stop.loss < Infinity ? [row("loss_limit_rate", share("loss"))] : []),
    ...(bankroll < Infinity ? [] : BANKROLL_SHARES).map((q) => row("bankroll_needed", neededAt(q), String(q))),
    ...bets.flatMap((bet) =>
      SHORTFALLS.map((why) => row("short_rate_by_bet", shortfallRate(bet, why), shortfallSubject(bet, why))),
    ),
    ...ENDINGS.map((kind) => row("ending_rate", share(kind === "win" ? "goal" : kind), kind)),
    ...LENGTH_QUANTILES.map((q) => row("rolls_quantile", rollsAt(q), String(q))),
  ];
}

/** A path follows a session no further than this. */
const MOST_ROLLS = 20_000;

export function* moneyPaths(plan: Plan, key: Key, count: number, prepared?: Uint8Array): Generator<MoneyPath> {
  const start = plan.bankroll < Infinity ? plan.bankroll : 0;
  const [layout, dice] = [new Layout(plan, prepared), new Stream(key, DICE_LANE)];
  for (let game = 1; game <= count; game++) {
    const session = new Session(layout);
    const path = [start / 100];
    for (dice.open(game); session.rolls < MOST_ROLLS && session.bet(); ) {
      session.roll(session.thrown(dice));
      path.push((start + session.state.net) / 100);
    }
    yield path;
  }
}

export interface Details {
  roundings: Rounding[];
  idle: IdleRules;
  returns: ReturnTable[];
}

export function details(plan: Plan, figures: Parameters<typeof roundingsOf>[1], sample: Sample): Details {
  return { roundings: roundingsOf(plan, figures), idle: idleRulesOf(plan, sample), returns: returnTablesOf(plan) };
}
