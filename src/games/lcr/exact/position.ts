// Whether the first player to move should reverse, in the scenario's starting position.

import { GameFault } from "../../../lib/base/errors.ts";
import { openingAt } from "../rules/table.ts";
import { mayReverse } from "../rules/turn.ts";
import { Policy } from "../strategy/policy.ts";
import type { Chain } from "./chain.ts";
import { freeChoicesOf, playBy } from "./optimal.ts";
import { Prospects } from "./prospects.ts";

export interface Verdict {
  name: string;
  /** The mover's chance after each choice, if it reverses at the best times from then on. Absent if it cannot pay. */
  chances?: { normal: number; reverse: number };
}

/** The other seats play as the table says. Undefined if the best reply to them cannot be solved. */
export function verdictOn(chain: Chain, mover: number, policy = new Policy(chain.table)): Verdict | undefined {
  const { table, states } = chain;
  const [{ name }, state] = [table.seats[mover], openingAt(table, mover)];
  if (!mayReverse(table, state)) return { name };
  const best = new Prospects(chain, playBy(chain, policy), mover, { ...freeChoicesOf(policy, mover), reverses: true });
  try {
    best.solve();
  } catch (error) {
    // A condition may fail in a state that the table's own play never reaches.
    if (error instanceof GameFault) return undefined;
    throw error;
  }
  const index = states.indexOf(state.chips, mover);
  return { name, chances: { normal: best.ifChosen(index, false), reverse: best.ifChosen(index, true) } };
}
