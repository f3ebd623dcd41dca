import { dollars, grouped, money } from "../../../base/numbers.ts";
import { besideExact, type Figures, find, type Known, say, scaled, valueOf } from "../../../game/figures.ts";
import type { Plan } from "./plan.ts";

const told = (known: Known, format: "percent" | "dollars"): string => say(known, format) + besideExact(known, format);
const withinNoise = ({ low, high }: Known): boolean =>
  low !== null && high !== null && low <= 0 && high >= 0 && low < high;

function onEdge(edge: Known | undefined): string {
  const value = valueOf(edge);
  if (!edge || value === null) return "Nothing was wagered: the rules asked for no bet, or the bankroll covered none.";
  const share = `${say(edge, "percent")} of every dollar wagered${besideExact(edge, "percent")}`;
  const unsure =
    withinNoise(edge) || (edge.estimate !== null && edge.low === null) || value * (edge.exact ?? value) < 0;
  if (unsure) return `Too few sessions to tell the house edge from luck: the house kept ${share}.`;
  return value >= 0
    ? `The house keeps ${share}.`
    : `The player gains ${told(scaled(edge, -1), "percent")} on every dollar wagered.`;
}

function onCost(net: Known, rolls: number, wagered: number): string {
  const gains = (valueOf(net) ?? 0) > 0;
  const size = scaled(net, gains ? 1 : -1);
  const perHundred = rolls > 0 ? `, or ${dollars(((valueOf(size) ?? 0) * 100) / rolls, 2)} per hundred rolls` : "";
  const verb = withinNoise(net) ? (gains ? "happened to win" : "happened to cost") : gains ? "wins" : "costs";
  return `A session ${verb} ${say(size, "dollars")} on average${besideExact(size, "dollars")}${perHundred}. It lasts ${grouped(rolls)} rolls and wagers ${dollars(wagered, 0)}.`;
}

function onEndings(figures: Figures, { bankroll, stop }: Plan): string[] {
  const [ahead, ruin, goal, short] = ["ahead_rate", "ruin_rate", "goal_rate", "short_rate"].map((metric) =>
    find(figures, metric),
  );
  if (!ahead || !ruin || !goal || !short) return [];
  const broke = bankroll < Infinity ? `, and go broke in ${say(ruin, "percent")}` : "";
  return [
    `You leave ahead in ${say(ahead, "percent")} of sessions${broke}.`,
    ...(stop.win < Infinity ? [`You reach the goal of ${money(stop.win)} in ${say(goal, "percent")}.`] : []),
    ...((short.estimate ?? 0) > (ruin.estimate ?? 0)
      ? [`A bet is cut or not made in ${say(short, "percent")} of sessions.`]
      : []),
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

export function findings(figures: Figures, plan: Plan): string[] {
  const net = find(figures, "net");
  const [rolls, wagered] = ["rolls", "wagered"].map((metric) => valueOf(find(figures, metric)) ?? 0);
  return [
    onEdge(find(figures, "house_edge")),
    ...(net ? [onCost(net, rolls, wagered)] : []),
    ...onEndings(figures, plan),
    ...onNights(figures),
  ];
}
