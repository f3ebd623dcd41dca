// Proper stakes: those that a table takes, and pays without rounding.
import { gcd, roundedUp } from "../../../base/numbers.ts";
import { spotsOf } from "./bets.ts";
import type { TableOptions } from "./options.ts";

const DOLLAR = 100;

/** Raises cents to the next proper stake on this bet. Nothing stays nothing. */
export function properStakeOn(bet: string, table: TableOptions): (cents: number) => number {
  const { chip } = table;
  const spot = spotsOf(table).find(({ name }) => name === bet);
  const [top, bottom] = spot?.pays ?? [1, 1];
  const chips = bottom / gcd(top, bottom);
  const min = spot?.hasMinimum ? table.min : 0;
  // At a $10 table the 6 is placed for $12, not for $10.02, even where cents are paid.
  const least = roundedUp(min, chips * (min % DOLLAR === 0 && DOLLAR % chip === 0 ? DOLLAR : chip));
  return (cents) => (cents <= 0 ? cents : cents < min ? least : roundedUp(cents, chips * chip));
}
