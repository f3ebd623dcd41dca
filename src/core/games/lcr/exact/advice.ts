// The optimal policy for people: in a few lines, and whole.
import { utf8 } from "../../../base/bytes.ts";
import { sum, times } from "../../../base/lists.ts";
import { percent } from "../../../base/numbers.ts";
import { strategyOf } from "../strategies.ts";
import { optimalSeat, type Strategy } from "../table.ts";
import type { Chain } from "./chain.ts";
import type { BestReply } from "./optimal.ts";
import { simpleRules } from "./simple-rules.ts";

/** `winsWith` solves the table again with another strategy in the optimal seat. */
export function adviceOn(
  chain: Chain,
  { policy, gains }: BestReply,
  visits: Float64Array,
  wins: number,
  winsWith: (strategy: Strategy) => number,
): string[] {
  const { name } = chain.table.seats[optimalSeat(chain.table)];
  const chances = sum(visits.filter((_, index) => !Number.isNaN(gains[index])));
  const taken = sum(visits.filter((_, index) => policy[index] === 1));
  const lead = `Playing optimally, ${name} wins ${percent(wins)} and reverses on ${percent(chances && taken / chances, 0)} of the turns that allow it.`;
  const rules = simpleRules(chain, gains, visits);
  if (rules.length === 0) return [`${lead} No simple rule does better than never reversing.`];
  const when = rules.map(({ code }) => (rules.length > 1 && code.includes(" and ") ? `(${code})` : code)).join(" or ");
  return [
    `${lead} As a rule of thumb, reverse when:`,
    ...rules.map(({ words }, index) => `  - ${words}${index < rules.length - 1 ? "; or" : "."}`),
    `That wins ${percent(winsWith(strategyOf({ name: undefined, when, chance: 1 })))}, and never reversing ` +
      `${percent(winsWith(strategyOf("never")))}. In a scenario, the rule is:`,
    `  { when: "${when}" }`,
  ];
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
