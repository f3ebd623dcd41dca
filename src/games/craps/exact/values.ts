// The last stage of solve.ts: converts the means, edges and distribution that it found into rows of the summary.

import type { ExactValue } from "../../../engine/contract/worker.ts";
import { sum } from "../../../lib/base/lists.ts";
import { isBust, LENGTH_QUANTILES, NET_QUANTILES } from "../session/books.ts";
import { type EndingKind, ENDINGS } from "../session/session.ts";
import { betsOf, type Plan } from "../strategy/plan.ts";
import type { Distribution } from "./distribution.ts";
import { edgeUnderAnySystem } from "./edges.ts";
import type { Expected } from "./entries.ts";

/** Zeroes the rounding error that is left of a sum that should cancel, such as the edge of odds. */
const tidy = (value: number, scale: number): number => (Math.abs(value) < 1e-13 * scale ? 0 : value);
const byBet = (bet: string, value: number): ExactValue => ({ metric: "house_edge_by_bet", subject: bet, value });
export const overall = (metric: string, value: number): ExactValue => ({ metric, subject: null, value });

export function fromExpectations(all: Expected[]): ExactValue[] {
  const wagered = sum(all.map((own) => own.wagered));
  const net = tidy(sum(all.map((own) => own.net)), wagered);
  return [
    overall("net", net / 100),
    overall("wagered", wagered / 100),
    ...(wagered > 0 ? [overall("house_edge", (0 - net) / wagered)] : []),
    ...all
      .filter((own) => own.wagered > 0)
      .map((own) => ({ ...byBet(own.bet, tidy(-own.net / own.wagered, 1)), wagered: own.wagered / 100 })),
  ];
}

export function fromEdgesAlone(plan: Plan): ExactValue[] {
  const bets = betsOf(plan.strategy);
  const known = bets.flatMap((bet) => {
    const edge = edgeUnderAnySystem(plan, bet);
    return edge === undefined ? [] : [byBet(bet, tidy(edge, 1))];
  });
  const oneEdge = known.length === bets.length && known.every(({ value }) => Math.abs(value - known[0].value) < 1e-13);
  return oneEdge ? [overall("house_edge", known[0].value), ...known] : known;
}

/** The least value whose cumulative chance reaches `share`. The tolerance is for a sum that should equal `share`. */
function quantileOf<T extends { chance: number }>(ascending: readonly T[], share: number): T | undefined {
  let below = 0;
  return ascending.find(({ chance }) => (below += chance) >= share - 1e-12);
}

export function endingRates(rateOf: (kind: EndingKind) => number): ExactValue[] {
  return ENDINGS.map((subject) => ({ metric: "ending_rate", subject, value: Math.min(1, rateOf(subject)) }));
}

/** `lengths` is the chance of each number of rolls. */
export function fromLengths(lengths: readonly number[]): ExactValue[] {
  const all = lengths.map((chance, rolls) => ({ rolls, chance }));
  return LENGTH_QUANTILES.map((q) => ({
    metric: "rolls_quantile",
    subject: String(q),
    value: quantileOf(all, q)?.rolls ?? Number.NaN,
  }));
}

/** The figures that means alone cannot give. */
export function fromEndings({ nets, ends, short }: Distribution, { bankroll, stop }: Plan): ExactValue[] {
  const meanOf = (value: (cents: number) => number): number =>
    sum(nets.map(({ cents, chance }) => chance * value(cents)));
  const mean = meanOf((cents) => cents) / meanOf(() => 1);
  const spread = nets.length > 1 ? Math.sqrt(meanOf((cents) => (cents - mean) * (cents - mean))) : 0;
  const endsBy = (kind: EndingKind, least = -Infinity): number =>
    sum(ends.map(({ ending, cents, chance }) => (ending === kind && cents >= least ? chance : 0)));
  const rates = {
    ahead_rate: meanOf((cents) => Number(cents > 0)),
    ruin_rate: endsBy("ruin"),
    bust_rate: meanOf((cents) => Number(isBust(cents, bankroll))),
    goal_rate: endsBy("win"),
    goal_kept_rate: endsBy("win", stop.win),
    short_rate: short,
    ...(stop.loss < Infinity && { loss_limit_rate: endsBy("loss") }),
  };
  return [
    overall("net_sd", spread / 100),
    ...Object.entries(rates).map(([metric, rate]) => overall(metric, Math.min(1, rate))),
    ...NET_QUANTILES.map((q) => ({
      metric: "net_quantile",
      subject: String(q),
      value: (quantileOf(nets, q)?.cents ?? Number.NaN) / 100,
    })),
    ...endingRates(endsBy),
  ];
}
