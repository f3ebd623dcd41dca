// Finds proper stakes: those that a table accepts, and pays without rounding.

import { times } from "../../../lib/base/lists.ts";
import { gcd, roundedUp } from "../../../lib/base/numbers.ts";
import { statesOf } from "./bet-states.ts";
import { spotsOf, trueOdds } from "./bets.ts";
import { commissionOn, DOLLAR, type Ratio, type TableOptions } from "./options.ts";
import { pointsAt } from "./pass-line.ts";
import type { Spot } from "./spot.ts";

/** The search for a stake with a fair commission gives up after this many proper stakes. */
const MOST_TRIED = 1000;

function spotFor(bet: string, table: TableOptions): Spot | undefined {
  return spotsOf(table).find((spot) => spot.name === bet || spot.bet === bet);
}

/** The fewest chips that this ratio pays in whole chips. */
const chipsFor = ([top, bottom]: Ratio): number => bottom / gcd(top, bottom);

function ratiosOf(bet: string, table: TableOptions): Ratio[] {
  const spot = spotFor(bet, table);
  if (!spot) return [];
  if (spot.side) return Object.values(spot.side.bet.pays).filter(([top]) => top > 0);
  const { backs } = spot;
  if (backs) {
    const numbers = spot.name === bet && backs.number ? [backs.number] : pointsAt(table.crapless);
    return numbers.map((number) => trueOdds(number, backs.dont));
  }
  return statesOf(spot, table.crapless).ratios.filter(([top]) => top > 0);
}

/** The bet is paid in full, whichever way it wins, at multiples of this many cents. */
export function properStep(bet: string, table: TableOptions): number {
  const chips = ratiosOf(bet, table).map(chipsFor);
  return table.chip * chips.reduce((all, own) => (all / gcd(all, own)) * own, 1);
}

/** Odds behind this number are rounded down to a multiple of this many cents. */
export function oddsStep(table: TableOptions, number: number, dont: boolean, proper = false): number {
  return proper ? table.chip * chipsFor(trueOdds(number, dont)) : table.stakeStep;
}

/** A whole-dollar stake stays in whole dollars even where cents are paid: $10 on the 6 rises to $12, not $10.02. */
function stepFrom(cents: number, bet: string, table: TableOptions): number {
  const { chip } = table;
  return properStep(bet, table) * (cents % DOLLAR === 0 && DOLLAR % chip === 0 ? DOLLAR / chip : 1);
}

const minimumOf = (bet: string, table: TableOptions): number => (spotFor(bet, table)?.hasMinimum ? table.min : 0);

/** A bet's proper stakes are multiples of `step`. An amount below the table's `min` is raised to `least`. */
export function properStakes(bet: string, table: TableOptions): Record<"min" | "least" | "step", number> {
  const min = minimumOf(bet, table);
  return { min, least: roundedUp(min, stepFrom(min, bet, table)), step: properStep(bet, table) };
}

function isOvercharged({ commission, pays = [1, 1] }: Spot, stake: number, chip: number): boolean {
  if (!commission) return false;
  const base = commission.of === "win" ? (stake * pays[0]) / pays[1] : stake;
  return commissionOn(base, commission, chip) > base * commission.rate + 1e-6;
}

/** The least stake from `cents` up that is proper, and whose commission is not rounded above its rate. */
export function properFrom(cents: number, bet: string, table: TableOptions): number {
  const [spot, from] = [spotFor(bet, table), Math.max(cents, minimumOf(bet, table))];
  const step = stepFrom(from, bet, table);
  const first = roundedUp(from, step);
  if (!spot?.commission) return first;
  return times(MOST_TRIED, (more) => first + more * step).find((own) => !isOvercharged(spot, own, table.chip)) ?? first;
}
