// The optimal policy for people: in a few lines, and whole.

import { utf8 } from "../../../base/bytes.ts";
import { sum, times } from "../../../base/lists.ts";
import { strategyOf } from "../strategies.ts";
import { optimalSeat, type Strategy } from "../table.ts";
import type { Chain } from "./chain.ts";
import type { BestReply } from "./optimal.ts";
import { type SimpleRule, simpleRules, whenOf } from "./simple-rules.ts";

export interface Advice {
  /** The optimal seat's name, and its chance. */
  name: string;
  wins: number;
  /** The share of the turns that allow it on which it reverses. */
  reverses: number;
  /** Absent if no simple rule does better than never reversing. */
  simply?: { rules: SimpleRule[]; wins: number; winsWithout: number };
}

/** `winsWith` solves the table again with another strategy in the optimal seat. */
export function adviceOn(
  chain: Chain,
  { policy, gains }: BestReply,
  visits: Float64Array,
  wins: number,
  winsWith: (strategy: Strategy) => number,
): Advice {
  const { name } = chain.table.seats[optimalSeat(chain.table)];
  const chances = sum(visits.filter((_, index) => !Number.isNaN(gains[index])));
  const taken = sum(visits.filter((_, index) => policy[index] === 1));
  const advice = { name, wins, reverses: chances && taken / chances };
  const rules = simpleRules(chain, gains, visits);
  if (rules.length === 0) return advice;
  const byRules = strategyOf({ name: undefined, when: whenOf(rules), chance: 1 });
  return { ...advice, simply: { rules, wins: winsWith(byRules), winsWithout: winsWith(strategyOf("never")) } };
}

/** One row for each state in which the optimal seat has a choice. Only numbers and two fixed words, so no quoting. */
export function policyCsv(chain: Chain, { policy, gains }: BestReply): Uint8Array {
  const { players } = chain.states;
  const hero = optimalSeat(chain.table);
  const lines = [[...times(players, (seat) => `seat_${seat + 1}`), "pot", "choice", "gain"].join()];
  gains.forEach((gain, index) => {
    if (Number.isNaN(gain)) return;
    const { chips, pot } = chain.stateAt(index);
    const bySeat = times(players, (seat) => chips[(seat - hero + players) % players]);
    lines.push([...bySeat, pot, policy[index] ? "reverse" : "normal", Number(gain.toPrecision(6))].join());
  });
  return utf8(`${lines.join("\n")}\n`);
}
