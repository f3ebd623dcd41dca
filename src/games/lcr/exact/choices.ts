// Moves one optimal seat's choices in one layer towards its best reply.
//
// Where best replies chase each other, a choice keeps turning back. Its step then halves, as in Rprop (Riedmiller and
// Braun, 1993), so that the chance of reversing closes in on the one at which neither choice is better.

import { type Policy, SURE } from "../strategy/policy.ts";
import type { Layer, Thefts } from "./layers.ts";
import type { Prospects } from "./prospects.ts";

/** A choice must raise the chance to win by more than this. */
const WORTHWHILE = 1e-9;
/** A step that does not turn back grows by this much, so that it can follow a balance that has moved. */
const GROWTH = 1.2;
/** Victims are not mixed. Each change of victim makes the next need this many times the gain, which ends a cycle. */
const RELUCTANCE = 3;

export class Choices {
  readonly #prospects: Prospects;
  readonly #policy: Policy;
  readonly #layer: Layer;
  /** The last step of each live state's chance, with its sign. */
  readonly #steps: Float32Array;
  /** By place in the policy, for the victims that have changed: the gain that another change needs. */
  readonly #needed = new Map<number, number>();

  constructor(prospects: Prospects, policy: Policy, layer: Layer) {
    this.#prospects = prospects;
    this.#policy = policy;
    this.#layer = layer;
    this.#steps = new Float32Array(layer.live.length);
  }

  /** Returns whether any choice is still on its way. The first call goes all the way to the best reply. */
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
      // What the seat loses here by the share of its choice that is the worse one.
      const loss = gain * ((gain > 0 ? 1 : 0) - chances[index] / SURE);
      if (loss <= WORTHWHILE) continue;
      const last = this.#steps[i];
      const turned = last * gain < 0;
      const size = last === 0 ? SURE : Math.min(SURE, Math.max(1, Math.abs(last) * (turned ? 0.5 : GROWTH)));
      this.#steps[i] = Math.sign(gain) * size;
      chances[index] = Math.min(SURE, Math.max(0, chances[index] + Math.round(this.#steps[i])));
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
          if (value > most + WORTHWHILE) [best, most] = [victim, value];
        }
        if (most === now) continue;
        const needed = this.#needed.get(place) ?? WORTHWHILE;
        if (most - now <= needed) continue;
        this.#needed.set(place, needed * RELUCTANCE);
        victims[place] = best;
        moved = true;
      }
    }
    return moved;
  }
}
