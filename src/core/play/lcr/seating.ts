import { printable } from "../../base/words.ts";
import { type Chooser, chooserOf, robberOf } from "../../games/lcr/reference.ts";
import type { Robber } from "../../games/lcr/rules.ts";
import { type LineUp, tableFor } from "../../games/lcr/schema.ts";
import { needsPolicy, type Table } from "../../games/lcr/table.ts";
import { prepare } from "../../games/lcr/worker.ts";

/** A line-up made ready to play. */
export interface Seating {
  lineUp: LineUp;
  table: Table;
  /** Safe to print. */
  names: string[];
  policy: Uint8Array | undefined;
  reverses: Chooser;
  /** By seat. */
  robbers: Robber[];
}

export function setsIn({ match, players }: LineUp): number {
  return match ? players.length : 1;
}

/** With an `optimal` seat this solves the table, which can take a while, unless it is `solved`. */
export function seat(lineUp: LineUp, solved?: Uint8Array): Seating {
  const table = tableFor(lineUp);
  const policy = needsPolicy(table) ? (solved ?? prepare(table)) : undefined;
  const names = lineUp.players.map(({ name }) => printable(name));
  const robbers = table.seats.map((_, own) => robberOf(table, own, policy));
  return { lineUp, table, names, policy, reverses: chooserOf(table, policy), robbers };
}
