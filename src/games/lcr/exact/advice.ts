// Advice from the optimal policy: how often it wins, and a few simple rules that come close to it.

import { sum } from "../../../lib/base/lists.ts";
import { optimalSeats, type Strategy, targetOf } from "../rules/table.ts";
import { CHANCE_SCALE } from "../strategy/policy.ts";
import { strategyOf } from "../strategy/strategies.ts";
import { type Chain, SeatMoves } from "./chain.ts";
import { mayNeverEnd } from "./endless.ts";
import { type OptimalPlay, playBy } from "./optimal.ts";
import type { Verdict } from "./position.ts";
import { Prospects } from "./prospects.ts";
import { type SimpleRule, simpleRules, whenOf } from "./simple-rules.ts";

export interface Reversing {
  /** The share of turns on which the seat reverses, among those on which it may. */
  reverses: number;
  /** Absent if no simple rule does better than never reversing. */
  simply?: { rules: SimpleRule[]; wins: number; winsWithout: number };
}

/** Advice for the first optimal seat. The other seats keep their play, whichever alternative it tries. */
export interface SeatAdvice extends Partial<Reversing> {
  name: string;
  wins: number;
  /** If several seats are optimal: how many, and in how many states this seat mixes its choice at random. */
  equilibrium?: { seats: number; mixed: number };
  /** If its target is optimal: its chance if it robbed the richest. */
  winsRobbingRichest?: number;
}

export interface Advice extends Partial<SeatAdvice> {
  position?: Verdict;
}

function reversingOf(
  chain: Chain,
  { policy, gains: all }: OptimalPlay,
  hero: number,
  visits: Float64Array,
): Reversing | undefined {
  const [chances, gains] = [policy.reverses[hero], all[hero]];
  if (!chances || !gains) return undefined;
  const offered = sum(visits.filter((_, index) => !Number.isNaN(gains[index])));
  const reverses = offered && sum(visits.map((count, index) => (count * chances[index]) / CHANCE_SCALE)) / offered;
  const rules = simpleRules(chain, gains, visits);
  if (rules.length === 0) return { reverses };

  const play = playBy(chain, policy);
  const winsWith = (strategy: Strategy): number => {
    const players = play.players.with(hero, new SeatMoves(chain, chain.movesOf(targetOf(chain.table, hero)), strategy));
    return mayNeverEnd(chain, players) ? 0 : new Prospects(chain, { ...play, players }, hero).solve().atOpening();
  };
  const byRules = strategyOf({ name: undefined, when: whenOf(rules), chance: 1 });
  return { reverses, simply: { rules, wins: winsWith(byRules), winsWithout: winsWith(strategyOf("never")) } };
}

/** `visits` is how often each state comes up on the first optimal seat's turn, and `wins` is by seat. */
export function adviceOn(
  chain: Chain,
  optimal: OptimalPlay,
  visits: Float64Array,
  wins: readonly number[],
): SeatAdvice {
  const { policy } = optimal;
  const seats = optimalSeats(chain.table);
  const [hero] = seats;
  const advice: SeatAdvice = {
    name: chain.table.seats[hero].name,
    wins: wins[hero],
    ...reversingOf(chain, optimal, hero, visits),
  };
  if (seats.length > 1) {
    const mixed = policy.reverses[hero]?.filter((chance) => chance > 0 && chance < CHANCE_SCALE).length ?? 0;
    advice.equilibrium = { seats: seats.length, mixed };
  }
  const own = policy.victims[hero];
  if (own) {
    // Where no victim is named, `Prospects` robs the richest.
    const victims = policy.victims.with(hero, new Uint8Array(own.length));
    advice.winsRobbingRichest = new Prospects(chain, { ...playBy(chain, policy), victims }, hero).solve().atOpening();
  }
  return advice;
}
