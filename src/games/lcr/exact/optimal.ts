// Solves optimal play: one seat's best reply to the others, by value iteration, or an equilibrium among several seats.

import type { OnProgress } from "../../../engine/contract/worker.ts";
import { isEquilibrium, optimalSeats, potMayShrink } from "../rules/table.ts";
import { distinctOptimalSeats, Policy, policyPeriodOf } from "../strategy/policy.ts";
import type { Chain } from "./chain.ts";
import { Choices } from "./choices.ts";
import { type Layer, layersOf } from "./layers.ts";
import { type FreeChoices, type Play, Prospects } from "./prospects.ts";

const MOST_ROUNDS = 100;
/** A tolerance on the chances to win that is tight enough for comparing choices. */
const ROUGH_TOLERANCE = 1e-10;
/** Where the pot can shrink, low layers depend on the top one, so passes over all layers repeat until they converge. */
const MOST_PASSES = 12;
const PASS_TOLERANCE = 1e-8;

/** Iterates the seats' choices in one layer. Returns the residual: the largest change in the first sweep. */
function balance(layer: Layer, all: readonly Prospects[], choices: readonly Choices[]): number {
  const settle = (): number => Math.max(...all.map((prospects) => prospects.settle(layer, ROUGH_TOLERANCE)));
  const residual = settle();
  for (let round = 0, moved = true; moved && round < MOST_ROUNDS; round++) {
    moved = choices.map((own) => own.improve()).includes(true);
    settle();
  }
  return residual;
}

/** Fills in `policy`. `all` has the chances to win under that policy, for one seat of each of its parts. */
function findEquilibrium(chain: Chain, policy: Policy, all: readonly Prospects[], progress?: OnProgress): void {
  const layers = [...layersOf(chain, false)];
  const passes = potMayShrink(chain.table) ? MOST_PASSES : 1;
  for (let pass = 0, residual = 1; pass < passes && residual > PASS_TOLERANCE; pass++) {
    residual = 0;
    for (const layer of layers) {
      const choices = all.map((prospects) => new Choices(prospects, policy, layer));
      residual = Math.max(residual, balance(layer, all, choices));
      progress?.((pass + layer.end / chain.states.count) / passes);
    }
  }
}

export interface OptimalPlay {
  policy: Policy;
  /** By seat, if its strategy is optimal: what reversing adds to its chance in each state; NaN where it cannot. */
  gains: (Float32Array | undefined)[];
}

export function playBy(chain: Chain, policy: Policy): Play {
  return { players: chain.openPlayers(policy), victims: policy.victims };
}

export function freeChoicesOf({ reverses, victims }: Policy, seat: number): FreeChoices {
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
  const replyOf = (hero: number): Prospects => new Prospects(chain, play, hero, freeChoicesOf(policy, hero));

  if (isEquilibrium(table)) {
    const all = heroes.map((hero) => new Prospects(chain, play, hero));
    findEquilibrium(chain, policy, all, (share) => progress?.(0.8 * share));
    // The search may not converge, so its result is measured against each seat's true best reply.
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
