// House edges without solving a session, for when solve.ts can afford nothing more. A system changes a bet's edge only
// through the rounding of payouts, so the edge is known whenever all the bet's possible stakes round alike.

import { Recent, unique } from "../../../lib/base/lists.ts";
import { areFair } from "../../../lib/dice/chances.ts";
import { betNamed, betOf, isOdds } from "../rules/bet-names.ts";
import { statesOf } from "../rules/bet-states.ts";
import { oddsStake, spotsOf } from "../rules/bets.ts";
import { POINTS, pointsAt } from "../rules/pass-line.ts";
import { oddsStep, properFrom, properStep } from "../rules/proper.ts";
import { canSevenOut } from "../rules/shooter.ts";
import { PUCK_FOR, type Spot } from "../rules/spot.ts";
import { Layout } from "../session/layout.ts";
import { amountLeaves, betsOf, type Plan, type Rule } from "../strategy/plan.ts";
import { edgeAt, type ReturnTable, returnTableOf, UNROUNDED } from "./returns.ts";

const KNOWN_STAKES = new Recent<number[]>(256);

/** The stakes that a bet can have while this is its number, or undefined if they depend on the play. */
export function stakesOf(plan: Plan, bet: string, number: number): number[] | undefined {
  const rules = plan.strategy.rules.filter((rule) => betOf(rule.bet) === bet);
  if (plan.allIn || rules.some((rule) => rule.moves || amountLeaves(rule).some(({ name }) => name !== "unit")))
    return undefined;
  const line = betNamed(bet).line;
  const lines = line === bet ? [0] : stakesOf(plan, line, number);
  const singles = rules.flatMap((rule) =>
    rule.rungs.map((rung): Rule => ({ bet, rungs: [rung], proper: rule.proper })),
  );
  const key = JSON.stringify([plan.table, plan.unit, singles, lines, number]);
  return lines && KNOWN_STAKES.of(key, () => stakesBehind(plan, singles, lines, number));
}

/** The stakes of one bet's rules, each with one fixed amount, behind each of these stakes on their line bet. */
function stakesBehind(plan: Plan, singles: readonly Rule[], lines: readonly number[], number: number): number[] {
  const [{ bet }] = singles;
  const { line } = betNamed(bet);
  const layout = new Layout({
    ...plan,
    strategy: { name: "", vars: [], rules: [...singles, { ...singles[0], bet: line }] },
  });
  const stakes = lines.flatMap((behind) => {
    const state = { ...layout.opening(), point: number, stakes: layout.spots.map(() => behind) };
    const own = layout.rules[0].spots.map((index) => layout.spots[index]);
    const spot = own.find(({ backs }) => backs?.number === number) ?? own[0];
    const limit = spot.backs
      ? oddsStake(behind, plan.table.odds, number, spot.backs.dont, plan.table.stakeStep)
      : plan.table.max;
    return singles.map((_, index) => Math.min(limit, layout.rules[index].amount(state, spot)));
  });
  return unique(stakes.filter((stake) => stake > 0));
}

/** Whether a player could change a bet's edge by choosing when to make it, or when to take it down. */
function timingMatters(spot: Spot, { table: { crapless }, shooter }: Plan): boolean {
  if (spot.contract && PUCK_FOR[spot.opens] === "off") return false;
  return (
    shooter.comeOut !== shooter.onPoint ||
    statesOf(spot, crapless).reads.point ||
    (spot.remember !== undefined && !spot.contract)
  );
}

/** Whether the bet's edge at one stake is the same however the strategy times it. */
function hasOneEdge(plan: Plan, bet: string): boolean {
  const { table, shooter, strategy } = plan;
  if (!canSevenOut(shooter, table.crapless)) return false;
  if (isOdds(bet)) return areFair(shooter.onPoint);
  if (strategy.rules.some((rule) => rule.bet === bet && rule.takeDown)) return false;
  return !spotsOf(table).some((spot) => spot.bet === bet && timingMatters(spot, plan));
}

/** The bet's edge at this stake, by default one so large and round that nothing is rounded. Odds must be proper. */
export function edgeAtStake(
  plan: Plan,
  bet: string,
  cents = UNROUNDED * properStep(bet, plan.table),
): number | undefined {
  if (!hasOneEdge(plan, bet)) return undefined;
  return isOdds(bet) ? 0 : edgeAt(plan, bet, cents);
}

export function edgeUnderAnySystem(plan: Plan, bet: string): number | undefined {
  const { table } = plan;
  if (!hasOneEdge(plan, bet)) return undefined;
  if (isOdds(bet)) {
    const paidInFull = (number: number): boolean =>
      stakesOf(plan, bet, number)?.every(
        (stake) => stake % oddsStep(table, number, betNamed(bet).isDont, true) === 0,
      ) ?? false;
    return pointsAt(table.crapless).every(paidInFull) ? 0 : undefined;
  }
  // For unknown stakes, compare the least stake with an unrounded one: if the least is paid in full, all are.
  const stakes = stakesOf(plan, bet, POINTS[0]) ?? [table.stakeStep, UNROUNDED * table.chip];
  const edges = stakes.slice(0, 20).map((stake) => edgeAtStake(plan, bet, stake));
  const alike = stakes.length <= 20 && edges.every((edge) => Math.abs((edge ?? Number.NaN) - (edges[0] ?? 0)) < 1e-13);
  return alike ? edges[0] : undefined;
}

/** The least proper stake from the scenario's unit up. Odds are proper behind every number. */
export function usualStake({ unit, table }: Plan, bet: string): number {
  return properFrom(Math.round(100 * unit), bet, table);
}

/** The return table of each of a strategy's bets: at its stake if it has only one, and otherwise at a proper one. */
export function returnTablesOf(plan: Plan): ReturnTable[] {
  return betsOf(plan.strategy).flatMap((bet) => {
    const stakes = isOdds(bet) ? undefined : stakesOf(plan, bet, POINTS[0]);
    return returnTableOf(plan, bet, stakes?.length === 1 ? stakes[0] : usualStake(plan, bet)) ?? [];
  });
}
