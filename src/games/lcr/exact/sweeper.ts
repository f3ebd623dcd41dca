// A sweep is one turn of the forward pass. This is the JavaScript version; sweep-kernel.ts has one for larger tables.

import type { Chain, SeatMoves } from "./chain.ts";

/** A state less likely than this is dropped. The total probability dropped is under 10^-14. */
export const NEGLIGIBLE = 1e-23;

export interface Sweep {
  /** The chance that the game is still going at this turn. */
  going: number;
  /** The chance that this turn is played and has a throw. */
  throwing: number;
  /** One past the index of the highest state that had any probability. */
  top: number;
  visited: number;
}

export interface Sweeper {
  chain: Chain;
  /** The two vectors to pass to `sweep`, each with a probability for every state and ending. */
  vectors: Float64Array[];
  /** Plays the seat's turn from the states below `top`, and zeroes them. `forced` overrides its chance to reverse. */
  sweep(seat: number, from: Float64Array, into: Float64Array, top: number, forced?: number): Sweep;
}

export function plainSweeper(chain: Chain, players: readonly SeatMoves[]): Sweeper {
  return {
    chain,
    vectors: [new Float64Array(chain.vectorLength), new Float64Array(chain.vectorLength)],
    sweep(seat, from, into, top, forced) {
      const player = players[seat];
      const done = { going: 0, throwing: 0, top: 0, visited: 0 };
      for (let index = 0; index < top; index++) {
        const mass = from[index];
        if (mass === 0) continue;
        from[index] = 0;
        if (mass < NEGLIGIBLE) continue;
        const chance = forced ?? player.chanceOfReverse(index);
        if (chance < 1) player.normal.spread(index, mass * (1 - chance), into);
        if (chance > 0) player.reversed.spread(index, mass * chance, into);
        done.going += mass;
        if (chance > 0 || player.normal.throwing[index] === 1) done.throwing += mass;
        done.top = index + 1;
        done.visited++;
      }
      return done;
    },
  };
}
