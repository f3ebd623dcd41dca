// The cheap method of solve.ts: each bet's mean net and wagers over a count of shooters, with an unlimited bankroll. It
// builds a Markov chain of table states by running the session's steps, and pushes probability through each hand.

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
  /** The same for stopping here. A seven-out has decided every contract, so only commissions are refunded. */
  leave: number[];
  /**
   * An excess node's weight is not a probability, but the part of a huge stake that `scaledDown` removed. The weight
   * lasts while the stake is huge, and adds the tail of an endless press to the means.
   */
  isExcess: boolean;
}

/**
 * All transitions, in flat arrays for speed. Those from node n run from `first[n]` up to `first[n + 1]`. In `to`, 2n
 * means node n with the same shooter, and 2n + 1 means node n with the next.
 */
interface Transitions {
  first: number[];
  /** The expected rolls at a node for each arrival. This replaces the transitions from a node to itself. */
  rollsPerArrival: number[];
  to: number[];
  chances: number[];
}

/** In cents. Rounding is negligible at this stake, so any larger stake behaves like this one, in proportion. */
const HUGE = 2 ** 42;

/** Limits on the weight of excess nodes and on sweeps. A press whose mean is finite stays far below both. */
const [MOST_EXCESS, MOST_SWEEPS] = [0.01, 50_000];

/**
 * Keeps an endless press to finitely many states: scales huge stakes down, and returns the factor removed. `nexts` are
 * the indices of the counts that hold the presses' next stakes.
 */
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

function explore(layout: Layout, most: number): { nodes: Node[]; transitions: Transitions } | undefined {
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
  const transitions: Transitions = { first: [0], rollsPerArrival: [], to: [], chances: [] };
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
        transitions.to.push(2 * next + Number(after.sevenOut));
        transitions.chances.push(weight);
      };
      if (times > 1) moveTo(indexOf(after, true), chance * (times - 1));
      const next = isExcess && !hasHugeStake(after) ? undefined : indexOf(after, isExcess);
      if (next === nodes.length && !after.sevenOut) continue;
      if (next !== undefined) moveTo(next, chance);
      leaves += chance;
    }
    transitions.first.push(transitions.to.length);
    transitions.rollsPerArrival.push(1 / leaves);
    nodes.push({ roll, leave: entriesOf(leaving), isExcess });
  }
  return { nodes, transitions };
}

/** Probability is passed on in place, so one sweep can carry it through many rolls. Returns whether any moved. */
function sweep(
  { first, rollsPerArrival, to, chances }: Transitions,
  waiting: Float64Array,
  visits: Float64Array,
): boolean {
  let moved = false;
  for (let index = 0; index < visits.length; index++) {
    if (waiting[2 * index] < 1e-30) continue;
    const mass = waiting[2 * index] * rollsPerArrival[index];
    moved = true;
    waiting[2 * index] = 0;
    visits[index] += mass;
    for (let transition = first[index]; transition < first[index + 1]; transition++)
      waiting[to[transition]] += mass * chances[transition];
  }
  return moved;
}

/**
 * One shooter's hand: the expected rolls from each state, and the distribution of the next shooter's first state.
 * Undefined if the stakes grow faster than their chances shrink.
 */
function playHand(
  nodes: readonly Node[],
  transitions: Transitions,
  start: Float64Array,
): Record<"visits" | "end", Float64Array> | undefined {
  const count = start.length;
  const [visits, waiting] = [new Float64Array(count), new Float64Array(2 * count)];
  for (let index = 0; index < count; index++) waiting[2 * index] = start[index];
  const excesses = nodes.flatMap(({ isExcess }, index) => (isExcess ? [index] : []));
  for (let sweeps = 0; sweep(transitions, waiting, visits); sweeps++) {
    const excess = sum(excesses.map((index) => visits[index]));
    if (excess > MOST_EXCESS || (excess > 0 && sweeps > MOST_SWEEPS)) return undefined;
  }
  // Normalise, since the probability lost to rounding would keep successive hands from ever converging.
  const end = start.map((_, index) => waiting[2 * index + 1]);
  const whole = sum(end.filter((_, index) => !nodes[index].isExcess));
  return { visits, end: end.map((mass) => mass / whole) };
}

/** Undefined if the strategy has more than `most` states, or if its hands take too many shooters to converge. */
export function expectedOver(plan: Plan, shooters: number, most: number): Expected[] | undefined {
  const layout = new Layout({ ...plan, bankroll: Infinity });
  const chain = explore(layout, most);
  if (!chain) return undefined;
  const { nodes, transitions } = chain;
  const totals = new Float64Array(2 * layout.bets.length);
  let start: Float64Array = new Float64Array(nodes.length);
  start[0] = 1;
  for (let left = shooters; left > 0; left--) {
    if ((shooters - left) * nodes.length > 10 * most) return undefined;
    const hand = playHand(nodes, transitions, start);
    if (!hand) return undefined;
    const { visits, end } = hand;
    // Once a hand ends in the distribution that it began with, all later hands are the same.
    const settled = sum(end.map((mass, index) => Math.abs(mass - start[index]))) < 1e-13;
    for (const [index, node] of nodes.entries()) addInto(totals, node.roll, visits[index] * (settled ? left : 1));
    start = end;
    if (settled) break;
  }
  for (const [index, node] of nodes.entries()) addInto(totals, node.leave, start[index]);
  return expectedOf(layout.bets, totals);
}
