// The model of a Craps session: the job for the engines and the solver, and the figures and charts to report.

import type { Check, Model } from "../../../engine/contract/game.ts";
import { type Headline, headlineFor, type Panel } from "../../../engine/contract/outline.ts";
import type { Advice } from "../optimal/advice.ts";
import { betsOf, followsPolicy, type Plan, usualRolls, whyEndless } from "../strategy/plan.ts";
import type { Details } from "./estimator.ts";
import { METRICS } from "./metrics.ts";

declare module "../../../engine/contract/worker.ts" {
  interface GameTypes {
    "craps-sessions": { setup: Plan; playing: SessionTerms; advice: Advice; details: Details };
  }
}

/** What a session is played or replayed with. */
export interface SessionTerms {
  plan: Plan;
  /** Without a stop rule of the user's own, a dice file is played to its end. */
  stopGiven: boolean;
}

const figure = (metric: string, subject: string | null = null): Headline => headlineFor(METRICS, metric, subject);

function panelsOf({ bankroll, stop }: Plan, bets: readonly string[]): Panel[] {
  const endings = [
    "ahead_rate",
    ...(stop.win < Infinity ? ["goal_kept_rate", "goal_rate"] : []),
    ...(bankroll < Infinity ? ["bust_rate", "ruin_rate"] : []),
    "short_rate",
  ];
  return [
    {
      chart: "win-rates",
      title: "How sessions go",
      axes: ["Outcome", "Share of sessions"],
      points: [
        ...endings.map((metric) => figure(metric)),
        ...(stop.trailing < Infinity ? [figure("ending_rate", "trailing")] : []),
        ...(stop.when === undefined ? [] : [figure("ending_rate", "when")]),
      ],
      fair: { value: 0.5, label: "Even chance" },
    },
    {
      chart: "edge-by-bet",
      title: "House edge by bet",
      axes: ["Bet", "Expected loss, as a share of the wagers"],
      points: bets.map((bet) => ({
        metric: "expected_edge_by_bet",
        subject: bet,
        label: bet,
      })),
      fair: { value: 0, label: "Fair bet" },
      order: "ranked",
    },
  ];
}

const COST = figure("expected_net");
const EDGE = figure("expected_edge");
const GOAL = figure("goal_kept_rate");

/** Ordered as a player would ask: the goal if there is one, ruin if bankrolls are swept, and then the cost. */
function headlinesOf({ bankroll, stop }: Plan, swept: Check["swept"]): Headline[] {
  const [byGoal, byBankroll] = ["stop.win", "bankroll"].map((key) => swept.includes(key));
  return [
    ...(stop.win < Infinity || byGoal ? [GOAL] : []),
    ...(byBankroll ? [figure("ruin_rate")] : []),
    ...(swept.includes("dice.srr") ? [EDGE, COST] : [COST, EDGE]),
    figure("ahead_rate"),
    ...(bankroll < Infinity || byBankroll ? [figure("bust_rate")] : []),
  ];
}

function overviewOf({ bankroll }: Plan, swept: Check["swept"]): Headline[] {
  return [
    COST,
    figure("ahead_rate"),
    ...(bankroll < Infinity || swept.includes("bankroll") ? [figure("bust_rate")] : []),
    { ...figure("net_quantile", "0.05"), label: "A bad night" },
    { ...figure("net_quantile", "0.95"), label: "A good night" },
    EDGE,
    { ...figure("net"), label: "Net, as the dice fell" },
  ];
}

/** About how many rolls the reference engine plays while a kernel is built. Rules slow both, but the build more. */
const rollsToBuild = (rules: number): number => 8000 + 50 * Math.min(rules, 200);

export function modelOf(
  plan: Plan,
  comparing: boolean,
  stopGiven: boolean,
  swept: Check["swept"],
): Model<"craps-sessions"> {
  const { strategy } = plan;
  const bets = betsOf(strategy);
  const [unlimited, aimless] = [plan.bankroll === Infinity && "a bankroll", plan.stop.win === Infinity && "stop.win"];
  return {
    job: {
      kind: "craps-sessions",
      setup: plan,
      needsPreparing: followsPolicy(strategy),
      kernelPaysFrom: rollsToBuild(strategy.rules.length) / usualRolls(plan.stop),
      beyondExact: whyEndless(plan),
    },
    outline: {
      noun: "session",
      metrics: METRICS,
      headlines: headlinesOf(plan, swept),
      moot: { ruin_rate: unlimited, bust_rate: unlimited, goal_rate: aimless, goal_kept_rate: aimless },
      overview: overviewOf(plan, swept),
      weighed: [
        COST,
        plan.bankroll < Infinity ? figure("bust_rate") : { ...figure("net_quantile", "0.05"), label: "A bad night" },
        EDGE,
      ],
      converging: figure("house_edge"),
      compared: [
        ...["net", "house_edge", "expected_net", "expected_edge"].map((metric) => figure(metric)),
        ...bets.map((bet) => figure("expected_edge_by_bet", bet)),
      ],
      precise: ["house_edge"],
      lengthUnits: ["rolls"],
      perGame: ["net", "wagered", "rolls", "max_drawdown", "ruin", "goal", "short", "ending"],
      perHour: plan.table.rollsPerHour,
      panels: panelsOf(plan, bets),
    },
    playing: { plan, stopGiven },
    contender: comparing ? strategy.name : undefined,
  };
}
