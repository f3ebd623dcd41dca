// Estimates the win rates, house edge and length of pass-line decisions from their tally.

import { type Estimate, lengthOf, rateOf, type Statistic } from "../../../engine/contract/estimator.ts";
import { rate } from "../../../lib/stats/intervals.ts";
import { sumOf, type Tally } from "../../../lib/tally/tally.ts";
import { pointsAt } from "../rules/pass-line.ts";
import type { DecisionTerms } from "./model.ts";
import { SUMS } from "./outcomes.ts";

/** The edge of an even-money bet is 1 − 2p, so its interval is the win rate's with the ends swapped. */
function houseEdge(tally: Tally, confidence: number): Estimate {
  const wins = Number(sumOf(tally, SUMS.wins));
  const { stderr, low, high } = rate(wins, tally.games, confidence);
  const edge = (share: number | null): number | null => (share === null ? null : 1 - 2 * share);
  const estimate = (tally.games - 2 * wins) / tally.games;
  return { estimate, stderr: stderr === null ? null : 2 * stderr, low: edge(high), high: edge(low) };
}

function onPoint(point: number): Statistic {
  const reads = [SUMS.won(point), SUMS.games(point)];
  return {
    metric: "win_rate_by_point",
    subject: String(point),
    reads,
    estimate(tally, confidence) {
      const [wins, games] = reads.map((name) => Number(sumOf(tally, name)));
      return { ...rate(wins, games, confidence), games, audit: "rate" };
    },
  };
}

export function statistics({ crapless }: DecisionTerms): Statistic[] {
  return [
    { metric: "win_rate", subject: null, ...rateOf(SUMS.wins) },
    { metric: "house_edge", subject: null, reads: [SUMS.wins], estimate: houseEdge },
    { metric: "rolls", subject: null, ...lengthOf("rolls") },
    ...pointsAt(crapless).map(onPoint),
  ];
}
