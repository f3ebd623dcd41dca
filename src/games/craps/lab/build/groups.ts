// The groups of bets that a row can be given by tapping, and the spots that a row's bet stands for.

import { spotsOf } from "../../rules/bets.ts";
import { type Group, groupOf, splitGroup } from "../../rules/groups.ts";
import type { TableOptions } from "../../rules/options.ts";
import type { Spot } from "../../rules/spot.ts";

export const GROUPS = {
  inside: "Inside (5, 6, 8, 9)",
  outside: "Outside (4, 5, 9, 10)",
  across: "Across (all six)",
  "place 6 and 8": "Place 6 and 8",
  "place 5 and 9": "Place 5 and 9",
  "place 4 and 10": "Place 4 and 10",
  "place point": "Place the point",
  "buy 4 and 10": "Buy 4 and 10",
  "lay 4 and 10": "Lay 4 and 10",
  hardways: "All the hardways",
  "hard 6 and 8": "Hard 6 and 8",
  "hard 4 and 10": "Hard 4 and 10",
};

/** A row's bets. One that the table lacks stands for itself, until its fault is mended. */
export function groupAt(bet: string, table: TableOptions): Group {
  const own = Object.keys(table.bets);
  const isKnown = Object.hasOwn(GROUPS, bet) || / and /.test(bet) || bet.endsWith(" point");
  return isKnown && !own.includes(bet) ? splitGroup(bet, true, own).group : groupOf(bet);
}

export function spotsIn({ bets }: Group, table: TableOptions): Spot[] {
  return spotsOf(table).filter(({ name, bet }) => bets.includes(name) || bets.includes(bet));
}
