// Optimal play for one seat, and an equilibrium for several.

import type { OnProgress } from "../../../engine/contract/worker.ts";
import { isEquilibrium, optimalSeats, potMayShrink } from "../rules/table.ts";
import { distinctOptimalSeats, Policy, policyPeriodOf } from "../strategy/policy.ts";
import type { Chain } from "./chain.ts";
import { Choices } from "./choices.ts";
import { type Layer, layersOf } from "./layers.ts";
import { type Freedom, type Play, Prospects } from "./prospects.ts";

const MOST_ROUNDS = 100;
/** Close enough to choose by. */
const ROUGHLY = 1e-10;
/** Where the pot can shrink, a low layer leans on the top one, so all are gone over again until they hold still. */
const MOST_PASSES = 12;
const STILL = 1e-8;

/** Returns how far the chances were from fitting the other layers. */
function balance(layer: Layer, all: readonly Prospects[], choices: readonly Choices[]): number {
  const settle = (): number => Math.max(...all.map((prospects) => prospects.settle(layer, ROUGHLY)));
  const misfit = settle();
  for (let round = 0, moved = true; moved && round < MOST_ROUNDS; round++) {
    moved = choices.map((own) => own.improve()).includes(true);
    settle();
  }
  return misfit;
}

/** Fills in `policy`. `all` are the prospects under it of one seat for each of its parts. */
function findEquilibrium(chain: Chain, policy: Policy, all: readonly Prospects[], progress?: OnProgress): void {
  const layers = [...layersOf(chain, false)];
  const passes = potMayShrink(chain.table) ? MOST_PASSES : 1;
  for (let pass = 0, misfit = 1; pass < passes && misfit > STILL; pass++) {
    misfit = 0;
    for (const layer of layers) {
      const choices = all.map((prospects) => new Choices(prospects, policy, layer));
      misfit = Math.max(misfit, balance(layer, all, choices));
      progress?.((pass + layer.end / chain.states.count) / passes);
    }
  }
}

// Optimal play: one seat's best reply to the others, by value iteration; or an equilibrium among several.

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

export function optimalPlay(chain: Chain, progress?: OnProgress): OptimalPlay {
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
