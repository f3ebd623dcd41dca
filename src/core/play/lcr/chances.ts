// Everyone's exact chance to win from here, after each move that the mover could make.
import { GameFault } from "../../base/failures.ts";
import { Chain, type SeatMoves } from "../../games/lcr/exact/chain.ts";
import { forecast } from "../../games/lcr/exact/forward.ts";
import { countStates } from "../../games/lcr/exact/size.ts";
import type { State } from "../../games/lcr/rules.ts";
import { type Entrant, type LineUp, tableFor } from "../../games/lcr/schema.ts";
import { hasWilds, type Table } from "../../games/lcr/table.ts";
import { prepare } from "../../games/lcr/worker.ts";
import { type Fork, type Move, movesAt } from "./moves.ts";
import type { Seating } from "./seating.ts";
import { humanTurn, type OpenWild } from "./wilds.ts";

/** These keep the wait to a few seconds. The first lets in 6 players with 3 chips, and 5 with 5. */
const MOST_STATES = 850_000;
const QUICK_STATES = 50_000;
const MOST_VISITS = 40_000_000;

export interface Prospect {
  move: Move;
  /** By seat. With `lastRoll` they leave the chance that nobody wins. */
  wins: number[];
}

export type NoChances = { why: "too large"; states: number } | { why: "fault"; message: string };

/** The first of those that give this seat the most. */
export function bestFor(seat: number, prospects: readonly Prospect[]): Prospect {
  return prospects.reduce((best, own) => (own.wins[seat] > best.wins[seat] ? own : best));
}

function atBest(player: Entrant): Entrant {
  return { ...player, strategy: "optimal" };
}

/** It keeps what it has solved, which makes the next question quick. */
export class Forecaster {
  /** How every seat is taken to play after the move in question. */
  readonly table: Table;
  /** The people's seats, unless the rules leave them nothing to choose. */
  readonly playingBest: number[];
  readonly #seating: Seating;
  readonly #answers = new WeakMap<Fork, Prospect[]>();
  #solved: { chain: Chain; players: SeatMoves[] } | undefined;

  /** `playing` says who is a person. A replay has none: there every seat plays its strategy. */
  constructor(seating: Seating, playing?: LineUp) {
    const { lineUp, table } = seating;
    const people = playing?.players.flatMap(({ human }, seat) => (human ? [seat] : [])) ?? [];
    this.playingBest = table.reverse || hasWilds(table) ? people : [];
    const players = lineUp.players.map((player, seat) => (this.playingBest.includes(seat) ? atBest(player) : player));
    this.table = tableFor({ ...lineUp, players });
    this.#seating = seating;
  }

  /** The next question has first to solve a table of some size. */
  get isSlow(): boolean {
    return !this.#solved && !this.tooLarge && countStates(this.table) > QUICK_STATES;
  }

  get tooLarge(): NoChances | undefined {
    const states = countStates(this.table);
    return states > MOST_STATES ? { why: "too large", states } : undefined;
  }

  at(fork: Fork): Prospect[] | NoChances {
    try {
      const answer = this.#answers.get(fork) ?? this.tooLarge ?? this.#prospects(fork);
      if (!("why" in answer)) this.#answers.set(fork, answer);
      return answer;
    } catch (error) {
      if (error instanceof GameFault) return { why: "fault", message: error.message };
      throw error;
    }
  }

  #prospects(fork: Fork): Prospect[] {
    if ("victims" in fork) {
      return fork.victims.map((seat) => ({ move: { type: "rob", seat }, wins: this.#afterRobbing(fork, seat) }));
    }
    return movesAt(this.table, fork).map((move) => ({
      move,
      wins: this.#winsFrom(fork.state, move.type === "choose" && move.reverse),
    }));
  }

  /** Any further wild of the throw robs as is best. */
  #afterRobbing({ turn: { before, reverse, dice }, picks }: OpenWild, seat: number): number[] {
    const turn = humanTurn(this.table, before, reverse, dice, [...picks, seat]);
    if ("victims" in turn) return bestFor(before.state.mover, this.#prospects(turn)).wins;
    return this.#winsFrom(turn.after.state);
  }

  #winsFrom(state: State, reverse?: boolean): number[] {
    if (state.winner !== undefined) return state.chips.map((_, seat) => Number(seat === state.winner));
    if (!this.#solved) {
      const chain = new Chain(this.table);
      const policy = this.playingBest.length > 0 ? prepare(this.table, () => {}) : this.#seating.policy;
      this.#solved = { chain, players: chain.players(policy) };
    }
    return forecast(this.#solved.chain, this.#solved.players, state, { reverse, mostVisits: MOST_VISITS }).wins;
  }
}
