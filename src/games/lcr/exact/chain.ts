// An LCR table as a Markov chain. A state's transitions ("moves") are found on first use, by running the rules.

import { GameFault } from "../../../lib/base/errors.ts";
import { sum } from "../../../lib/base/lists.ts";
import type { Dice, Outcome } from "../../../lib/dice/chances.ts";
import { headsBelow } from "../../../lib/dice/stream.ts";
import type { Formula } from "../../../lib/expression/evaluate.ts";
import {
  mostInPlay,
  needsPolicy,
  potMayShrink,
  type Strategy,
  styleOf,
  type Table,
  targetOf,
  totalChips,
} from "../rules/table.ts";
import {
  diceCount,
  mayReverse,
  NOBODY,
  opponentsWithChips,
  type Robber,
  ROBBERS,
  type State,
  stateAfter,
  type WildTarget,
} from "../rules/turn.ts";
import { type Policy, policyIn, CHANCE_SCALE } from "../strategy/policy.ts";
import { conditionOf } from "../strategy/strategies.ts";
import { ChipStates, distinctThrows } from "./states.ts";

const POT_SHRANK = "a turn left the pot smaller, which the solvers assume that none can unless potMayShrink says so";

/**
 * The moves from each state for one kind of turn, normal or reversed. A move is `next << 8 | ways`. `next` is the index
 * of a state, seen from the next mover's seat, or of an ending; `ways` is how many throws lead there.
 */
export class Transitions {
  moves = new Uint32Array(1 << 12);
  readonly starts: Int32Array;
  /** 0 until the state's moves are found. */
  readonly lengths: Uint8Array;
  /** 1 where the mover has dice to throw. */
  readonly throwing: Uint8Array;
  #used = 0;
  readonly #chain: Chain;
  readonly #reverse: boolean;
  readonly #robber: Robber | undefined;
  readonly #outOf: number;

  /** Without a robber, a wild that has a choice of victims leads to `Chain.waiting`. */
  constructor(chain: Chain, reverse: boolean, robber: Robber | undefined) {
    this.starts = new Int32Array(chain.states.count);
    this.lengths = new Uint8Array(chain.states.count);
    this.throwing = new Uint8Array(chain.states.count);
    this.#chain = chain;
    this.#reverse = reverse;
    this.#robber = robber;
    this.#outOf = chain.table.chances.throws.length;
  }

  /** Writes where each distinct throw leads, in the order of `Chain.throws`, without caching it. */
  follow(index: number, into: Int32Array, at: number): void {
    const state = this.#chain.stateAt(index);
    const throws = this.#chain.throws[diceCount(state)];
    for (let move = 0; move < throws.length; move++) into[at + move] = this.#after(state, throws[move].dice);
  }

  find(index: number): void {
    const chain = this.#chain;
    const state = chain.stateAt(index);
    const throws = chain.throws[diceCount(state)];
    if (this.#used + throws.length > this.moves.length) {
      const larger = new Uint32Array(Math.ceil(this.moves.length * 1.5));
      larger.set(this.moves);
      this.moves = larger;
    }
    this.starts[index] = this.#used;
    this.lengths[index] = throws.length;
    this.throwing[index] = Math.min(1, diceCount(state));
    for (const { dice, ways } of throws) this.moves[this.#used++] = (this.#after(state, dice) << 8) | ways;
  }

  #after(state: State, dice: Dice): number {
    const chain = this.#chain;
    let waiting: number | undefined;
    const wait: Robber = (chips, mover, wilds) => {
      if (opponentsWithChips(chips, mover) > 1) waiting ??= chain.waiting(wilds, chain.states.indexOf(chips, mover));
      return ROBBERS.left(chips, mover);
    };
    const after = stateAfter(chain.table, state, this.#reverse, this.#robber ?? wait, dice);
    if (after.pot < state.pot && !potMayShrink(chain.table)) throw new Error(POT_SHRANK);
    const ending = after.jackpot ? chain.jackpot : after.winner === undefined ? undefined : chain.wonBy(after.winner);
    return waiting ?? ending ?? chain.states.indexOf(after.chips, after.mover);
  }

  /** Adds `mass`, shared out by the chance of each move, to `into`. */
  spread(index: number, mass: number, into: Float64Array): void {
    if (this.lengths[index] === 0) this.find(index);
    const { moves } = this;
    const share = mass / this.#outOf;
    for (let at = this.starts[index], end = at + this.lengths[index]; at < end; at++) {
      into[moves[at] >>> 8] += share * (moves[at] & 255);
    }
  }

  /** The mean of `values` over where the moves lead. */
  expect(index: number, values: Float64Array): number {
    if (this.lengths[index] === 0) this.find(index);
    const { moves } = this;
    let total = 0;
    for (let at = this.starts[index], end = at + this.lengths[index]; at < end; at++) {
      total += values[moves[at] >>> 8] * (moves[at] & 255);
    }
    return total / this.#outOf;
  }
}

/** How one seat plays. */
export class SeatMoves {
  readonly normal: Transitions;
  readonly reversed: Transitions;
  readonly #chain: Chain;
  readonly #solved: Uint16Array | undefined;
  readonly #condition: Formula<State>;
  readonly #chance: number;
  /** Caches the condition by state: 0 for not yet evaluated, 1 for false and 2 for true. */
  readonly #holds: Uint8Array;

  /** `solved` is an optimal seat's part of the policy, which is used in place of its strategy. */
  constructor(chain: Chain, moves: readonly Transitions[], strategy: Strategy, solved?: Uint16Array) {
    [this.normal, this.reversed] = moves;
    this.#chain = chain;
    this.#solved = solved;
    this.#condition = conditionOf(strategy);
    this.#chance = headsBelow(strategy.chance) / 2 ** 24;
    this.#holds = new Uint8Array(chain.states.count);
  }

  chanceOfReverse(index: number): number {
    if (this.#solved) return this.#solved[index] / CHANCE_SCALE;
    if (this.#chance === 0) return 0;
    if (this.#holds[index] === 0) this.#holds[index] = this.#ask(this.#chain.stateAt(index)) ? 2 : 1;
    return this.#holds[index] === 2 ? this.#chance : 0;
  }

  #ask(state: State): boolean {
    try {
      return mayReverse(this.#chain.table, state) && this.#condition(state) !== 0;
    } catch (error) {
      if (!(error instanceof GameFault)) throw error;
      throw new GameFault(`${error.message}, when the chips from the mover leftwards are ${state.chips.join(", ")}`);
    }
  }
}

export class Chain {
  readonly table: Table;
  readonly states: ChipStates;
  /** The distinct throws, by the count of dice. */
  readonly throws: Outcome[][];
  /** The index of the last ending, in which the mover wins with three wilds. */
  readonly jackpot: number;
  /** How many states and endings there are. */
  readonly vectorLength: number;
  readonly #chips: number;
  readonly #moves = new Map<string, Transitions[]>();

  constructor(table: Table) {
    this.table = table;
    this.states = new ChipStates(table.seats.length, mostInPlay(table));
    this.#chips = totalChips(table);
    this.throws = distinctThrows(table);
    this.jackpot = this.wonBy(table.seats.length);
    this.vectorLength = this.jackpot + 1;
  }

  /** The index of the ending won by the player `distance` seats to the mover's left, or by NOBODY. */
  wonBy(distance: number): number {
    return this.states.count + distance - NOBODY;
  }

  stateAt(index: number): State {
    const chips = this.states.chipsAt(index);
    return { chips, pot: this.#chips - sum(chips), mover: 0, winner: undefined, jackpot: false };
  }

  /** The index, past the endings, of a turn that waits for a wild's victim. `index` is the state at that point. */
  waiting(wilds: number, index: number): number {
    return this.vectorLength + (wilds - 1) * this.states.count + index;
  }

  /**
   * The normal and the reversed moves, shared by all seats with this target. For `optimal`, moves stop at `waiting`.
   */
  movesOf(target: WildTarget): Transitions[] {
    const moves = this.#moves.get(target) ?? this.#movesBy(target === "optimal" ? undefined : ROBBERS[target]);
    this.#moves.set(target, moves);
    return moves;
  }

  /** How each seat plays a whole turn. */
  players(bytes?: Uint8Array): SeatMoves[] {
    const policy = needsPolicy(this.table) ? policyIn(this.table, bytes) : undefined;
    return this.#seated(policy, (seat) =>
      policy?.victims[seat] ? this.#movesBy(policy.robber(seat)) : this.movesOf(targetOf(this.table, seat)),
    );
  }

  /** `players` for a policy that is still being solved: an optimal robber's moves stop before the robbing. */
  openPlayers(policy: Policy): SeatMoves[] {
    return this.#seated(policy, (seat) => this.movesOf(targetOf(this.table, seat)));
  }

  #movesBy(robber: Robber | undefined): Transitions[] {
    return [false, true].map((reverse) => new Transitions(this, reverse, robber));
  }

  #seated(policy: Policy | undefined, movesOf: (seat: number) => Transitions[]): SeatMoves[] {
    const alike = new Map<unknown, SeatMoves>();
    return this.table.seats.map(({ strategy }, seat) => {
      const kind = policy?.reverses[seat] ?? policy?.victims[seat] ?? styleOf(this.table, seat);
      const player = alike.get(kind) ?? new SeatMoves(this, movesOf(seat), strategy, policy?.reverses[seat]);
      alike.set(kind, player);
      return player;
    });
  }
}
