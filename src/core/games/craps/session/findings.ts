import { dollars, grouped, money } from "../../../base/numbers.ts";
import { listedBriefly } from "../../../base/words.ts";
import { besideExact, type Figures, find, type Known, say, scaled, valueOf } from "../../../contract/figures.ts";
import { shortfallSubject } from "./estimates.ts";
import { betsOf, type Plan } from "./plan.ts";
import { SHORTFALLS, type Shortfall } from "./state.ts";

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
  const [ahead, ruin, goal] = ["ahead_rate", "ruin_rate", "goal_rate"].map((metric) => find(figures, metric));
  if (!ahead || !ruin || !goal) return [];
  const broke = bankroll < Infinity ? `, and go broke in ${say(ruin, "percent")}` : "";
  return [
    `You leave ahead in ${say(ahead, "percent")} of sessions${broke}.`,
    ...(stop.win < Infinity ? [`You reach the goal of ${money(stop.win)} in ${say(goal, "percent")}.`] : []),
  ];
}

/** A shortfall is told if it comes in at least this share of sessions. */
const MANY = 0.01;

function whyShort(why: Shortfall, bet: string, { table }: Plan): string {
  if (why === "below the minimum") return `not made, being below the table's minimum of ${money(table.min)}`;
  if (why === "not covered") return "not made or not raised, because the rail cannot cover it";
  if (why === "all in") return "cut to what is left on the rail";
  return `cut to the table's limit${bet.startsWith("odds") ? " on odds" : ` of ${money(table.max)}`}`;
}

/** For each reason, the bet that meets it most often, and any others that do. */
export function onShortfalls(figures: Figures, plan: Plan): string[] {
  const sentences = SHORTFALLS.flatMap((why) => {
    const [worst, ...others] = betsOf(plan.strategy)
      .flatMap((bet) => {
        const share = find(figures, "short_rate_by_bet", shortfallSubject(bet, why));
        return share && (share.estimate ?? 0) >= MANY ? [{ bet, share }] : [];
      })
      .sort((a, b) => (b.share.estimate ?? 0) - (a.share.estimate ?? 0));
    if (!worst) return [];
    const also = others.length > 0 ? ` That happens to ${listedBriefly(others.map(({ bet }) => bet))} too.` : "";
    return [`In ${say(worst.share, "percent")} of sessions, ${worst.bet} is ${whyShort(why, worst.bet, plan)}.${also}`];
  });
  const any = find(figures, "short_rate");
  if (sentences.length > 0 || !any || (any.estimate ?? 0) < MANY) return sentences;
  return [`Some bet is cut or not made in ${say(any, "percent")} of sessions.`];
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
