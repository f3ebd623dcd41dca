// Lists the outcomes of one bet with their chances, over one roll or over the bet's life. Theo is computed from them.

import { groupBy, sum } from "../../../lib/base/lists.ts";
import type { Dice } from "../../../lib/dice/chances.ts";
import type { Ratio } from "../rules/options.ts";
import { callOf, pointAfter, totalOf } from "../rules/pass-line.ts";
import type { ActiveSpot, Layout } from "./layout.ts";
import type { RollsAt } from "./rolling.ts";

export interface BetOutcome {
  chance: number;
  /** The payout ratio, or `LOSS` or `PUSH`. */
  ratio: Ratio;
}

/** An outcome, with the roll that brings it and, for a side bet, the line that it pays. */
export interface Decision extends BetOutcome {
  dice: Dice;
  line: number | undefined;
}

export function netAt(spot: ActiveSpot, stake: number, ratio: Ratio): number {
  return ratio[0] > 0 ? spot.winnings(stake, ratio) : ratio[0] * stake;
}

/** The order in which outcomes are summed. Floating-point sums depend on order, so both engines must use this one. */
export const byRatio = (a: Ratio, b: Ratio): number => a[0] - b[0] || a[1] - b[1];

/** Merges the outcomes that have the same ratio. */
function merged(outcomes: readonly BetOutcome[]): BetOutcome[] {
  return [...groupBy(outcomes, ({ ratio }) => ratio.join()).values()]
    .map((alike) => ({ ratio: alike[0].ratio, chance: sum(alike.map(({ chance }) => chance)) }))
    .sort((a, b) => byRatio(a.ratio, b.ratio));
}

/** A bet that is up: where it sits, the table's point, and what it remembers. */
export interface BetState {
  spot: number;
  point: number;
  memory: number;
}

/** A chance below this is not followed further. */
const NEGLIGIBLE = 1e-22;

/** What each roll does to a working bet: decides it, or takes it to another bet state. */
function afterRoll(
  layout: Layout,
  rolls: RollsAt,
  { spot, point, memory }: BetState,
): { outcomes: Decision[]; onward: [BetState, number][] } {
  const { table } = layout.plan;
  const [{ moves }, states] = [layout.spots[spot], layout.statesOf(spot)];
  const outcomes: Decision[] = [];
  const onward: [BetState, number][] = [];
  for (const { dice, ways, outOf } of rolls(point)) {
    const [total, chance] = [totalOf(dice), ways / outOf];
    const effect = states.effectOf(memory, point, dice);
    const next = pointAfter(point, total, callOf(point, total, table.crapless));
    if (effect.ratio) outcomes.push({ chance, ratio: effect.ratio, line: effect.line, dice });
    else
      onward.push([
        { spot: effect.verdict === "moves" ? moves[total] : spot, point: next, memory: effect.memory },
        chance,
      ]);
  }
  return { outcomes, onward };
}

export function outcomesOnRoll(layout: Layout, rolls: RollsAt, betState: BetState): BetOutcome[] {
  return merged(afterRoll(layout, rolls, betState).outcomes);
}

/** Transitions in flat arrays, for speed. Those from bet state n run from `first[n]` up to `first[n + 1]`. */
interface Transitions {
  first: number[];
  to: number[];
  chances: number[];
}

/** The expected number of rolls made in each bet state, starting from state 0. */
function visitsOf({ first, to, chances }: Transitions): Float64Array {
  const count = first.length - 1;
  const [waiting, visits] = [new Float64Array(count), new Float64Array(count)];
  // Rolls that change nothing are counted all at once, which spares most of the sweeps.
  const leaves = waiting.map((_, betState) => {
    let stays = 0;
    for (let move = first[betState]; move < first[betState + 1]; move++)
      if (to[move] === betState) stays += chances[move];
    return 1 - stays;
  });
  waiting[0] = 1;
  while (waiting.some((chance) => chance > NEGLIGIBLE)) {
    for (let betState = 0; betState < count; betState++) {
      if (waiting[betState] === 0) continue;
      const chance = waiting[betState] / leaves[betState];
      visits[betState] += chance;
      for (let move = first[betState]; move < first[betState + 1]; move++) waiting[to[move]] += chance * chances[move];
      waiting[betState] = 0;
    }
  }
  return visits;
}

/** The outcomes over all the rolls that it takes to decide the bet. */
export function outcomesOverLife(layout: Layout, rolls: RollsAt, start: BetState): BetOutcome[] {
  return merged(decisionsOverLife(layout, rolls, start));
}

/** The same, with each way to decide the bet kept apart. */
export function decisionsOverLife(layout: Layout, rolls: RollsAt, start: BetState): Decision[] {
  const ignoresPoint = layout.ignoresPoint(start.spot);
  const keyOf = ({ spot, point, memory }: BetState): number =>
    (memory * 16 + (ignoresPoint ? 0 : point)) * layout.spots.length + spot;
  const betStates = [start];
  const known = new Map([[keyOf(start), 0]]);
  const outcomesByState: Decision[][] = [];
  const moves: Transitions = { first: [0], to: [], chances: [] };
  for (const betState of betStates) {
    const { outcomes, onward } = afterRoll(layout, rolls, betState);
    for (const [next, chance] of onward) {
      const index = known.get(keyOf(next)) ?? betStates.push(next) - 1;
      known.set(keyOf(next), index);
      moves.to.push(index);
      moves.chances.push(chance);
    }
    moves.first.push(moves.to.length);
    outcomesByState.push(outcomes);
  }
  const visits = visitsOf(moves);
  const all = new Map<string, Decision>();
  for (const [betState, outcomes] of outcomesByState.entries()) {
    for (const outcome of outcomes) {
      const key = `${outcome.line ?? outcome.ratio.join()} ${outcome.dice.join()}`;
      const known = all.get(key) ?? { ...outcome, chance: 0 };
      known.chance += outcome.chance * visits[betState];
      all.set(key, known);
    }
  }
  return [...all.values()];
}
