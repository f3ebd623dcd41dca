// What each bet of a strategy wins and wagers on average, with an unlimited bankroll, over a count of shooters.
// The table's states are found by running the pure steps; their probability is then pushed through each hand.

import { sum } from "../../../base/lists.ts";
import { placeBets, takeDown } from "../session/betting.ts";
import { Books } from "../session/books.ts";
import { Layout } from "../session/layout.ts";
import type { Plan } from "../session/plan.ts";
import { rollDice, rollsAt } from "../session/rolling.ts";
import { keyOfState } from "../session/state.ts";
import { addBooks, addInto, type Expected, entriesOf, expectedOf } from "./entries.ts";

interface Node {
  /** Per bet: the mean net of one roll from here, then the mean wagered. */
  roll: number[];
  /** The same for leaving from here. Every contract is decided by a seven-out, so only commissions come back. */
  leave: number[];
}

/** Every node's moves, flat for speed. Node n gathers chances at 2n for this shooter, and at 2n + 1 for the next. */
interface Moves {
  first: number[];
  /** How many rolls are made at a node for each arrival. This stands for the moves that come straight back. */
  stay: number[];
  to: number[];
  chances: number[];
}

function explore(layout: Layout, most: number): { nodes: Node[]; moves: Moves } | undefined {
  const rolls = rollsAt(layout);
  const states = [layout.opening()];
  const known = new Map([[keyOfState(states[0]), 0]]);
  const nodes: Node[] = [];
  const moves: Moves = { first: [0], stay: [], to: [], chances: [] };
  for (const state of states) {
    if (states.length > most) return undefined;
    const [betting, leaving] = [new Books(layout), new Books(layout)];
    const placed = placeBets(layout, state, betting).state;
    takeDown(layout, state, leaving);
    const roll = entriesOf(betting);
    let leaves = 0;
    for (const { dice, ways, outOf } of rolls(state.point)) {
      const chance = ways / outOf;
      const books = new Books(layout);
      const after = rollDice(layout, placed, dice, books);
      addBooks(roll, books, chance);
      const key = keyOfState(after);
      let next = known.get(key);
      if (next === undefined) {
        next = states.push(after) - 1;
        known.set(key, next);
      }
      if (next === nodes.length && !after.sevenOut) continue;
      moves.to.push(2 * next + Number(after.sevenOut));
      moves.chances.push(chance);
      leaves += chance;
    }
    moves.first.push(moves.to.length);
    moves.stay.push(1 / leaves);
    nodes.push({ roll, leave: entriesOf(leaving) });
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

/** One shooter's hand: how often each state is rolled from, and where the next shooter starts. */
function playHand(moves: Moves, start: Float64Array): { visits: Float64Array; end: Float64Array } {
  const count = start.length;
  const [visits, waiting] = [new Float64Array(count), new Float64Array(2 * count)];
  for (let index = 0; index < count; index++) waiting[2 * index] = start[index];
  while (sweep(moves, waiting, visits));
  // Rounding loses a little of the whole, which would keep any two hands from looking alike.
  const end = start.map((_, index) => waiting[2 * index + 1]);
  const whole = sum(end);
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
    const { visits, end } = playHand(moves, start);
    // Once a hand ends as it began, all the later ones are the same.
    const settled = sum(end.map((mass, index) => Math.abs(mass - start[index]))) < 1e-13;
    for (const [index, node] of nodes.entries()) addInto(totals, node.roll, visits[index] * (settled ? left : 1));
    start = end;
    if (settled) break;
  }
  for (const [index, node] of nodes.entries()) addInto(totals, node.leave, start[index]);
  return expectedOf(layout.bets, totals);
}
