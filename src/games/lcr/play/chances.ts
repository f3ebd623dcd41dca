// Everyone's exact chance to win from here, after each move that the mover could make.
import { GameFault } from "../../../lib/base/errors.ts";
import { sum } from "../../../lib/base/lists.ts";
import { Chain } from "../exact/chain.ts";
import { forecast, sweeperFor } from "../exact/forward.ts";
import { countStates } from "../exact/size.ts";
import type { Sweeper } from "../exact/sweeper.ts";
import { hasWilds, isEquilibrium, type Table } from "../rules/table.ts";
import type { State } from "../rules/turn.ts";
import { type Entrant, type LineUp, tableFor } from "../scenario/keys.ts";
import { prepare } from "../simulation/worker.ts";
import { distinctOptimalSeats } from "../strategy/policy.ts";
import { type Fork, type Move, movesAt, startOf } from "./moves.ts";
import type { Seating } from "./seating.ts";
import type { Position } from "./turns.ts";
import { humanTurn, type OpenWild } from "./wilds.ts";

/** These limits keep the wait to a few seconds. MOST_STATES allows 6 players with 3 chips, or 5 with 5. */
const MOST_STATES = 850_000;
const MOST_VISITS = 40_000_000;
/** An equilibrium takes far longer, so this limits states × the optimal seats that are placed differently. */
const MOST_CONTESTED = 100_000;
const QUICK_STATES = 20_000;

export interface MoveChances {
  move: Move;
  /** Each seat's chance to win. With `lastRoll` they may add up to less than 1, since a game may have no winner. */
  wins: number[];
}

export type NoChances = { why: "too large"; states: number } | { why: "fault"; message: string };

/** The move that gives this seat the best chance. Ties go to the first. */
export function bestFor(seat: number, prospects: readonly MoveChances[]): MoveChances {
  return prospects.reduce((best, own) => (own.wins[seat] > best.wins[seat] ? own : best));
}

/** With `lastRoll`, the chance that nobody wins comes after the seats'. */
export function withNobody({ lastRoll }: Table, wins: readonly number[]): number[] {
  return lastRoll ? [...wins, 1 - sum(wins)] : [...wins];
}

function unlessFault<T>(work: () => T): T | NoChances {
  try {
    return work();
  } catch (error) {
    if (error instanceof GameFault) return { why: "fault", message: error.message };
    throw error;
  }
}

function atBest(player: Entrant): Entrant {
  return { ...player, strategy: "optimal", wildTarget: "optimal" };
}

/** Works out exact chances during play. It caches the tables that it solves, so later questions are quick. */
export class Forecaster {
  readonly #seating: Seating;
  /** The people's seats; empty if the rules leave them nothing to choose. */
  readonly #people: number[];
  readonly #states: number;
  readonly #answers = new WeakMap<Fork, MoveChances[]>();
  /** Solved tables, keyed by the seats that are assumed to play optimally. */
  readonly #solved = new Map<string, Sweeper>();

  /** `playing` says who is a person. A replay has none: there every seat plays its strategy. */
  constructor(seating: Seating, playing?: LineUp) {
    const { table } = seating;
    const people = playing?.players.flatMap(({ human }, seat) => (human ? [seat] : [])) ?? [];
    this.#people = table.reverse || hasWilds(table) ? people : [];
    this.#states = countStates(table);
    this.#seating = seating;
  }

  get tooLarge(): NoChances | undefined {
    return this.#states > MOST_STATES ? { why: "too large", states: this.#states } : undefined;
  }

  /**
   * The seats assumed to play optimally after this fork: all the people if that is quick to solve, else the next person
   * to move, else no one.
   */
  playingBest(fork: Fork): number[] {
    const people = this.#people;
    const next = people.find((seat) => seat >= startOf(fork).state.mover) ?? people[0];
    const isQuickToSolve = (best: number[]): boolean => {
      const table = this.#tableWith(best);
      return !isEquilibrium(table) || this.#states * distinctOptimalSeats(table).length <= MOST_CONTESTED;
    };
    return (people.length > 0 && [people, [next]].find(isQuickToSolve)) || [];
  }

  /** The table with the strategies that the seats are assumed to play after this fork. */
  tableAfter(fork: Fork): Table {
    return this.#tableWith(this.playingBest(fork));
  }

  /** Whether the answer must wait for a large table to be solved first. */
  isSlow(fork: Fork): boolean {
    const best = this.playingBest(fork);
    return !this.tooLarge && !this.#solved.has(best.join()) && this.#states * Math.max(1, best.length) > QUICK_STATES;
  }

  at(fork: Fork): MoveChances[] | NoChances {
    const answer = this.#answers.get(fork) ?? this.tooLarge ?? unlessFault(() => this.#prospects(fork));
    if (!("why" in answer)) this.#answers.set(fork, answer);
    return answer;
  }

  /** Each seat's chance to win before the mover has chosen. The mover is assumed to play as in `tableAfter`. */
  winsAt(position: Position): number[] | NoChances {
    return this.tooLarge ?? unlessFault(() => this.#winsFrom(position, position.state));
  }

  #tableWith(best: readonly number[]): Table {
    const { lineUp } = this.#seating;
    return tableFor({
      ...lineUp,
      players: lineUp.players.map((own, seat) => (best.includes(seat) ? atBest(own) : own)),
    });
  }

  #prospects(fork: Fork): MoveChances[] {
    if ("victims" in fork) {
      return fork.victims.map((seat) => ({ move: { type: "rob", seat }, wins: this.#afterRobbing(fork, seat) }));
    }
    return movesAt(this.#seating.table, fork).map((move) => ({
      move,
      wins: this.#winsFrom(fork, fork.state, move.type === "choose" && move.reverse),
    }));
  }

  /** Each seat's chance after the wild robs `seat`, if any later wild of the throw robs optimally. */
  #afterRobbing(wild: OpenWild, seat: number): number[] {
    const { before, reverse, dice } = wild.turn;
    const turn = humanTurn(this.#seating.table, before, reverse, dice, [...wild.picks, seat]);
    if ("victims" in turn) return bestFor(before.state.mover, this.#prospects(turn)).wins;
    return this.#winsFrom(wild, turn.after.state);
  }

  #winsFrom(fork: Fork, state: State, reverse?: boolean): number[] {
    if (state.winner !== undefined) return state.chips.map((_, seat) => Number(seat === state.winner));
    const best = this.playingBest(fork);
    let solved = this.#solved.get(best.join());
    if (!solved) {
      const chain = new Chain(this.tableAfter(fork));
      const policy = best.length > 0 ? prepare(chain.table) : this.#seating.policy;
      solved = sweeperFor(chain, chain.players(policy));
      this.#solved.set(best.join(), solved);
    }
    return forecast(solved, state, { reverse, mostVisits: MOST_VISITS }).wins;
  }
}
