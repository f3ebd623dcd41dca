import type { Doubt, Estimate } from "../../../contract/estimator.ts";
import {
  bare,
  type Interval,
  lossRatio,
  mean,
  momentsOf,
  type PairMoments,
  quantile,
  rate,
  variance,
} from "../../../stats/intervals.ts";
import { BY_NET, pairSumNames } from "../../../tally/columns.ts";
import { dollarBins } from "../../../tally/histogram.ts";
import { histogramOf, sumOf, type Tally } from "../../../tally/tally.ts";
import { extremesOfBet, SUMS } from "./outcomes.ts";
import { betsOf, type Plan } from "./plan.ts";
import { SHORTFALLS, type Shortfall } from "./state.ts";

export { moneyPaths } from "./paths.ts";

const QUANTILES = [0.01, 0.05, 0.25, 0.5, 0.75, 0.95, 0.99];
/** If one session supplies more of the variance than this, the spread is not known yet. */
const MOST_SHARE = 0.05;

function moments(tally: Tally, name: string): PairMoments {
  const [x, xx, y, yy, xy] = pairSumNames(name).map((key) => sumOf(tally, key));
  return { n: tally.games, x, xx, y, yy, xy };
}

export function headline(_trailed: readonly string[], tally: Tally, confidence: number): Interval {
  return lossRatio(moments(tally, SUMS.money), confidence);
}

/** Why the spread of these results is not known yet, if it is not. */
function doubtIn(tally: Tally, sums: string, [best, worst]: readonly string[]): Doubt["cause"] | undefined {
  const own = moments(tally, sums);
  if (own.y === 0n) return undefined;
  if (own.x <= -own.y) return "never won";
  if (own.n === 1 || variance(own) === 0) return "one result";
  const average = Number(own.x) / own.n;
  // A score is the net for the best session, and minus the net for the worst.
  const [above, below] = [best, worst].map((name) => tally.extremes.get(name)?.score ?? -Infinity);
  const furthest = Math.max(0, above - average, below + average);
  const share = (furthest * furthest) / (variance(own) * (own.n - 1));
  return share > MOST_SHARE ? { shareOfOneGame: share } : undefined;
}

const doubtOfAll = (tally: Tally): Doubt["cause"] | undefined => doubtIn(tally, SUMS.money, BY_NET);
const doubtOfBet = (tally: Tally, bet: string): Doubt["cause"] | undefined =>
  doubtIn(tally, SUMS.bet(bet), extremesOfBet(bet));

/** A small side bet can hang on one rare win while the total, which the large bets rule, does not. */
export function doubts({ strategy }: Plan, tally: Tally): Doubt[] {
  const bets = betsOf(strategy);
  return [null, ...(bets.length > 1 ? bets : [])].flatMap((subject) => {
    const cause = subject === null ? doubtOfAll(tally) : doubtOfBet(tally, subject);
    return cause ? [{ subject, cause }] : [];
  });
}

/** The subject of a row of `short_rate_by_bet`. */
export const shortfallSubject = (bet: string, why: Shortfall): string => `${bet}: ${why}`;

export function estimates({ strategy }: Plan, tally: Tally, confidence: number): Estimate[] {
  const bets = betsOf(strategy);
  const { games } = tally;
  const money = moments(tally, SUMS.money);
  const row = (
    metric: string,
    interval: Interval,
    audit?: Estimate["audit"],
    subject: string | null = null,
  ): Estimate => ({
    metric,
    subject,
    games,
    audit,
    ...interval,
  });
  const share = (name: string): Interval => rate(Number(sumOf(tally, name)), games, confidence);
  // A t-test is no judge of money until its rare outcomes have shown up, which for the fire bet takes this long.
  const auditable = (bet: string): boolean => games >= (/fire|small|tall|all/.test(bet) ? 100_000 : 1000);
  const audit = doubtOfAll(tally) === undefined && bets.every(auditable) ? "mean" : undefined;
  const bins = dollarBins(histogramOf(tally, "net"));
  const shortfalls =
    Number(sumOf(tally, SUMS.shortBetGames)) === games
      ? bets.flatMap((bet) =>
          SHORTFALLS.filter((why) => tally.sums.has(SUMS.shortBet(bet, why))).map((why) => ({ bet, why })),
        )
      : [];
  return [
    row("net", mean(money, confidence, 100), audit),
    row("wagered", mean({ n: games, x: money.y, xx: money.yy }, confidence, 100), audit),
    row("rolls", mean(momentsOf(histogramOf(tally, "rolls")), confidence), "mean"),
    row("max_drawdown", mean(moments(tally, SUMS.drawdown), confidence, 100)),
    row("net_sd", bare(games > 1 ? Math.sqrt(variance(money)) / 100 : null)),
    row("house_edge", lossRatio(money, confidence), audit),
    row("ahead_rate", share(SUMS.ahead)),
    row("ruin_rate", share(SUMS.ruin)),
    row("goal_rate", share(SUMS.goal)),
    row("short_rate", share(SUMS.short)),
    ...bets.map((bet) =>
      row(
        "house_edge_by_bet",
        lossRatio(moments(tally, SUMS.bet(bet)), confidence),
        doubtOfBet(tally, bet) ? undefined : audit,
        bet,
      ),
    ),
    ...QUANTILES.map((q) => row("net_quantile", quantile(bins, games, q, confidence), undefined, String(q))),
    ...shortfalls.map(({ bet, why }) =>
      row("short_rate_by_bet", share(SUMS.shortBet(bet, why)), undefined, shortfallSubject(bet, why)),
    ),
  ];
}
