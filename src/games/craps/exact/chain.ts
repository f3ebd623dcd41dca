// What each bet of a strategy wins and wagers on average, with an unlimited bankroll, over a count of shooters.
// The table's states are found by running the pure steps; their probability is then pushed through each hand.

import { sum } from "../../../lib/base/lists.ts";
import { placeBets, takeDown } from "../session/betting.ts";
import { Books } from "../session/books.ts";
import { Layout } from "../session/layout.ts";
import { rollDice, rollsAt } from "../session/rolling.ts";
import { keyOfState, type State } from "../session/state.ts";
import type { Plan } from "../strategy/plan.ts";
import { addBooks, addInto, entriesOf, type Expected, expectedOf } from "./entries.ts";

interface Node {
  /** Per bet: the mean net of one roll from here, then the mean wagered. */
  roll: number[];
  /** The same for leaving from here. Every contract is decided by a seven-out, so only commissions come back. */
  leave: number[];
  /**
   * It holds no chance of its own, but what a scaled-down stake was larger by. That weight lasts while the stake is huge,
   * and adds the rest of a press without end to the means.
   */
  isExcess: boolean;
}

/** Every node's moves, flat for speed. Node n gathers chances at 2n for this shooter, and at 2n + 1 for the next. */
interface Moves {
  first: number[];
  /** How many rolls are made at a node for each arrival. This stands for the moves that come straight back. */
  stay: number[];
  to: number[];
  chances: number[];
}

/** In cents. No rounding of so large a stake shows, so a larger one plays as this one would, in proportion. */
const HUGE = 2 ** 42;

/** A press that has a mean at all stays far below these: the weight of its excess, and the sweeps that it takes. */
const [MOST_EXCESS, MOST_SWEEPS] = [0.01, 50_000];

/** For a press without end: the same table with its huge stakes scaled down, and how many times as large they were. `nexts` are the counts that hold its next stakes. */
function scaledDown(nexts: readonly number[], state: State): { state: State; times: number } {
  const times = Math.max(0, ...nexts.map((index) => state.counts[index])) / HUGE;
  if (times <= 1) return { state, times: 1 };
  const scaled = (cents: number): number => (cents > HUGE / 1000 ? Math.round(cents / times) : cents);
  const stakes = state.stakes.map(scaled);
  const counts = state.counts.map((count, index) => (nexts.includes(index) ? scaled(count) : count));
  return { state: { ...state, stakes, counts, onTable: sum(stakes) }, times };
}

const hasHugeStake = ({ stakes, counts }: State): boolean =>
  [...stakes, ...counts].some((cents) => cents > HUGE / 1000);

function explore(layout: Layout, most: number): { nodes: Node[]; moves: Moves } | undefined {
  const rolls = rollsAt(layout);
  const states = [{ state: layout.opening(), isExcess: false }];
  const known = new Map([[keyOfState(states[0].state), 0]]);
  const indexOf = (state: State, isExcess: boolean): number => {
    const key = keyOfState(state) + (isExcess ? "excess" : "");
    const index = known.get(key) ?? states.push({ state, isExcess }) - 1;
    known.set(key, index);
    return index;
  };
  const endless = layout.rules.filter(({ mover }) => layout.plan.table.max === Infinity && mover?.pressesForEver);
  const nexts = endless.flatMap(({ mover }) => mover?.next ?? []);
  const nodes: Node[] = [];
  const moves: Moves = { first: [0], stay: [], to: [], chances: [] };
  for (const { state, isExcess } of states) {
    if (states.length > most) return undefined;
    const [betting, leaving] = [new Books(layout), new Books(layout)];
    const placed = placeBets(layout, state, betting).state;
    takeDown(layout, state, leaving);
    const roll = entriesOf(betting);
    let leaves = 0;
    for (const { dice, ways, outOf } of rolls(state.point)) {
      const chance = ways / outOf;
      const books = new Books(layout);
      const rolled = rollDice(layout, placed, dice, books);
      addBooks(roll, books, chance);
      const { state: after, times } = scaledDown(nexts, rolled);
      const moveTo = (next: number, weight: number): void => {
        moves.to.push(2 * next + Number(after.sevenOut));
        moves.chances.push(weight);
      };
      if (times > 1) moveTo(indexOf(after, true), chance * (times - 1));
      const next = isExcess && !hasHugeStake(after) ? undefined : indexOf(after, isExcess);
      if (next === nodes.length && !after.sevenOut) continue;
      if (next !== undefined) moveTo(next, chance);
      leaves += chance;
    }
    moves.first.push(moves.to.length);
    moves.stay.push(1 / leaves);
    nodes.push({ roll, leave: entriesOf(leaving), isExcess });
  }
  return { nodes, moves };
}

/** Probability is passed on in place, so one sweep can carry it through many rolls. Returns whether any moved. */
function sweep({ first, stay, to, chances }: Moves, waiting: Float64Array, visits: Float64Array): boolean {
  let moved = false;
  for (let index = 0; index < visits.length; index++) {
    if (waiting[2 * index] < 1e-30) continue;
    const mass = waiting[2 * index] * stay[index];
    moved = true;
    waiting[2 * index] = 0;
    visits[index] += mass;
    for (let move = first[index]; move < first[index + 1]; move++) waiting[to[move]] += mass * chances[move];
  }
  return moved;
}

/** One shooter's hand: how often each state is rolled from, and where the next shooter starts. Undefined if its stakes grow faster than their chances shrink. */
function playHand(
  nodes: readonly Node[],
  moves: Moves,
  start: Float64Array,
): Record<"visits" | "end", Float64Array> | undefined {
  const count = start.length;
  const [visits, waiting] = [new Float64Array(count), new Float64Array(2 * count)];
  for (let index = 0; index < count; index++) waiting[2 * index] = start[index];
  const excesses = nodes.flatMap(({ isExcess }, index) => (isExcess ? [index] : []));
  for (let sweeps = 0; sweep(moves, waiting, visits); sweeps++) {
    const excess = sum(excesses.map((index) => visits[index]));
    if (excess > MOST_EXCESS || (excess > 0 && sweeps > MOST_SWEEPS)) return undefined;
  }
  // Rounding loses a little of the whole, which would keep any two hands from looking alike.
  const end = start.map((_, index) => waiting[2 * index + 1]);
  const whole = sum(end.filter((_, index) => !nodes[index].isExcess));
  return { visits, end: end.map((mass) => mass / whole) };
}

/** Undefined if the strategy has more than `most` states, or they take too many shooters to settle. */
export function expectedOver(plan: Plan, shooters: number, most: number): Expected[] | undefined {
  const layout = new Layout({ ...plan, bankroll: Infinity });
  const chain = explore(layout, most);
  if (!chain) return undefined;
  const { nodes, moves } = chain;
  const totals = new Float64Array(2 * layout.bets.length);
  let start: Float64Array = new Float64Array(nodes.length);
  start[0] = 1;
  for (let left = shooters; left > 0; left--) {
    if ((shooters - left) * nodes.length > 10 * most) return undefined;
    const hand = playHand(nodes, moves, start);
    if (!hand) return undefined;
    const { visits, end } = hand;
    // Once a hand ends as it began, all the later ones are the same.
    const settled = sum(end.map((mass, index) => Math.abs(mass - start[index]))) < 1e-13;
    for (const [index, node] of nodes.entries()) addInto(totals, node.roll, visits[index] * (settled ? left : 1));
    start = end;
    if (settled) break;
  }
  for (const [index, node] of nodes.entries()) addInto(totals, node.leave, start[index]);
  return expectedOf(layout.bets, totals);
}
