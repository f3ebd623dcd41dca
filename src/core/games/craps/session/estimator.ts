import type { Doubt, Method, Pairing, Statistic } from "../../../contract/estimator.ts";
import { ifCountedInFull, lengthOf, quantilesOf, rateOf } from "../../../contract/methods.ts";
import {
  bare,
  type Interval,
  lossRatio,
  type Moments,
  mean,
  type PairMoments,
  variance,
  withSlack,
} from "../../../stats/intervals.ts";
import { BY_NET, pairSumNames } from "../../../tally/columns.ts";
import { sumOf, type Tally } from "../../../tally/tally.ts";
import { spotsOf } from "../table/bets.ts";
import { extremesOf, type Mark, moneyColumns, SUMS } from "./counter.ts";
import { betsOf, type Plan } from "./plan.ts";
import { NET_QUANTILES } from "./results.ts";
import { SHORTFALLS, type Shortfall } from "./state.ts";
import { PER_CENT } from "./theo.ts";

export { moneyPaths } from "./paths.ts";

const BANKROLL_SHARES = [0.5, 0.9, 0.95, 0.99];
/** If one session supplies more of the variance than this, the spread is not known yet. */
const MOST_SHARE = 0.05;
const PER_DOLLAR = 100 * PER_CENT;

function moments(tally: Tally, name: string): PairMoments {
  const [x, xx, y, yy, xy] = pairSumNames(name).map((key) => sumOf(tally, key));
  return { n: tally.games, x, xx, y, yy, xy };
}

function dominatedByOne(tally: Tally, own: Moments, [best, worst]: readonly string[]): Doubt | undefined {
  const average = Number(own.x) / own.n;
  // A score is the net for the best session, and minus the net for the worst.
  const [above, below] = [best, worst].map((name) => tally.extremes.get(name)?.score ?? -Infinity);
  const furthest = Math.max(0, above - average, below + average);
  const share = (furthest * furthest) / (variance(own) * (own.n - 1));
  return share > MOST_SHARE ? { shareOfOneGame: share } : undefined;
}

/** A small side bet can hang on one rare win while the total, which the large bets rule, does not. */
function doubtOf(tally: Tally, bet?: string): Doubt | undefined {
  const own = moments(tally, bet === undefined ? SUMS.money : SUMS.bet(bet));
  if (own.y === 0n) return undefined;
  if (own.x <= -own.y) return "never won";
  if (own.n === 1 || variance(own) === 0) return "one result";
  return dominatedByOne(tally, own, bet === undefined ? BY_NET : extremesOf(bet));
}

type Reading = (own: PairMoments, confidence: number) => Interval;

/** The methods for money as the dice fell, in all or on one bet. */
function played({ strategy, table }: Plan, bet?: string): Record<"net" | "wagered" | "edge", Method> {
  const sums = bet === undefined ? SUMS.money : SUMS.bet(bet);
  const [net, wagered] = moneyColumns(sums);
  // A t-test is no judge of money until its rare outcomes have shown up, which for a bet with a memory, such as fire,
  // takes this long.
  const bets = betsOf(strategy);
  const leastToAudit = spotsOf(table).some((spot) => spot.remember && bets.includes(spot.bet)) ? 100_000 : 1000;
  const method = (pairing: Pairing, read: Reading): Method => ({
    reads: pairSumNames(sums),
    pairing,
    estimate(tally, confidence) {
      const doubt = doubtOf(tally, bet);
      const audit = !doubt && !doubtOf(tally) && tally.games >= leastToAudit ? "mean" : undefined;
      return { ...read(moments(tally, sums), confidence), audit, doubt };
    },
  });
  return {
    net: method({ columns: [net], per: 100 }, (own, confidence) => mean(own, confidence, 100)),
    wagered: method({ columns: [wagered], per: 100 }, ({ n, y, yy }, confidence) =>
      mean({ n, x: y, xx: yy }, confidence, 100),
    ),
    edge: method({ columns: [net, wagered] }, lossRatio),
  };
}

/**
 * The same for theo. It may hardly vary, so its intervals allow for two more things: the rounding of each wager's
 * theo, and a kind of session that is too rare to have come yet.
 */
function expected(bets: readonly string[], bet?: string): Record<"net" | "edge", Method> {
  const sums = bet === undefined ? SUMS.theo : SUMS.theoOf(bet);
  const [net, wagered] = moneyColumns(sums);
  const [, , rolls] = pairSumNames(SUMS.drawdown);
  const method = (pairing: Pairing, read: Reading, divisor: (own: PairMoments) => number): Method =>
    ifCountedInFull({
      reads: [...pairSumNames(sums), rolls],
      pairing,
      estimate(tally, confidence) {
        const own = moments(tally, sums);
        const interval = read(own, confidence);
        // The theo of a bet at true odds is 0, with nothing to round.
        const rounding = own.xx === 0n ? 0 : (bets.length * Number(sumOf(tally, rolls))) / divisor(own);
        const unseen = Math.abs(interval.estimate ?? 0) / own.n;
        const doubt = dominatedByOne(tally, moments(tally, SUMS.theo), extremesOf(SUMS.theo));
        const audit = doubt || own.n < 10_000 ? undefined : "mean";
        return {
          ...withSlack(interval, rounding + unseen, own.n, confidence),
          audit,
          doubt: "per" in pairing ? doubt : undefined,
        };
      },
    });
  return {
    net: method(
      { columns: [net], per: PER_DOLLAR },
      (own, confidence) => mean(own, confidence, PER_DOLLAR),
      ({ n }) => n * PER_DOLLAR,
    ),
    edge: method({ columns: [net, wagered] }, lossRatio, ({ y }) => Number(y)),
  };
}

const DRAWDOWN: Method = {
  reads: pairSumNames(SUMS.drawdown),
  pairing: { columns: [SUMS.drawdown], per: 100 },
  estimate: (tally, confidence) => mean(moments(tally, SUMS.drawdown), confidence, 100),
};

const NET_SD: Method = {
  reads: pairSumNames(SUMS.money),
  estimate: (tally) => bare(tally.games > 1 ? Math.sqrt(variance(moments(tally, SUMS.money))) / 100 : null),
};

/** Only those that came are listed. */
function shortfallRate(bet: string, why: Shortfall): Method {
  const sum = SUMS.shortBet(bet, why);
  const { reads, estimate } = ifCountedInFull(rateOf(sum));
  return { reads, estimate: (tally, confidence) => (tally.sums.has(sum) ? estimate(tally, confidence) : undefined) };
}

/** The subject of a row of `short_rate_by_bet`. */
export const shortfallSubject = (bet: string, why: Shortfall): string => `${bet}: ${why}`;

export function statistics(plan: Plan): Statistic[] {
  const { strategy, bankroll } = plan;
  const bets = betsOf(strategy);
  const row = (metric: string, method: Method, subject: string | null = null): Statistic => ({
    metric,
    subject,
    ...method,
  });
  const share = (mark: Mark): Method => rateOf(mark);
  const [money, theo] = [played(plan), expected(bets)];
  const [netAt, neededAt] = ["net", "needed"].map((name) => quantilesOf(name, 100));
  return [
    row("net", money.net),
    row("wagered", money.wagered),
    row("rolls", lengthOf("rolls")),
    row("max_drawdown", DRAWDOWN),
    row("net_sd", NET_SD),
    row("house_edge", money.edge),
    row("ahead_rate", share("ahead")),
    row("ruin_rate", share("ruin")),
    row("goal_rate", share("goal")),
    row("short_rate", share("short")),
    ...bets.map((bet) => row("house_edge_by_bet", played(plan, bet).edge, bet)),
    ...NET_QUANTILES.map((q) => row("net_quantile", netAt(q), String(q))),
    row("expected_net", theo.net),
    row("expected_edge", theo.edge),
    ...bets.map((bet) => row("expected_edge_by_bet", expected(bets, bet).edge, bet)),
    row("bust_rate", ifCountedInFull(share("bust"))),
    row("goal_kept_rate", ifCountedInFull(share("kept"))),
    ...(bankroll < Infinity ? [] : BANKROLL_SHARES).map((q) =>
      row("bankroll_needed", ifCountedInFull(neededAt(q)), String(q)),
    ),
    ...bets.flatMap((bet) =>
      SHORTFALLS.map((why) => row("short_rate_by_bet", shortfallRate(bet, why), shortfallSubject(bet, why))),
    ),
  ];
}
