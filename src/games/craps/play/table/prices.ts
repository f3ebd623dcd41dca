// Each bet's payouts and house edge. Both are derived by running the rules.

import { sum } from "../../../../lib/base/lists.ts";
import { outcomesOf } from "../../../../lib/dice/chances.ts";
import { UNROUNDED } from "../../exact/returns.ts";
import type { Ratio } from "../../rules/options.ts";
import { OFF, POINTS, pointsAt } from "../../rules/pass-line.ts";
import { byPoint, canSevenOut } from "../../rules/shooter.ts";
import { canBeUp, PUCK_FOR } from "../../rules/spot.ts";
import { Layout } from "../../session/layout.ts";
import { byFaces } from "../../session/rolling.ts";
import type { State } from "../../session/state.ts";
import { type BetOutcome, outcomesOverLife, netAt } from "../../session/bet-outcomes.ts";
import type { Plan } from "../../strategy/plan.ts";

/** The possible outcomes of each bet, keyed by `keyOf` its placement. */
export type PriceList = Map<string, BetOutcome[]>;

/** The conditions under which a bet is made, which determine its outcomes. */
type Placement = [spot: number, point: number, working: number];

const keyOf = (placement: Placement): string => placement.join();

/**
 * The placement that prices this spot: the current one if the bet can be made now, or else one in which it can.
 * Undefined for odds that await a point.
 */
function placementOf(layout: Layout, spot: number, point: number, working: number): Placement | undefined {
  const { opens, backs } = layout.spots[spot];
  if (opens === "never") return placementOf(layout, layout.indexOf(layout.offered[spot].bet), point, working);
  if (!canBeUp({ backs }, point)) return undefined;
  if (PUCK_FOR[opens] === "either") return [spot, point, working];
  return [spot, PUCK_FOR[opens] === "on" ? point || POINTS[0] : OFF, 1];
}

/** Takes some tenths of a second. The list is empty for dice that never seven out, since some bets would never end. */
export function priceList(plan: Plan): PriceList {
  const layout = new Layout({ ...plan, strategy: { name: "", vars: [], rules: [] } }, undefined, true);
  const list: PriceList = new Map();
  if (!canSevenOut(plan.shooter, plan.table.crapless)) return list;
  const rolls = byPoint(plan.shooter, (chances) => outcomesOf(chances, byFaces));
  // A bet that sits out the come-out is decided by the other rolls alone.
  const rollsWhile = [() => rolls(POINTS[0]), rolls];
  for (const spot of layout.spots.keys()) {
    for (const point of [OFF, ...pointsAt(plan.table.crapless)]) {
      for (const working of [0, 1]) {
        const placement = placementOf(layout, spot, point, working);
        if (!placement || list.has(keyOf(placement))) continue;
        const betState = { spot: placement[0], point: placement[1], memory: 0 };
        list.set(keyOf(placement), outcomesOverLife(layout, rollsWhile[placement[2]], betState));
      }
    }
  }
  return list;
}

export interface Price {
  /** The bet's payout ratios, from least to most, before any commission. */
  pays: Ratio[];
  /** The house edge at the time that the bet is made, for a stake whose payouts need no rounding. */
  edge: number;
  /** For the current stake, with the table's rounding: the edge, and each possible win in cents. */
  staked?: { stake: number; edge: number; wins: number[] };
}

export function priceOf(list: PriceList, layout: Layout, table: State, index: number): Price | undefined {
  const placement = placementOf(layout, index, table.point, table.working[index]);
  const outcomes = placement && list.get(keyOf(placement));
  if (!outcomes) return undefined;
  const [spot, stake] = [layout.spots[index], table.stakes[index]];
  const edgeAt = (cents: number): number =>
    ((spot.fee?.(cents) ?? 0) - sum(outcomes.map(({ chance, ratio }) => chance * netAt(spot, cents, ratio)))) / cents;
  const pays = outcomes
    .map(({ ratio }) => ratio)
    .filter(([top]) => top > 0)
    .sort((a, b) => a[0] / a[1] - b[0] / b[1]);
  const staked =
    stake > 0 ? { stake, edge: edgeAt(stake), wins: pays.map((own) => spot.winnings(stake, own)) } : undefined;
  // The factor 11 keeps the payouts whole for a place-to-lose bet on the 4, which pays elevenths.
  return { pays, edge: edgeAt(11 * UNROUNDED * layout.plan.table.chip), staked };
}
