import type { Estimate } from "../../../contract/estimator.ts";
import type { Chances } from "../../../dice/chances.ts";
import { type Interval, mean, momentsOf, rate } from "../../../stats/intervals.ts";
import { histogramOf, sumOf, type Tally } from "../../../tally/tally.ts";
import { POINTS } from "../rules.ts";
import { SUMS } from "./outcomes.ts";

const winRate = (tally: Tally, confidence: number): Interval =>
  rate(Number(sumOf(tally, SUMS.wins)), tally.games, confidence);

/** An even-money bet loses 1 − 2p, so the edge has the win rate's interval, turned over. */
function houseEdge(tally: Tally, confidence: number): Interval {
  const { stderr, low, high } = winRate(tally, confidence);
  const edge = (wins: number | null): number | null => (wins === null ? null : 1 - 2 * wins);
  const estimate = (tally.games - 2 * Number(sumOf(tally, SUMS.wins))) / tally.games;
  return { estimate, stderr: stderr === null ? null : 2 * stderr, low: edge(high), high: edge(low) };
}

export function estimates(_chances: Chances, tally: Tally, confidence: number): Estimate[] {
  const overall = { subject: null, games: tally.games };
  return [
    { metric: "win_rate", ...overall, audit: "rate", ...winRate(tally, confidence) },
    { metric: "house_edge", ...overall, ...houseEdge(tally, confidence) },
    { metric: "rolls", ...overall, audit: "mean", ...mean(momentsOf(histogramOf(tally, "rolls")), confidence) },
    ...POINTS.map((point): Estimate => {
      const [wins, games] = [SUMS.won(point), SUMS.games(point)].map((name) => Number(sumOf(tally, name)));
      return {
        metric: "win_rate_by_point",
        subject: String(point),
        games,
        audit: "rate",
        ...rate(wins, games, confidence),
      };
    }),
  ];
}

export function headline(_trailed: readonly string[], tally: Tally, confidence: number): Interval {
  return houseEdge(tally, confidence);
}
