// The types in which bets.ts describes each bet, and the pricing of those descriptions at a table.

import type { Roll, Verdict } from "./events.ts";
import { type Commission, commissionOn, type Opening, type Ratio, roundedDown } from "./options.ts";
import { OFF, pointsAt } from "./pass-line.ts";
import type { SideBetRules } from "./side-bet.ts";

/** A place on the layout where chips can sit. Most bets have one; come bets have one more for each number. */
export interface Terms {
  name: string;
  /** The bet under which results are totalled: `come` for `come 6`. */
  bet: string;
  /** When chips can be put on the spot. */
  opens: Opening;
  decide: (roll: Roll) => Verdict;
  /** What a win on this roll pays, before any commission. */
  ratio: (roll: Roll) => Ratio;
  /** The payout ratio, if every win pays the same. It determines the bet's proper stakes. */
  pays?: Ratio;
  /** A contract bet stays up until it is decided. */
  contract?: boolean;
  offOnComeOut?: boolean;
  /** Whether the table's minimum applies. */
  hasMinimum?: boolean;
  /** Only for a bet that has `pays`. */
  commission?: Commission & { of: "stake" | "win" };
  /** For odds: the spot that they back, and the number when it is not the table's point. */
  backs?: { spot: string; number?: number; dont: boolean };
  /** Updates the memory of a bet such as fire, after each roll on which the bet works. The memory starts at 0. */
  remember?: (memory: number, roll: Omit<Roll, "memory">) => number;
  /** For a bet that is defined by data: its pay lines and states. */
  side?: SideBetRules;
}

/** A spot's terms, with its payouts and commission in cents at one table. */
export interface Spot extends Terms {
  /** What a win at this ratio pays, less any commission on it. */
  winnings: (stake: number, ratio: Ratio) => number;
  pay: (stake: number, roll: Roll) => number;
  /** A commission paid when the bet is made. */
  fee?: (stake: number) => number;
}

export function priced(terms: Terms, chip: number): Spot {
  const { commission, pays = [1, 1] } = terms;
  const owed = (stake: number): number =>
    commission ? commissionOn(commission.of === "win" ? roundedDown(stake, pays, chip) : stake, commission, chip) : 0;
  const upFront = commission?.when === "up-front";
  const winnings: Spot["winnings"] = (stake, ratio) => roundedDown(stake, ratio, chip) - (upFront ? 0 : owed(stake));
  return {
    ...terms,
    winnings,
    pay: (stake, roll) => winnings(stake, terms.ratio(roll)),
    fee: upFront ? owed : undefined,
  };
}

/** Odds behind the pass line are never up without a point. */
export function canBeUp({ backs }: { backs?: { number?: number } }, point: number): boolean {
  return point !== OFF || !backs || backs.number !== undefined;
}

/**
 * Where the puck must be for a bet to be made. Odds also need their line bet, and "new shooter" and "after a 7" last
 * for only one roll.
 */
export const PUCK_FOR: Record<Opening, "off" | "on" | "either" | "never"> = {
  always: "either",
  "come-out": "off",
  "point on": "on",
  "new shooter": "off",
  "after a 7": "off",
  "behind its bet": "either",
  never: "never",
};

/** The points, and OFF, at which chips can be put on this spot. */
export function pointsOpenTo(spot: Pick<Terms, "opens"> & Parameters<typeof canBeUp>[0], crapless: boolean): number[] {
  const puck = PUCK_FOR[spot.opens];
  return [OFF, ...pointsAt(crapless)].filter(
    (point) => canBeUp(spot, point) && (puck === "either" || puck === (point === OFF ? "off" : "on")),
  );
}
