// What each bet pays and costs, and how far a bonus bet has come. All is found by trying the rules.

import { sum, times } from "../../../../lib/base/lists.ts";
import { outcomesOf } from "../../../../lib/dice/chances.ts";
import { UNROUNDED } from "../../exact/edges.ts";
import type { Ratio } from "../../rules/options.ts";
import { diceFor, OFF, POINTS, pointsAt } from "../../rules/pass-line.ts";
import { byPoint, canSevenOut } from "../../rules/shooter.ts";
import { canBeUp, PUCK_FOR } from "../../rules/spot.ts";
import { Layout } from "../../session/layout.ts";
import { byFaces } from "../../session/rolling.ts";
import type { State } from "../../session/state.ts";
import { type BetOutcome, outcomesOverLife, netAt } from "../../simulation/bet-outcomes.ts";
import type { Plan } from "../../strategy/plan.ts";

/** How each bet can end, by `keyOf` the way in which it is made. */
export type PriceList = Map<string, BetOutcome[]>;

type Making = [spot: number, point: number, working: number];

const keyOf = (making: Making): string => making.join();

/** How the bet on this spot is made now; or else how it was, or will be. Undefined for odds that await a point. */
function makingOf(layout: Layout, spot: number, point: number, working: number): Making | undefined {
  const { opens, backs } = layout.spots[spot];
  if (opens === "never") return makingOf(layout, layout.indexOf(layout.offered[spot].bet), point, working);
  if (!canBeUp({ backs }, point)) return undefined;
  if (PUCK_FOR[opens] === "either") return [spot, point, working];
  return [spot, PUCK_FOR[opens] === "on" ? point || POINTS[0] : OFF, 1];
}

/** It takes some tenths of a second. It is empty for dice that never seven out, since some bets would never end. */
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
        const making = makingOf(layout, spot, point, working);
        if (!making || list.has(keyOf(making))) continue;
        const betState = { spot: making[0], point: making[1], memory: 0 };
        list.set(keyOf(making), outcomesOverLife(layout, rollsWhile[making[2]], betState));
      }
    }
  }
  return list;
}

export interface Price {
  /** What it can pay, from least to most, before any commission. */
  pays: Ratio[];
  /** The house edge of such a bet as it is made, for a stake that is paid in full. */
  edge: number;
  /** For the stake that is up, as the table rounds its payouts: the edge, and each win in cents. */
  staked?: { stake: number; edge: number; wins: number[] };
}

export function priceOf(list: PriceList, layout: Layout, table: State, index: number): Price | undefined {
  const making = makingOf(layout, index, table.point, table.working[index]);
  const outcomes = making && list.get(keyOf(making));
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
  // Placing to lose on the 4 pays elevenths.
  return { pays, edge: edgeAt(11 * UNROUNDED * layout.plan.table.chip), staked };
}

/** For a bet with a memory: the totals, or the points, that would complete it. A repeater's comes up more than once. */
export function stillNeeded(layout: Layout, { memories }: State, spot: number): number[] {
  const states = layout.statesOf(spot);
  const totals = states.reads.point ? pointsAt(layout.plan.table.crapless) : times(11, (index) => index + 2);
  const needed: number[] = [];
  let memory = memories[spot];
  for (const total of totals) {
    for (;;) {
      const { verdict, memory: after } = states.effectOf(memory, states.reads.point ? total : OFF, diceFor(total));
      if (verdict === "wins") return [...needed, total];
      if (verdict !== "stays" || after === memory) break;
      needed.push(total);
      memory = after;
    }
  }
  return needed;
}
