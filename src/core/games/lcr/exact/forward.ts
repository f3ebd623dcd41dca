// Pushes the probability of every state forward one turn at a time, and notes what runs out at the endings.
// That gives the winners, the jackpots and the whole distribution of turns in one pass.

import { GameFault } from "../../../base/failures.ts";
import { LIMITS } from "../../../base/limits.ts";
import { grouped } from "../../../base/numbers.ts";
import type { Progress } from "../../../contract/worker.ts";
import { NOBODY, type State } from "../rules.ts";
import { potMayShrink } from "../table.ts";
import type { Chain, SeatMoves } from "./chain.ts";

/** A state less likely than this is dropped. All of them together weigh under 10^-14. */
const NEGLIGIBLE = 1e-23;
/** The pass ends when a game is this unlikely to be still going. */
const OVER = 1e-16;

export interface Forecast {
  /** By seat. */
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
  /** Gathers how often each state comes up on these seats' turns. */
  visits?: { seats: readonly number[]; counts: Float64Array };
  /** Gives up after this many visits to states. Only dice that rarely feed the pot come near it. */
  mostVisits?: number;
  progress?: Progress;
}

interface Sweep {
  going: number;
  throwing: number;
  /** Past the highest state that had any weight. */
  top: number;
  visited: number;
}

function sweep(player: SeatMoves, from: Float64Array, into: Float64Array, top: number, forced?: number): Sweep {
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
}

export function forecast(chain: Chain, players: readonly SeatMoves[], start: State, options: Options = {}): Forecast {
  const { states } = chain;
  const result: Forecast = { wins: players.map(() => 0), noWinner: 0, jackpot: 0, throws: 0, turns: [0] };
  let [from, into] = [chain.vector(), chain.vector()];
  from[states.indexOf(start.chips, start.mover)] = 1;
  let [inPlay, visited] = [states.total, 0];

  for (let turn = 0; ; turn++) {
    const seat = (start.mover + turn) % players.length;
    // Unless the pot can shrink, the top layers empty for good.
    const top = states.layerStart(inPlay + 1);
    if (options.visits?.seats.includes(seat))
      for (let index = 0; index < top; index++) options.visits.counts[index] += from[index];
    const forced = turn === 0 && options.reverse !== undefined ? Number(options.reverse) : undefined;
    const done = sweep(players[seat], from, into, top, forced);
    if (done.going < OVER) return result;
    while (!potMayShrink(chain.table) && states.layerStart(inPlay) >= done.top) inPlay--;

    let ended = into[chain.wonBy(NOBODY)];
    result.noWinner += ended;
    for (let distance = 0; distance <= players.length; distance++) {
      result.wins[(seat + distance) % players.length] += into[chain.wonBy(distance)];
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
    // The work is nearly all in the upper layers, and they last about 30 turns a player.
    options.progress?.(1 - Math.exp(-turn / (14 * players.length)));
  }
}
