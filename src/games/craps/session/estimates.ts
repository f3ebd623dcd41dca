import { percent } from "../../../base/numbers.ts";
import type { Estimate } from "../../../game/game.ts";
import {
  type Bin,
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
import { ascending, histogramOf, sumOf, type Tally } from "../../../tally/tally.ts";
import { SUMS } from "./outcomes.ts";

const QUANTILES = [0.01, 0.05, 0.25, 0.5, 0.75, 0.95, 0.99];
/** If one session supplies more of the sum of squares than this, the spread is not known yet. */
const MOST_SHARE = 0.05;

function moments(tally: Tally, name: string): PairMoments {
  const [x, xx, y, yy, xy] = pairSumNames(name).map((key) => sumOf(tally, key));
  return { n: tally.games, x, xx, y, yy, xy };
}

export function houseEdge(tally: Tally, confidence: number): Interval {
  return lossRatio(moments(tally, SUMS.money), confidence);
}

/** In dollars. Both ends of a bin are in it. */
export function netBins(tally: Tally): Bin[] {
  const { width, counts } = tally.bins.get("net") ?? { width: 1, counts: new Map() };
  return ascending(counts).map(([bin, games]) => ({
    low: (bin * width) / 100,
    high: ((bin + 1) * width - 1) / 100,
    games,
  }));
}

export function doubtOf(tally: Tally): string | undefined {
  const largest = Math.max(...BY_NET.map((name) => Math.abs(tally.extremes.get(name)?.score ?? 0)));
  const share = largest ** 2 / Number(moments(tally, SUMS.money).xx);
  if (!(share > MOST_SHARE)) return undefined;
  return `one session supplies ${percent(share, 0)} of the sum of squares of net, so the intervals of net and house_edge are not to be trusted yet; play more sessions`;
}

export function estimatesOf(bets: readonly string[], tally: Tally, confidence: number): Estimate[] {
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
  const audit = doubtOf(tally) === undefined && bets.every(auditable) ? "mean" : undefined;
  const bins = netBins(tally);
  return [
    row("net", mean(money, confidence, 100), audit),
    row("wagered", mean({ n: games, x: money.y, xx: money.yy }, confidence, 100), audit),
    row("rolls", mean(momentsOf(histogramOf(tally, "rolls")), confidence), "mean"),
    row("max_drawdown", mean(moments(tally, SUMS.drawdown), confidence, 100)),
    row("net_sd", bare(games > 1 ? Math.sqrt(variance(money)) / 100 : null)),
    row("house_edge", houseEdge(tally, confidence), audit),
    row("ahead_rate", share(SUMS.ahead)),
    row("ruin_rate", share(SUMS.ruin)),
    row("goal_rate", share(SUMS.goal)),
    row("short_rate", share(SUMS.short)),
    ...bets.map((bet) => row("house_edge_by_bet", lossRatio(moments(tally, SUMS.bet(bet)), confidence), audit, bet)),
    ...QUANTILES.map((q) => row("net_quantile", quantile(bins, games, q, confidence), undefined, String(q))),
  ];
}
