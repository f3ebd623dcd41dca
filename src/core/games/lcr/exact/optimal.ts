// The best reply to the other seats, by value iteration. Play never moves to a layer with more chips in play,
// so the layers are solved one by one, fewest chips first, each by Gauss–Seidel sweeps.

import { GameFault } from "../../../base/failures.ts";
import { LIMITS } from "../../../base/limits.ts";
import type { Progress } from "../../../contract/worker.ts";
import { countHolders, mayReverse } from "../rules.ts";
import { optimalSeat, potMayShrink } from "../table.ts";
import type { Chain, SeatMoves } from "./chain.ts";

/** Reversing must raise the chance to win by more than this. */
const WORTHWHILE = 1e-9;
/** A sweep that changes nothing by this much leaves the values within 10^-12, even on slow dice. */
const SETTLED = 2e-15;

export interface BestReply {
  /** 1 for each state in which to reverse. */
  policy: Uint8Array;
  /** What reversing adds to the chance to win; NaN where it is not on offer. */
  gains: Float32Array;
}

/** The states of a layer in which the game is not over, and whether the mover can reverse in each. */
function layerOf(chain: Chain, least: number, most: number): { live: Int32Array; canPay: Uint8Array } {
  const [live, canPay]: number[][] = [[], []];
  for (let index = chain.states.layerStart(least); index < chain.states.layerStart(most + 1); index++) {
    const state = chain.stateAt(index);
    if (countHolders(state.chips) < (chain.table.lastRoll ? 1 : 2)) continue;
    live.push(index);
    canPay.push(mayReverse(chain.table, state) ? 1 : 0);
  }
  return { live: Int32Array.from(live), canPay: Uint8Array.from(canPay) };
}

/** Updates one seat's values from the next seat's, and returns the largest change. The hero has `canPay`. */
function improve(
  player: SeatMoves,
  live: Int32Array,
  own: Float64Array,
  next: Float64Array,
  canPay?: Uint8Array,
): number {
  let change = 0;
  for (let i = 0; i < live.length; i++) {
    const index = live[i];
    const chance = canPay ? 0 : player.chanceOfReverse(index);
    let value = chance < 1 ? (1 - chance) * player.normal.expect(index, next) : 0;
    if (chance > 0) value += chance * player.reversed.expect(index, next);
    else if (canPay?.[i]) value = Math.max(value, player.reversed.expect(index, next));
    change = Math.max(change, Math.abs(value - own[index]));
    own[index] = value;
  }
  return change;
}

export function bestReply(chain: Chain, progress?: Progress): BestReply {
  const { states } = chain;
  const hero = optimalSeat(chain.table);
  const policy = new Uint8Array(states.count);
  const gains = new Float32Array(states.count).fill(Number.NaN);
  const players = chain.players(policy);
  // values[seat] is the hero's chance with that seat to move. Its endings are those of the seat before.
  const values = players.map(() => chain.vector());
  const after = (seat: number): Float64Array => values[(seat + 1) % players.length];
  players.forEach((_, seat) => {
    after(seat)[chain.wonBy((hero - seat + players.length) % players.length)] = 1;
  });
  after(hero)[chain.jackpot] = 1;

  const together = potMayShrink(chain.table);
  for (let inPlay = together ? states.total : 1; inPlay <= states.total; inPlay++) {
    const { live, canPay } = layerOf(chain, together ? 1 : inPlay, inPlay);
    for (let change = 1, sweeps = 0; change > SETTLED; sweeps++) {
      if (sweeps > LIMITS.turns) throw new GameFault("games on these dice last too long to find the optimal strategy");
      change = 0;
      for (let seat = players.length - 1; seat >= 0; seat--) {
        change = Math.max(
          change,
          improve(players[seat], live, values[seat], after(seat), seat === hero ? canPay : undefined),
        );
      }
    }
    const { normal, reversed } = players[hero];
    live.forEach((index, i) => {
      if (!canPay[i]) return;
      const gain = reversed.expect(index, after(hero)) - normal.expect(index, after(hero));
      gains[index] = gain;
      policy[index] = gain > WORTHWHILE ? 1 : 0;
    });
    progress?.(states.layerStart(inPlay + 1) / states.count);
  }
  return { policy, gains };
}
