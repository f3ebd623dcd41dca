import { times } from "../../../lib/base/lists.ts";
import { type Outcome, outcomesOf } from "../../../lib/dice/chances.ts";
import type { Table } from "../rules/table.ts";
import { MOST_DICE } from "../rules/turn.ts";

/** By the count of dice: the throws that differ in more than their order. */
export function distinctThrows({ chances, faces }: Table): Outcome[][] {
  return times(MOST_DICE + 1, (count) =>
    outcomesOf(chances, (dice) =>
      times(count, (die) => faces[dice[die] - 1])
        .sort()
        .join(""),
    ),
  );
}
