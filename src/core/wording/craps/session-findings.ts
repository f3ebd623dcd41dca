import { dollars, grouped, money } from "../../base/numbers.ts";
import { shorten } from "../../base/words.ts";
import { type Figures, find, type Known, scaled, valueOf } from "../../contract/figures.ts";
import { isWithinNoise, verdictOn } from "../../findings/craps/edge.ts";
import type { Plan } from "../../games/craps/session/plan.ts";
import { besideExact, say, told } from "../figures.ts";
import type { GameWording } from "../game-wording.ts";
import { onDoubts, onShortfalls } from "./cautions.ts";
import { describePlan } from "./plan.ts";

function onEdge(edge: Known | undefined): string {
  if (!edge || valueOf(edge) === null)
    return "Nothing was wagered: the rules asked for no bet, or the bankroll covered none.";
  const share = `${say(edge, "percent")} of every dollar wagered${besideExact(edge, "percent")}`;
  return {
    unclear: `Too few sessions to tell the house edge from luck: the house kept ${share}.`,
    house: `The house keeps ${share}.`,
    player: `The player gains ${told(scaled(edge, -1), "percent")} on every dollar wagered.`,
  }[verdictOn(edge)];
}

function onCost(net: Known, rolls: number, wagered: number): string {
  const gains = (valueOf(net) ?? 0) > 0;
  const size = scaled(net, gains ? 1 : -1);
  const perHundred = rolls > 0 ? `, or ${dollars(((valueOf(size) ?? 0) * 100) / rolls, 2)} per hundred rolls` : "";
  const verb = isWithinNoise(net) ? (gains ? "happened to win" : "happened to cost") : gains ? "wins" : "costs";
  return `A session ${verb} ${say(size, "dollars")} on average${besideExact(size, "dollars")}${perHundred}. It lasts ${grouped(rolls)} rolls and wagers ${dollars(wagered, 0)}.`;
}

function onEndings(figures: Figures, { bankroll, stop }: Plan): string[] {
  const [ahead, ruin, goal] = ["ahead_rate", "ruin_rate", "goal_rate"].map((metric) => find(figures, metric));
  if (!ahead || !ruin || !goal) return [];
  const broke = bankroll < Infinity ? `, and go broke in ${say(ruin, "percent")}` : "";
  return [
    `You leave ahead in ${say(ahead, "percent")} of sessions${broke}.`,
    ...(stop.win < Infinity ? [`You reach the goal of ${money(stop.win)} in ${say(goal, "percent")}.`] : []),
  ];
}

function onNights(figures: Figures): string[] {
  const [bad, typical, good] = ["0.05", "0.5", "0.95"].map((q) => valueOf(find(figures, "net_quantile", q)));
  if (bad === null || typical === null || good === null) return [];
  const result = (net: number): string =>
    net === 0 ? "even" : `${money(Math.round(Math.abs(net) * 100))} ${net > 0 ? "up" : "down"}`;
  return [
    `A bad night (only 1 in 20 is worse) ends ${result(bad)}, a typical one ${result(typical)}, and a good one (only 1 in 20 is better) ${result(good)}.`,
  ];
}

function findings(plan: Plan, figures: Figures): string[] {
  const net = find(figures, "net");
  const [rolls, wagered] = ["rolls", "wagered"].map((metric) => valueOf(find(figures, metric)) ?? 0);
  return [
    onEdge(find(figures, "house_edge")),
    ...(net ? [onCost(net, rolls, wagered)] : []),
    ...onEndings(figures, plan),
    ...onNights(figures),
  ];
}

export const SESSION_WORDING: GameWording<Plan> = {
  title: ({ table, strategy, bankroll }, comparing) => [
    table.crapless ? "Crapless craps" : "Craps",
    ...(comparing ? [] : [shorten(strategy.name, 60)]),
    ...(bankroll < Infinity ? [`${money(bankroll)} bankroll`] : []),
  ],
  setting: describePlan,
  findings,
  departures: onShortfalls,
  doubts: onDoubts,
};
