import { besideExact, type Figures, find, type Known, say } from "../../../contract/figures.ts";
import type { Estimate, Model } from "../../../contract/game.ts";
import { FAIR_DICE } from "../../../dice/chances.ts";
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

function estimates(tally: Tally, confidence: number): Estimate[] {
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

function onEdge(edge: Known): string {
  const told = `${say(edge, "percent")} of each pass bet${besideExact(edge, "percent")}`;
  if (edge.low === null || edge.low > 0) return `The house keeps ${told}.`;
  return `Too few decisions to tell the house edge from luck: the house kept ${told}.`;
}

function findings(figures: Figures): string[] {
  const [edge, wins, rolls] = ["house_edge", "win_rate", "rolls"].map((metric) => find(figures, metric));
  if (!edge || !wins || !rolls) return [];
  return [
    onEdge(edge),
    `The pass line wins ${say(wins, "percent")} of the time${besideExact(wins, "percent")}.`,
    `A decision takes ${say(rolls, "number")} rolls on average${besideExact(rolls, "number")}.`,
  ];
}

export const DECISIONS: Model = {
  title: "Craps, the pass line",
  setting: ["Each game is one pass-line decision, from the come-out roll to a win or a loss."],
  noun: "decision",
  job: { kind: "craps-decisions", setup: FAIR_DICE, needsPreparing: false, trailed: [SUMS.wins] },
  measures: {
    win_rate: { label: "Win rate", format: "percent" },
    house_edge: { label: "House edge", format: "percent" },
    rolls: { label: "Rolls a decision", format: "number" },
    win_rate_by_point: { label: "Win rate by point", format: "percent" },
  },
  headlines: [{ metric: "house_edge", subject: null, label: "House edge" }],
  compared: [],
  precise: ["win_rate"],
  lengthUnits: ["rolls"],
  perGame: ["win", "point", "rolls"],
  panels: [
    {
      chart: "win-rates",
      title: "Win rate, overall and once a point is set",
      axes: ["Decisions", "Decisions won"],
      points: [
        { metric: "win_rate", subject: null, label: "All" },
        ...POINTS.map((point) => ({ metric: "win_rate_by_point", subject: String(point), label: `Point ${point}` })),
      ],
      fair: { value: 0.5, label: "Fair share" },
    },
  ],
  estimates,
  headline: houseEdge,
  findings,
  playing: null,
};
