// The forward pass: advances the probability of every state one turn at a time, and collects what reaches the endings.
// That gives the winners, the jackpots and the whole distribution of turns in one pass.

import type { OnProgress } from "../../../engine/contract/worker.ts";
import { GameFault } from "../../../lib/base/errors.ts";
import { LIMITS } from "../../../lib/base/limits.ts";
import { times } from "../../../lib/base/lists.ts";
import { grouped } from "../../../lib/base/numbers.ts";
import { hasSimd } from "../../../lib/wasm/program.ts";
import { potMayShrink } from "../rules/table.ts";
import { NOBODY, type State } from "../rules/turn.ts";
import type { Chain, SeatMoves } from "./chain.ts";
import { kernelSweeper } from "./sweep-kernel.ts";
import { plainSweeper, type Sweeper } from "./sweeper.ts";

/** With fewer states than this, a WebAssembly kernel takes longer to build than it saves. */
const FEWEST_FOR_KERNEL = 10_000;
/** The pass ends when the chance that a game is still going falls below this. */
const OVER = 1e-16;

export interface Forecast {
  /** Each seat's chance to win. */
  wins: number[];
  noWinner: number;
  jackpot: number;
  throws: number;
  /** The chance of ending on each turn. */
  turns: number[];
}

export interface Options {
  /** Overrides the first mover's strategy, for that one turn. */
  reverse?: boolean;
  /** Accumulates how often each state comes up on these seats' turns. */
  visits?: { seats: readonly number[]; counts: Float64Array };
  /** The pass gives up after this many visits to states. Only dice that rarely add to the pot come near the limit. */
  mostVisits?: number;
  progress?: OnProgress;
}

/** Picks the faster sweeper for the chain's size. The two give bit-identical results. */
export function sweeperFor(chain: Chain, players: readonly SeatMoves[]): Sweeper {
  return (chain.states.count >= FEWEST_FOR_KERNEL && hasSimd() ? kernelSweeper : plainSweeper)(chain, players);
}

export function forecast(sweeper: Sweeper, start: State, options: Options = {}): Forecast {
  const { chain } = sweeper;
  const { states } = chain;
  const { players } = states;
  const result: Forecast = { wins: times(players, () => 0), noWinner: 0, jackpot: 0, throws: 0, turns: [0] };
  let [from, into] = sweeper.vectors.map((vector) => vector.fill(0));
  from[states.indexOf(start.chips, start.mover)] = 1;
  let [inPlay, visited] = [states.total, 0];

  for (let turn = 0; ; turn++) {
    const seat = (start.mover + turn) % players;
    // Unless the pot can shrink, a top layer (the most chips in play) stays empty once it has emptied.
    const top = states.layerStart(inPlay + 1);
    if (options.visits?.seats.includes(seat))
      for (let index = 0; index < top; index++) options.visits.counts[index] += from[index];
    const forced = turn === 0 && options.reverse !== undefined ? Number(options.reverse) : undefined;
    const done = sweeper.sweep(seat, from, into, top, forced);
    if (done.going < OVER) return result;
    while (!potMayShrink(chain.table) && states.layerStart(inPlay) >= done.top) inPlay--;

    let ended = into[chain.wonBy(NOBODY)];
    result.noWinner += ended;
    for (let distance = 0; distance <= players; distance++) {
      result.wins[(seat + distance) % players] += into[chain.wonBy(distance)];
      ended += into[chain.wonBy(distance)];
    }
    result.jackpot += into[chain.jackpot];
    result.throws += done.throwing;
    result.turns.push(ended);
    into.fill(0, states.count);
    [from, into] = [into, from];

    visited += done.visited;
    if (turn >= LIMITS.turns || visited > (options.mostVisits ?? Infinity)) {
      throw new GameFault(`games on these dice last too long: some are not over after ${grouped(turn + 1)} turns`);
    }
    // An estimate: half of the work is finding the moves in the first rounds, and the rest decays as layers empty.
    options.progress?.(1 - Math.exp(-turn / (6 * players)));
  }
}
