// Proper stakes: those that a table takes, and pays without rounding.
import { gcd, roundedUp } from "../../../base/numbers.ts";
import { spotsOf } from "./bets.ts";
import type { TableOptions } from "./options.ts";

const DOLLAR = 100;

/** A bet's proper stakes are whole steps; or `least`, for what is below the table's minimum. */
export function properStakes(bet: string, table: TableOptions): Record<"min" | "least" | "step", number> {
  const { chip } = table;
  const spot = spotsOf(table).find(({ name }) => name === bet);
  const [top, bottom] = spot?.pays ?? [1, 1];
  const chips = bottom / gcd(top, bottom);
  const min = spot?.hasMinimum ? table.min : 0;
  // At a $10 table the 6 is placed for $12, not for $10.02, even where cents are paid.
  const least = roundedUp(min, chips * (min % DOLLAR === 0 && DOLLAR % chip === 0 ? DOLLAR : chip));
  return { min, least, step: chips * chip };
}
