// One seat's chance to win from every state, worked backwards from the endings by Gauss–Seidel sweeps.
// That seat is called the hero.

import type { OnProgress } from "../../../engine/contract/worker.ts";
import { GameFault } from "../../../lib/base/errors.ts";
import { LIMITS } from "../../../lib/base/limits.ts";
import { sum, times } from "../../../lib/base/lists.ts";
import { openingAt } from "../rules/table.ts";
import { MOST_DICE } from "../rules/turn.ts";
import type { Policy } from "../strategy/policy.ts";
import type { Chain, SeatMoves } from "./chain.ts";
import { type Layer, layersOf, type Thefts } from "./layers.ts";

/** Once no value changes by more than this in a sweep, all are within 10^-12, even where games are long. */
const TOLERANCE = 2e-15;

/** How every seat plays. `players` come from `Chain.openPlayers`, and `victims` are as in a `Policy`. */
export interface Play {
  players: readonly SeatMoves[];
  victims: Policy["victims"];
}

/** The choices that the hero makes optimally, whatever the `Play` says. */
export interface FreeChoices {
  reverses?: boolean;
  robs?: boolean;
}

export class Prospects {
  readonly hero: number;
  readonly #chain: Chain;
  readonly #play: Play;
  readonly #free: FreeChoices;
  /** The hero's chances, by the seat to move. An array's endings and waiting turns belong to the seat before. */
  readonly #values: Float64Array[];

  constructor(chain: Chain, play: Play, hero: number, free: FreeChoices = {}) {
    const count = play.players.length;
    this.hero = hero;
    this.#chain = chain;
    this.#play = play;
    this.#free = free;
    this.#values = times(
      count,
      (seat) => new Float64Array(play.victims.at(seat - 1) ? chain.waiting(MOST_DICE + 1, 0) : chain.vectorLength),
    );
    for (let seat = 0; seat < count; seat++) this.#after(seat)[chain.wonBy((hero - seat + count) % count)] = 1;
    this.#after(hero)[chain.jackpot] = 1;
  }

  /** Solves each layer in turn, and then passes it to `onSettled`. */
  solve(progress?: OnProgress, onSettled?: (layer: Layer) => void): this {
    for (const layer of layersOf(this.#chain)) {
      const { start, end } = layer;
      const show = (share: number): void => progress?.((start + share * (end - start)) / this.#chain.states.count);
      this.settle(layer, TOLERANCE, show);
      onSettled?.(layer);
      show(1);
    }
    return this;
  }

  /** Sweeps until nothing changes by more than `within`. Returns the largest change of the first sweep. */
  settle(layer: Layer, within: number, progress?: OnProgress): number {
    const first = this.#sweep(layer);
    for (let change = first, sweeps = 1; change > within; sweeps++) {
      if (sweeps > LIMITS.turns) throw new GameFault("games on these dice last too long to find the optimal strategy");
      change = this.#sweep(layer);
      // The change falls geometrically, so its logarithm tells how far the sweeps have come.
      progress?.(Math.min(1, Math.log(change) / Math.log(within)));
    }
    return first;
  }

  /** The hero's chance if it makes this choice on its own turn. */
  ifChosen(index: number, reverse: boolean): number {
    const player = this.#play.players[this.hero];
    return (reverse ? player.reversed : player.normal).expect(index, this.#after(this.hero));
  }

  gainOfReverse(index: number): number {
    return this.ifChosen(index, true) - this.ifChosen(index, false);
  }

  /** The hero's chance if it robs the opponent at distance `victim`; −1 if that opponent has no chip. */
  ifRobbed({ start }: Layer, thefts: Thefts, wilds: number, index: number, victim: number): number {
    const robbed = thefts.robbed[(index - start) * this.#values.length + victim];
    return robbed < 0 ? -1 : this.#after(this.hero)[this.#placeOf(thefts, start, wilds - 1, robbed)];
  }

  /** The chance at the start of a game for `seat`, which is the hero or shares its part of the policy. */
  atOpening(seat = this.hero): number {
    const { table, states } = this.#chain;
    const count = this.#values.length;
    const starters = table.first === undefined ? times(count, (first) => first) : [table.first];
    const from = (first: number): number =>
      this.#values[(first - seat + this.hero + count) % count][states.indexOf(openingAt(table, first).chips, first)];
    return sum(starters.map(from)) / starters.length;
  }

  #after(seat: number): Float64Array {
    return this.#values[(seat + 1) % this.#values.length];
  }

  #placeOf({ passed }: Thefts, start: number, wilds: number, index: number): number {
    return wilds === 0 ? passed[index - start] : this.#chain.waiting(wilds, index);
  }

  #sweep(layer: Layer): number {
    let change = 0;
    for (let seat = this.#values.length - 1; seat >= 0; seat--) {
      const victims = this.#play.victims[seat];
      if (victims && layer.thefts) this.#rob(layer, layer.thefts, seat, victims);
      change = Math.max(change, this.#move(layer, seat));
    }
    return change;
  }

  /** Updates the values of the seat's turns that wait for a wild's victim, the last wild first. */
  #rob(layer: Layer, thefts: Thefts, seat: number, victims: Uint8Array): void {
    const { start, end } = layer;
    const { count, players } = this.#chain.states;
    const next = this.#after(seat);
    const free = seat === this.hero && this.#free.robs;
    for (let wilds = 1; wilds <= thefts.wilds; wilds++) {
      for (let index = start; index < end; index++) {
        const victim = victims[(wilds - 1) * count + index] || thefts.richest[index - start];
        const robbed = victim === 0 ? index : thefts.robbed[(index - start) * players + victim];
        let value = next[this.#placeOf(thefts, start, wilds - 1, robbed)];
        for (let other = 1; free && other < players; other++)
          value = Math.max(value, this.ifRobbed(layer, thefts, wilds, index, other));
        next[this.#chain.waiting(wilds, index)] = value;
      }
    }
  }

  /** Updates one seat's values from the next seat's, and returns the largest change. */
  #move({ live, canPay }: Layer, seat: number): number {
    const player = this.#play.players[seat];
    const [own, next] = [this.#values[seat], this.#after(seat)];
    const free = seat === this.hero && this.#free.reverses;
    let change = 0;
    for (let i = 0; i < live.length; i++) {
      const index = live[i];
      const chance = free ? 0 : player.chanceOfReverse(index);
      let value = chance < 1 ? (1 - chance) * player.normal.expect(index, next) : 0;
      if (chance > 0) value += chance * player.reversed.expect(index, next);
      else if (free && canPay[i]) value = Math.max(value, player.reversed.expect(index, next));
      change = Math.max(change, Math.abs(value - own[index]));
      own[index] = value;
    }
    return change;
  }
}
