// Optimal play: one seat's best reply to the others, by value iteration; or an equilibrium among several.

import type { Progress } from "../../../engine/contract/worker.ts";
import { isEquilibrium, optimalSeats } from "../rules/table.ts";
import { distinctOptimalSeats, Policy, policyPeriodOf } from "../strategy/policy.ts";
import type { Chain } from "./chain.ts";
import { Choices } from "./choices.ts";
import { findEquilibrium } from "./equilibrium.ts";
import type { Layer } from "./layers.ts";
import { type Freedom, type Play, Prospects } from "./prospects.ts";

export interface OptimalPlay {
  policy: Policy;
  /** By seat, if its strategy is optimal: what reversing adds to its chance in each state; NaN where not on offer. */
  gains: (Float32Array | undefined)[];
}

export function playBy(chain: Chain, policy: Policy): Play {
  return { players: chain.openPlayers(policy), victims: policy.victims };
}

export function freedomOf({ reverses, victims }: Policy, seat: number): Freedom {
  return { reverses: reverses[seat] !== undefined, robs: victims[seat] !== undefined };
}

export function optimalPlay(chain: Chain, progress?: Progress): OptimalPlay {
  const { table, states } = chain;
  const policy = new Policy(table);
  const play = playBy(chain, policy);
  const [heroes, period] = [distinctOptimalSeats(table), policyPeriodOf(table)];
  const gains = policy.reverses.slice(0, period).map((own) => own && new Float32Array(states.count).fill(Number.NaN));
  const noteGains = (prospects: Prospects, { live, canPay }: Layer): void => {
    const own = gains[prospects.hero];
    for (let i = 0; own && i < live.length; i++) if (canPay[i]) own[live[i]] = prospects.gainOfReverse(live[i]);
  };
  const replyOf = (hero: number): Prospects => new Prospects(chain, play, hero, freedomOf(policy, hero));

  if (isEquilibrium(table)) {
    const all = heroes.map((hero) => new Prospects(chain, play, hero));
    findEquilibrium(chain, policy, all, (share) => progress?.(0.8 * share));
    // The search has no guarantee, so what it found is measured against each seat's true best reply.
    for (const [done, own] of all.entries()) {
      own.solve(undefined, (layer) => noteGains(own, layer));
      const best = replyOf(own.hero).solve((share) => progress?.(0.8 + (0.2 * (done + share)) / all.length));
      for (const seat of optimalSeats(table).filter((other) => other % period === own.hero))
        policy.gain = Math.max(policy.gain, best.atOpening(seat) - own.atOpening(seat));
    }
  } else {
    const best = replyOf(heroes[0]);
    best.solve(progress, (layer) => {
      new Choices(best, policy, layer).improve();
      noteGains(best, layer);
    });
  }
  return { policy, gains: table.seats.map((_, seat) => gains[seat % period]) };
}
