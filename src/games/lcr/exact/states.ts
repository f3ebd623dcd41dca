// Numbers the states of a table, and lists the distinct throws that lead from one to another.

import { times } from "../../../lib/base/lists.ts";
import { type Outcome, outcomesOf } from "../../../lib/dice/chances.ts";
import type { Table } from "../rules/table.ts";
import { MOST_DICE } from "../rules/turn.ts";

/** How many ways `players` can hold up to `total` chips: C(total + players, players). */
export function countChipSplits(players: number, total: number): number {
  let count = 1;
  for (let k = 1; k <= players; k++) count = (count * (total + k)) / k;
  return Math.round(count);
}

/**
 * Numbers every split of the chips among the players, seen from the mover's seat, in the combinatorial number system:
 * the index is Σ C(sₖ + k, k + 1), where sₖ is the sum of the first k + 1 players' chips. So fewer chips in play always
 * means a lower index.
 */
export class ChipStates {
  readonly players: number;
  readonly total: number;
  readonly count: number;
  /** C(s + k, k + 1) is at k × stride + s. */
  readonly terms: Int32Array;
  readonly stride: number;

  constructor(players: number, total: number) {
    this.players = players;
    this.total = total;
    this.count = countChipSplits(players, total);
    this.stride = total + 1;
    this.terms = Int32Array.from({ length: players * this.stride }, (_, at) =>
      at % this.stride === 0 ? 0 : countChipSplits(Math.floor(at / this.stride) + 1, (at % this.stride) - 1),
    );
  }

  indexOf(chips: readonly number[], mover: number): number {
    let index = 0;
    let held = 0;
    for (let k = 0, seat = mover; k < this.players; k++, seat = seat + 1 === this.players ? 0 : seat + 1) {
      held += chips[seat];
      index += this.terms[k * this.stride + held];
    }
    return index;
  }

  /** The chips of the mover, of the left neighbour, and so on round. */
  chipsAt(index: number): number[] {
    const chips = new Array<number>(this.players).fill(0);
    let [left, held] = [index, this.total];
    for (let k = this.players - 1; k >= 0; k--) {
      while (this.terms[k * this.stride + held] > left) held--;
      left -= this.terms[k * this.stride + held];
      chips[k] = held;
      if (k + 1 < this.players) chips[k + 1] -= held;
    }
    return chips;
  }

  /** The first index with this many chips in play. */
  layerStart(inPlay: number): number {
    return inPlay > this.total ? this.count : this.terms[(this.players - 1) * this.stride + inPlay];
  }
}

/** By the count of dice: the throws that differ in more than their order. */
export function distinctThrows({ chances, faces }: Table): Outcome[][] {
  return times(MOST_DICE + 1, (count) =>
    outcomesOf(chances, (dice) =>
      times(count, (die) => faces[dice[die] - 1])
        .sort()
        .join(""),
    ),
  );
}
