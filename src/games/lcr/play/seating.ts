// Makes a line-up ready to play: its table, any optimal policy, and each computer's choices.

import { printable } from "../../../lib/base/words.ts";
import { needsPolicy, type Table } from "../rules/table.ts";
import type { Robber } from "../rules/turn.ts";
import { type LineUp, tableFor } from "../scenario/keys.ts";
import { type Chooser, chooserOf, robberOf } from "../simulation/reference.ts";
import { prepare } from "../simulation/worker.ts";

/** A line-up made ready to play. */
export interface Seating {
  lineUp: LineUp;
  table: Table;
  /** The players' names, made safe to print. */
  names: string[];
  policy: Uint8Array | undefined;
  reverses: Chooser;
  /** By seat. */
  robbers: Robber[];
}

export function setsIn({ match, players }: LineUp): number {
  return match ? players.length : 1;
}

/** With an `optimal` seat this solves the table, which can be slow, unless the policy is passed as `solved`. */
export function seatingOf(lineUp: LineUp, solved?: Uint8Array): Seating {
  const table = tableFor(lineUp);
  const policy = needsPolicy(table) ? (solved ?? prepare(table)) : undefined;
  const names = lineUp.players.map(({ name }) => printable(name));
  const robbers = table.seats.map((_, own) => robberOf(table, own, policy));
  return { lineUp, table, names, policy, reverses: chooserOf(table, policy), robbers };
}
