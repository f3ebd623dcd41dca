import type { Model } from "../../../contract/game.ts";
import type { Labelled, Measure, Panel } from "../../../contract/outline.ts";
import { pairSumNames } from "../../../tally/columns.ts";
import { whyUnsolvable } from "../exact/solve.ts";
import { SUMS } from "./outcomes.ts";
import { betsOf, type Plan, whyNoKernel } from "./plan.ts";

const MEASURES: Record<string, Measure> = {
  net: { label: "Average net", format: "dollars" },
  wagered: { label: "Wagered a session", format: "dollars" },
  rolls: { label: "Rolls a session", format: "number" },
  max_drawdown: { label: "Largest fall from a peak", format: "dollars" },
  net_sd: { label: "Standard deviation of net", format: "dollars" },
  house_edge: { label: "House edge", format: "percent" },
  ahead_rate: { label: "Leaves ahead", format: "percent" },
  ruin_rate: { label: "Goes broke", format: "percent" },
  goal_rate: { label: "Reaches the goal", format: "percent" },
  short_rate: { label: "A bet cut or not made", format: "percent" },
  house_edge_by_bet: { label: "House edge by bet", format: "percent" },
  net_quantile: { label: "Quantile of net", format: "dollars" },
  short_rate_by_bet: { label: "Cut or not made", format: "percent" },
};

const figure = (metric: string): Labelled => ({ metric, subject: null, label: MEASURES[metric].label });

function panelsOf({ bankroll, stop }: Plan, bets: readonly string[]): Panel[] {
  const endings = [
    "ahead_rate",
    ...(stop.win < Infinity ? ["goal_rate"] : []),
    ...(bankroll < Infinity ? ["ruin_rate"] : []),
    "short_rate",
  ];
  return [
    {
      chart: "win-rates",
      title: "How sessions go",
      axes: ["Outcome", "Share of sessions"],
      points: endings.map(figure),
      fair: { value: 0.5, label: "Even chance" },
    },
    {
      chart: "edge-by-bet",
      title: "House edge by bet",
      axes: ["Bet", "Lost, as a share of the wagers"],
      points: bets.map((bet) => ({ metric: "house_edge_by_bet", subject: bet, label: bet })),
      fair: { value: 0, label: "Fair bet" },
      order: "ranked",
    },
  ];
}

export function modelOf(plan: Plan, comparing: boolean, stopGiven: boolean): Model {
  const { strategy, bankroll } = plan;
  return {
    job: {
      kind: "craps-sessions",
      setup: plan,
      needsPreparing: false,
      trailed: pairSumNames(SUMS.money),
      beyondKernel: whyNoKernel(strategy),
      beyondExact: whyUnsolvable(plan),
    },
    outline: {
      noun: "session",
      measures: MEASURES,
      headlines: ["house_edge", "net", "ahead_rate", ...(bankroll < Infinity ? ["ruin_rate"] : [])].map(figure),
      compared: [
        { ...figure("net"), name: "net", kind: { per: 100 } },
        { ...figure("house_edge"), name: "house_edge", kind: "loss ratio" },
      ],
      precise: ["house_edge"],
      lengthUnits: ["rolls"],
      perGame: ["net", "wagered", "rolls", "max_drawdown", "ruin", "goal", "short"],
      panels: panelsOf(plan, betsOf(strategy)),
    },
    playing: { plan, stopGiven },
    contender: comparing ? strategy.name : undefined,
  };
}
