// What a player loses by stakes that the table does not pay in full, or on which it rounds the commission up.

import { bestOf, find, type Known } from "../../../engine/contract/figures.ts";
import { edgeAtStake, stakesOf } from "../exact/edges.ts";
import { betNamed } from "../rules/bet-names.ts";
import { spotsOf } from "../rules/bets.ts";
import { POINTS, pointsAt } from "../rules/pass-line.ts";
import { oddsStep, properFrom, properStep } from "../rules/proper.ts";
import { betsOf, type Plan } from "../strategy/plan.ts";

/** A smaller difference of edges would not show in the findings' two decimals. */
const LEAST_GAP = 0.00005;

type Rows = { rows: readonly (Known & { wagered?: number })[] };

export interface Rounding {
  bet: string;
  /** In cents: the first stake that is not proper, and the nearest that is. Absent if the stakes depend on the play. */
  stakes?: { given: number; proper: number; number?: number };
  /** Absent where the dice or the timing also change the edge. `cost` and `saving` are dollars a session. */
  loss?: { edge: number; properEdge: number; cost: number; saving: number };
}

/** Null if every stake is proper, and undefined if they are not known. */
function improperStake(plan: Plan, bet: string): Rounding["stakes"] | null {
  const { isOdds: areOdds, isDont } = betNamed(bet);
  for (const number of areOdds ? pointsAt(plan.table.crapless) : [POINTS[0]]) {
    const stakes = stakesOf(plan, bet, number);
    if (!stakes) return undefined;
    const step = oddsStep(plan.table, number, isDont, true);
    for (const given of stakes) {
      // Round odds down, since they are often at their limit; and likewise a stake that would pass the table's max.
      const above = areOdds ? Math.ceil(given / step) * step : properFrom(given, bet, plan.table);
      const below = given - (given % (areOdds ? step : properStep(bet, plan.table)));
      const proper = (areOdds || above > plan.table.max) && below > 0 ? below : above;
      if (proper !== given) return { given, proper, number: areOdds ? number : undefined };
    }
  }
  return null;
}

function roundingOn(plan: Plan, variant: Rows, bet: string): Rounding[] {
  const { table } = plan;
  const hasCommission = spotsOf(table).some((spot) => spot.bet === bet && spot.commission);
  if (!hasCommission && properStep(bet, table) === table.stakeStep) return [];
  const stakes = improperStake(plan, bet);
  const row = find(variant, "expected_edge_by_bet", bet);
  const edge = bestOf(row);
  if (stakes === null || !row?.wagered || edge === null) return [];
  const properEdge = edgeAtStake(plan, bet);
  if (properEdge === undefined) return stakes ? [{ bet, stakes }] : [];
  if (edge - properEdge < LEAST_GAP) return [];
  const cost = (edge - properEdge) * row.wagered;
  // Raising a single stake to a proper one also wagers more at the proper edge, which reduces the saving.
  const raised = stakes && stakesOf(plan, bet, POINTS[0])?.length === 1 ? stakes.proper / stakes.given : 1;
  return [{ bet, stakes, loss: { edge, properEdge, cost, saving: (edge - properEdge * raised) * row.wagered } }];
}

/** The bets that lose by rounding, the costliest first. */
export function roundingsOf(plan: Plan, variant: Rows): Rounding[] {
  return betsOf(plan.strategy)
    .flatMap((bet) => roundingOn(plan, variant, bet))
    .sort((a, b) => (b.loss?.cost ?? 0) - (a.loss?.cost ?? 0));
}
