// The pure step of a roll: settles every bet, and then updates the strategy's counts, moves and variables.

import { type Dice, type Outcome, outcomesOf } from "../../../lib/dice/chances.ts";
import type { Roll } from "../rules/events.ts";
import { callOf, OFF, pointAfter, totalOf } from "../rules/pass-line.ts";
import { byPoint } from "../rules/shooter.ts";
import type { Count } from "../strategy/names.ts";
import type { Layout, ReadyRule } from "./layout.ts";
import type { Decided, StakesBefore } from "./moves.ts";
import { copyOf, type Decision, isOff, type Ledger, setMemory, type State } from "./state.ts";

/** `roll` is shared by all spots, and is given each one's memory in turn. */
function settle(layout: Layout, state: State, index: number, roll: Roll, ledger?: Ledger, decided?: Decided[]): void {
  const spot = layout.spots[index];
  const stake = state.stakes[index];
  const off = isOff(state, index);
  if (off && !spot.backs) return;
  roll.memory = spot.remember?.(state.memories[index], roll) ?? 0;
  const verdict = spot.decide(roll);
  setMemory(state, index, verdict === "stays" ? roll.memory : 0);
  if (verdict === "stays") return;
  state.stakes[index] = 0;
  const maker = layout.makerOf(state, index);
  if (spot.maker !== undefined) state.counts[spot.maker] = 0;

  if (verdict === "moves") {
    const to = spot.moves[roll.total];
    state.stakes[to] = stake;
    const there = layout.spots[to].maker;
    if (there !== undefined) state.counts[there] = maker ?? 0;
    // For `made("come 6")`, a come bet counts as made when it moves to the 6.
    const newlyHeard = layout.spots[to].counts.filter((count) => !spot.counts.includes(count));
    layout.tell(state, newlyHeard, "made");
    ledger?.moved?.(index, stake, to);
    return;
  }
  state.onTable -= stake;
  if (off) {
    ledger?.moved?.(index, stake);
    return;
  }
  const decision: Decision = verdict === "wins" ? "won" : verdict === "loses" ? "lost" : "pushed";
  const net = verdict === "wins" ? spot.pay(stake, roll) : verdict === "loses" ? -stake : 0;
  state.net += net;
  state.shooterNet += net;
  if (decision !== "pushed") {
    layout.tell(state, spot.counts, decision, stake, net, maker);
    decided?.push({ spot: index, decision, stake, net, maker });
  }
  ledger?.decided(index, decision, stake, net);
}

function forget({ counts }: Layout, state: State, over: Count["lasts"]): void {
  for (let index = 0; index < counts.length; index++) if (counts[index].lasts === over) state.counts[index] = 0;
}

function forgetPhase({ counts }: Layout, state: State): void {
  for (let index = 0; index < counts.length; index++) if (counts[index].phased) state.counts[index] = 0;
}

function stakesBefore(layout: Layout, { mover, amount, unmoved, spots }: ReadyRule, before: State): StakesBefore {
  const spot = layout.spots[spots[0]];
  return {
    up: () => (mover?.isOwn(layout.makerOf(before, mover.own[0])) ? before.stakes[mover.own[0]] : 0),
    asked: () => amount(before, spot),
    first: () => unmoved(before, spot),
  };
}

function countRoll({ counts }: Layout, state: State, total: number, pointMade: boolean): void {
  for (let index = 0; index < counts.length; index++) {
    const { afterRoll } = counts[index];
    if (afterRoll)
      state.counts[index] = afterRoll.of(state.counts[index], total, Number(pointMade), Number(state.sevenOut));
  }
}

/** `betting` is false in the run-out, when moves and variables no longer need updating. */
export function rollDice(layout: Layout, before: State, dice: Dice, ledger?: Ledger, betting = true): State {
  const state = copyOf(before);
  const { point } = before;
  const total = totalOf(dice);
  const call = callOf(point, total, layout.plan.table.crapless);
  const roll: Roll = { total, low: Math.min(dice[0], dice[1]), point, memory: 0 };

  const decided: Decided[] | undefined = betting && layout.hasMoves ? [] : undefined;
  ledger?.rolling?.(before);
  forget(layout, state, "roll");
  for (let index = 0; index < state.stakes.length; index++) {
    if (before.stakes[index] > 0) settle(layout, state, index, roll, ledger, decided);
  }
  state.peak = Math.max(state.peak, state.net);
  state.point = pointAfter(point, total, call);
  state.sevenOut = point !== OFF && call === "loss";
  state.decided = call === "win" || call === "loss";
  countRoll(layout, state, total, point !== OFF && call === "win");
  if (decided) {
    for (const rule of layout.rules) rule.mover?.afterRoll(state, decided, stakesBefore(layout, rule, before));
  }
  if (state.sevenOut) {
    state.shooterNet = 0;
    forget(layout, state, "shooter");
  }
  if (betting && layout.updates.length > 0) {
    state.vars = state.vars.slice();
    layout.updates.forEach((next, index) => {
      if (next) state.vars[index] = next(state);
      if (index === layout.phaseBeginsVariable && state.vars[index] !== 0) forgetPhase(layout, state);
    });
  }
  return state;
}

export const byFaces = (dice: Dice): number => totalOf(dice) + 16 * Math.min(dice[0], dice[1]);

/** A key that is equal for rolls that settle alike: the total or, if some bet reads them, the faces. */
export function rollKeyOf(layout: Layout): (dice: Dice) => number {
  return layout.betsNeedingFaces.length > 0 ? byFaces : totalOf;
}

/** The rolls that this layout tells apart, with their chances, by the table's point. */
export type RollsAt = (point: number) => Outcome[];

export function rollsAt(layout: Layout): RollsAt {
  const keyOf = rollKeyOf(layout);
  return byPoint(layout.plan.shooter, (chances) => outcomesOf(chances, keyOf));
}
