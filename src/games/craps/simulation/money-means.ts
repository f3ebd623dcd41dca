// Estimates the means of money in sessions. The intervals are widened for rare events that the run may have missed.

import { dominatedByOne, type Doubt, type Method, type Pairing } from "../../../engine/contract/estimator.ts";
import { sum, unique } from "../../../lib/base/lists.ts";
import {
  deviation,
  type Interval,
  lossRatio,
  mean,
  type Moments,
  type PairMoments,
  rate,
  variance,
  widened,
  withSlack,
} from "../../../lib/stats/intervals.ts";
import { BY_NET, pairSumNames } from "../../../lib/tally/columns.ts";
import { binsOf } from "../../../lib/tally/histogram.ts";
import { histogramOf, sumOf, type Tally } from "../../../lib/tally/tally.ts";
import { spotsOf } from "../rules/bets.ts";
import { betsOf, isTimed, type Plan, type Strategy } from "../strategy/plan.ts";
import { extremesOf, moneyColumns, SUMS } from "./counter.ts";
import { rareShare, varies } from "./streaks.ts";
import { PER_CENT } from "./theo.ts";

const FEW_GOALS = 10;
const PER_DOLLAR = 100 * PER_CENT;

export function moments(tally: Tally, name: string): PairMoments {
  const [x, xx, y, yy, xy] = pairSumNames(name).map((key) => sumOf(tally, key));
  return { n: tally.games, x, xx, y, yy, xy };
}

const hasNeverWon = ({ x, y }: PairMoments): boolean => y > 0n && x <= -y;

/** Why a mean is unreliable, if it is. A small side bet can depend on one rare win even when the total does not. */
function doubtOf(tally: Tally, bet?: string): Doubt | undefined {
  const own = moments(tally, bet === undefined ? SUMS.money : SUMS.bet(bet));
  if (own.y === 0n) return undefined;
  if (hasNeverWon(own)) return "never won";
  if (own.n === 1 || variance(own) === 0) return "one result";
  return dominatedByOne(tally, own, bet === undefined ? BY_NET : extremesOf(bet));
}

/** What streaks too rare to have occurred would add to a run's sums; Infinity if that has no bound. */
interface Unseen {
  share: number;
  /** In cents, over all the games. */
  wagered: number;
  theo: number;
}

/** A share of rare streaks beyond this counts as all. */
const ALL_RARE = 0.999;

function unseenIn(tally: Tally, plan: Plan, bets: readonly string[]): Unseen | undefined {
  const parts = bets.flatMap((bet) => {
    const [wagered, theo] = [Number(moments(tally, SUMS.bet(bet)).y), Number(moments(tally, SUMS.theoOf(bet)).x)];
    const share = rareShare(plan, bet, wagered);
    const more = share > ALL_RARE ? Infinity : share / (1 - share);
    return share > 0 ? [{ share, wagered: wagered * more, theo: theo && (theo / PER_CENT) * more }] : [];
  });
  if (parts.length === 0) return undefined;
  const [wagered, theo] = (["wagered", "theo"] as const).map((key) => sum(parts.map((part) => part[key])));
  return { share: Math.max(...parts.map(({ share }) => share)), wagered, theo: Number.isNaN(theo) ? -Infinity : theo };
}

/** If only the money ends a session and few reached the goal: how much higher the mean net could be, in dollars. */
function unseenGoal(tally: Tally, { stop }: Plan, confidence: number): number {
  const reached = Number(sumOf(tally, "goal"));
  if (isTimed(stop) || stop.win === Infinity || reached >= FEW_GOALS) return 0;
  const average = Number(moments(tally, SUMS.money).x) / tally.games;
  return (Math.max(0, stop.win - average) * (rate(reached, tally.games, confidence).high ?? 0)) / 100;
}

type Reading = (own: PairMoments, confidence: number, unseen: Unseen | undefined, tally: Tally) => Interval;

/** The estimators of the money actually won and wagered, in total or on one bet. */
export function played(plan: Plan, bet?: string): Record<"net" | "wagered" | "edge" | "deviation", Method> {
  const sums = bet === undefined ? SUMS.money : SUMS.bet(bet);
  const [net, wagered] = moneyColumns(sums);
  // A t-test of money is unreliable until the rare outcomes have occurred. For a bet with a memory, such as fire, that
  // takes many more sessions.
  const bets = betsOf(plan.strategy);
  const leastToAudit = spotsOf(plan.table).some((spot) => spot.remember && bets.includes(spot.bet)) ? 100_000 : 1000;
  const method = (pairing: Pairing, read: Reading): Method => ({
    reads: [...pairSumNames(sums), "goal", ...readsOfUnseen(plan)],
    pairing,
    estimate(tally, confidence) {
      const unseen = unseenIn(tally, plan, bet === undefined ? bets : [bet]);
      const doubt = doubtOf(tally, bet);
      const audit = !doubt && !unseen && !doubtOf(tally) && tally.games >= leastToAudit ? "mean" : undefined;
      return { ...read(moments(tally, sums), confidence, unseen, tally), audit, doubt, rareShare: unseen?.share };
    },
  });
  // Every dollar of a rare streak may be won or lost.
  const perGame = ({ n }: Moments, unseen: Unseen | undefined): number => (unseen?.wagered ?? 0) / (100 * n);
  const spread = method({ columns: [net], per: 100 }, (own, confidence, unseen, tally) => {
    const interval = deviation(own, binsOf(histogramOf(tally, "net"), 100), confidence, 100);
    return widened(interval, 0, unseen ? Infinity : 0, confidence);
  });
  return {
    net: method({ columns: [net], per: 100 }, (own, confidence, unseen, tally) => {
      const either = perGame(own, unseen);
      const above = hasNeverWon(own) ? Infinity : either + unseenGoal(tally, plan, confidence);
      return widened(mean(own, confidence, 100), either, above, confidence);
    }),
    wagered: method({ columns: [wagered], per: 100 }, (own, confidence, unseen) =>
      widened(mean({ n: own.n, x: own.y, xx: own.yy }, confidence, 100), 0, perGame(own, unseen), confidence),
    ),
    edge: method({ columns: [net, wagered] }, (own, confidence, unseen) => {
      const either = unseen ? 1 / (1 + Number(own.y) / unseen.wagered) : 0;
      return widened(lossRatio(own, confidence), hasNeverWon(own) ? Infinity : either, either, confidence);
    }),
    deviation: {
      reads: [...spread.reads, "net"],
      estimate(tally, confidence) {
        const own = spread.estimate(tally, confidence);
        return own && { ...own, audit: undefined };
      },
    },
  };
}

/** Every estimate of money asks for these. */
const VARYING = new WeakMap<Strategy, string[]>();

function readsOfUnseen({ strategy }: Plan): string[] {
  const bets = VARYING.get(strategy) ?? unique(strategy.rules.filter(varies).map(({ bet }) => bet));
  VARYING.set(strategy, bets);
  return bets.flatMap((bet) => [...pairSumNames(SUMS.bet(bet)), ...pairSumNames(SUMS.theoOf(bet))]);
}

/** Clamps an interval from below: no session loses more than its bankroll, although by luck its theo may. */
function atLeast(interval: Interval, least: number): Interval {
  if (least === -Infinity) return interval;
  const raised = (value: number | null): number | null => (value === null ? null : Math.max(value, least));
  return { ...interval, estimate: raised(interval.estimate), low: raised(interval.low), high: raised(interval.high) };
}

/**
 * The estimators of theo. Theo may hardly vary, so its intervals allow for two more things: the rounding of each
 * wager's theo, and a kind of session that is too rare to have occurred yet.
 */
export function expected(plan: Plan, bet?: string): Record<"net" | "edge", Method> {
  const bets = betsOf(plan.strategy);
  const sums = bet === undefined ? SUMS.theo : SUMS.theoOf(bet);
  const [net, wagered] = moneyColumns(sums);
  const [, , rolls] = pairSumNames(SUMS.drawdown);
  const interval = (tally: Tally, plain: Interval, divisor: number, confidence: number): Interval => {
    // The theo of a bet at true odds is 0, with nothing to round.
    const rounding = moments(tally, sums).xx === 0n ? 0 : (bets.length * Number(sumOf(tally, rolls))) / divisor;
    return withSlack(plain, rounding + Math.abs(plain.estimate ?? 0) / tally.games, tally.games, confidence);
  };
  const method = (pairing: Pairing, read: Reading): Method => ({
    reads: [...pairSumNames(sums), rolls, ...readsOfUnseen(plan)],
    pairing,
    estimate(tally, confidence) {
      const own = moments(tally, sums);
      // A bet's edge is the same in a long streak as in a short one.
      const unseen = bet === undefined ? unseenIn(tally, plan, bets) : undefined;
      const doubt = dominatedByOne(tally, moments(tally, SUMS.theo), extremesOf(SUMS.theo));
      return {
        ...read(own, confidence, unseen, tally),
        audit: doubt || unseen || own.n < 10_000 ? undefined : "mean",
        doubt: "per" in pairing && !unseen ? doubt : undefined,
        rareShare: "per" in pairing ? unseen?.share : undefined,
        wagered: bet === undefined ? undefined : Number(own.y) / (own.n * PER_DOLLAR),
      };
    },
  });
  const shifted = (own: Interval, by: number, confidence: number): Interval =>
    widened(own, Math.max(0, -by), Math.max(0, by), confidence);
  return {
    net: method({ columns: [net], per: PER_DOLLAR }, (own, confidence, unseen, tally) => {
      const seen = interval(tally, mean(own, confidence, PER_DOLLAR), own.n * PER_DOLLAR, confidence);
      return atLeast(shifted(seen, (unseen?.theo ?? 0) / (100 * own.n), confidence), -plan.bankroll / 100);
    }),
    edge: method({ columns: [net, wagered] }, (own, confidence, unseen, tally) => {
      const seen = interval(tally, lossRatio(own, confidence), Number(own.y), confidence);
      if (!unseen) return seen;
      // Rare streaks would give their bets more weight in the overall edge.
      const edges = bets.flatMap((name) => lossRatio(moments(tally, SUMS.theoOf(name)), confidence).estimate ?? []);
      const [least, most] = [Math.min, Math.max].map((end) => end(...edges) - (seen.estimate ?? 0));
      const weight = 1 / (1 + Number(own.y) / (PER_CENT * unseen.wagered));
      return widened(seen, Math.max(0, -least) * weight, Math.max(0, most) * weight, confidence);
    }),
  };
}
