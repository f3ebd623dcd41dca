// The label, phrase and format with which each metric of a session is reported.

import type { Metric } from "../../../engine/contract/outline.ts";
import type { EndingKind } from "../session/session.ts";

const chanceTo = (label: string, what: string, better: Metric["better"]): Metric => {
  const likely = better === "higher" ? "likeliest" : "least likely";
  const best: Metric["best"] = [`is ${likely} to ${what}`, `are ${likely} to ${what}`];
  return { label, phrase: `the chance to ${what}`, format: "percent", better, best };
};

const edge = (label: string, phrase: string): Metric => ({ label, phrase, format: "percent", better: "lower" });
const CHEAPEST: Metric["best"] = ["has the lowest house edge", "have the lowest house edge"];

/** In the order of summary.csv. */
export const METRICS: Record<string, Metric> = {
  net: { label: "Average net", phrase: "the average net of a session", format: "dollars", better: "higher" },
  wagered: { label: "Wagered a session", phrase: "the amount wagered in a session", format: "dollars" },
  rolls: { label: "Rolls a session", phrase: "the number of rolls in a session", format: "number" },
  max_drawdown: {
    label: "Largest fall from a peak",
    phrase: "a session's largest fall from a peak",
    format: "dollars",
    better: "lower",
  },
  net_sd: {
    label: "Standard deviation of net",
    phrase: "the standard deviation of a session's net",
    format: "dollars",
    better: "lower",
  },
  house_edge: { ...edge("House edge", "the house edge"), best: CHEAPEST },
  ahead_rate: chanceTo("Leaves ahead", "leave ahead", "higher"),
  ruin_rate: {
    ...chanceTo("Cannot cover the next bet", "leave you unable to cover the next bet", "lower"),
    phrase: "the chance of being unable to cover the next bet",
  },
  goal_rate: chanceTo("Reaches the goal", "reach the goal", "higher"),
  short_rate: chanceTo("A bet cut or not made", "have a bet cut or not made", "lower"),
  house_edge_by_bet: edge("House edge: #", "the house edge on #"),
  net_quantile: {
    label: "Quantile of net: #",
    phrase: "the net that # of sessions do not beat",
    subjectIsShare: true,
    format: "dollars",
    better: "higher",
    usual: "0.5",
  },
  expected_net: {
    label: "Expected net",
    asCost: "Expected cost",
    sharpens: "net",
    phrase: "the expected cost",
    format: "dollars",
    better: "higher",
    per: " a session",
    best: ["costs least", "cost least"],
  },
  expected_edge: {
    ...edge("Expected house edge", "the house edge"),
    sharpens: "house_edge",
    level: { value: 0, label: "Break-even" },
    best: CHEAPEST,
  },
  expected_edge_by_bet: { ...edge("Expected house edge: #", "the house edge on #"), sharpens: "house_edge_by_bet" },
  bust_rate: chanceTo("Loses nearly all", "lose nearly all of the bankroll", "lower"),
  goal_kept_rate: chanceTo("Leaves with the goal", "leave with the goal", "higher"),
  loss_limit_rate: {
    ...chanceTo("Stops at the loss limit", "stop at the loss limit", "lower"),
    only: "needs stop.loss",
  },
  bankroll_needed: {
    label: "Bankroll needed (#)",
    phrase: "the bankroll that covers every bet in # of sessions",
    subjectIsShare: true,
    format: "dollars",
    better: "lower",
    best: ["needs the least to cover every bet in # of sessions", "need the least to cover every bet in # of sessions"],
    usual: "0.95",
    only: "comes from a run with no bankroll; remove bankroll",
  },
  short_rate_by_bet: {
    label: "Cut or not made: #",
    phrase: "the share of sessions with #",
    format: "percent",
    better: "lower",
  },
  ending_rate: {
    label: "Ends by #",
    phrase: "the chance to end by #",
    format: "percent",
    bySubject: {
      win: chanceTo("Ends at the goal", "end at the goal", "higher"),
      ruin: chanceTo("Ends for lack of money", "end for lack of money", "lower"),
      loss: chanceTo("Ends at the loss limit", "end at the loss limit", "lower"),
      trailing: chanceTo("Ends at the trailing stop", "end at the trailing stop", "lower"),
      when: chanceTo("Ends by stop.when", "end by stop.when", "higher"),
      time: chanceTo("Lasts the whole time", "last the whole time", "higher"),
    } satisfies Record<EndingKind, Metric>,
  },
  rolls_quantile: {
    label: "Rolls within which # of sessions end",
    phrase: "the number of rolls within which # of sessions end",
    subjectIsShare: true,
    format: "number",
    usual: "0.5",
  },
};
