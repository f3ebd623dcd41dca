// Detects tables at which a game may never end.

import { openingAt } from "../rules/table.ts";
import { MOST_DICE } from "../rules/turn.ts";
import type { Chain, SeatMoves } from "./chain.ts";
import { distinctStarters } from "./size.ts";

/**
 * Whether play can reach a state from which no ending follows.
 * A die of six Cs allows that, since a reverse then takes back all that it paid. With a C and any other face, every
 * turn can add to the pot. Dice with no C, on which three wilds do not win, are caught by the solvers' limit on turns.
 */
export function mayNeverEnd(chain: Chain, players: readonly SeatMoves[]): boolean {
  const { table, states } = chain;
  if (table.faces !== "CCCCCC" || table.reversePrice > MOST_DICE) return false;
  const seen = new Set<number>();
  const open = distinctStarters(table).map((seat) => {
    const { chips } = openingAt(table, seat);
    return { seat, index: states.indexOf(chips, seat) };
  });
  const successor = (index: number, seat: number, reverse: boolean): number => {
    const moves = reverse ? players[seat].reversed : players[seat].normal;
    if (moves.lengths[index] === 0) moves.find(index);
    return moves.moves[moves.starts[index]] >>> 8;
  };
  /** Whether everyone with chips is sure to reverse for a whole round, which then ends in the state it began in. */
  const stuck = (index: number, seat: number): boolean => {
    let at = index;
    for (let turn = 0; turn < players.length; turn++) {
      const mover = (seat + turn) % players.length;
      const reverse = players[mover].chanceOfReverse(at) === 1;
      if (!reverse && states.chipsAt(at)[0] > 0) return false;
      at = successor(at, mover, reverse);
      if (at >= states.count) return false;
    }
    return true;
  };
  for (const { seat, index } of open) {
    if (index >= states.count || seen.has(index * players.length + seat)) continue;
    seen.add(index * players.length + seat);
    if (stuck(index, seat)) return true;
    const chance = players[seat].chanceOfReverse(index);
    const next = (seat + 1) % players.length;
    if (chance < 1) open.push({ seat: next, index: successor(index, seat, false) });
    if (chance > 0) open.push({ seat: next, index: successor(index, seat, true) });
  }
  return false;
}
