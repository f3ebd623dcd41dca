// Moves one optimal seat's choices in one layer of states towards its best reply.

import { type Policy, CHANCE_SCALE } from "../strategy/policy.ts";
import type { Layer, Thefts } from "./layers.ts";
import type { Prospects } from "./prospects.ts";

/** A choice must raise the chance to win by more than this. */
const LEAST_GAIN = 1e-9;
/** A step that keeps its sign grows by this factor, so that it can follow an equilibrium that has moved. */
const GROWTH = 1.2;
/** Victims are never mixed. To end cycles, each change of victim multiplies the gain that the next needs by this. */
const SWITCH_PENALTY = 3;

/**
 * Where best replies form a cycle, a choice oscillates. Its step halves at each change of sign, as in Rprop (Riedmiller
 * and Braun, 1993), so the chance of reversing converges to the one at which neither choice is better.
 */
export class Choices {
  readonly #prospects: Prospects;
  readonly #policy: Policy;
  readonly #layer: Layer;
  /** For each live state, the last signed step in its chance of reversing. */
  readonly #steps: Float32Array;
  /** For each victim that has changed, by its index in the policy: the gain that another change needs. */
  readonly #needed = new Map<number, number>();

  constructor(prospects: Prospects, policy: Policy, layer: Layer) {
    this.#prospects = prospects;
    this.#policy = policy;
    this.#layer = layer;
    this.#steps = new Float32Array(layer.live.length);
  }

  /** Returns whether any choice is still changing. The first call jumps straight to the best reply. */
  improve(): boolean {
    const { hero } = this.#prospects;
    const [reverses, victims] = [this.#policy.reverses[hero], this.#policy.victims[hero]];
    const { thefts } = this.#layer;
    const moved = [
      reverses && this.#improveReverses(reverses),
      victims && thefts && this.#improveVictims(victims, thefts),
    ];
    return moved.includes(true);
  }

  #improveReverses(chances: Uint16Array): boolean {
    const { live, canPay } = this.#layer;
    let moved = false;
    for (let i = 0; i < live.length; i++) {
      if (!canPay[i]) continue;
      const index = live[i];
      const gain = this.#prospects.gainOfReverse(index);
      // What the seat loses in this state: the gain's size × the chance that it makes the worse choice.
      const loss = gain * ((gain > 0 ? 1 : 0) - chances[index] / CHANCE_SCALE);
      if (loss <= LEAST_GAIN) continue;
      const last = this.#steps[i];
      const turned = last * gain < 0;
      const size =
        last === 0 ? CHANCE_SCALE : Math.min(CHANCE_SCALE, Math.max(1, Math.abs(last) * (turned ? 0.5 : GROWTH)));
      this.#steps[i] = Math.sign(gain) * size;
      chances[index] = Math.min(CHANCE_SCALE, Math.max(0, chances[index] + Math.round(this.#steps[i])));
      moved ||= size > 1;
    }
    return moved;
  }

  #improveVictims(victims: Uint8Array, thefts: Thefts): boolean {
    const [layer, prospects] = [this.#layer, this.#prospects];
    const { count, players } = this.#policy.states;
    let moved = false;
    for (let wilds = 1; wilds <= thefts.wilds; wilds++) {
      for (let index = layer.start; index < layer.end; index++) {
        const place = (wilds - 1) * count + index;
        victims[place] ||= thefts.richest[index - layer.start];
        let best = victims[place];
        const now = prospects.ifRobbed(layer, thefts, wilds, index, best);
        let most = now;
        for (let victim = 1; victim < players; victim++) {
          const value = prospects.ifRobbed(layer, thefts, wilds, index, victim);
          if (value > most + LEAST_GAIN) [best, most] = [victim, value];
        }
        if (most === now) continue;
        const needed = this.#needed.get(place) ?? LEAST_GAIN;
        if (most - now <= needed) continue;
        this.#needed.set(place, needed * SWITCH_PENALTY);
        victims[place] = best;
        moved = true;
      }
    }
    return moved;
  }
}
