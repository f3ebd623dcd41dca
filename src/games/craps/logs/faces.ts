// Settles bets on a log that may have only the totals, and not the faces.
import { InputError } from "../../../lib/base/errors.ts";
import { listedBriefly } from "../../../lib/base/words.ts";
import type { Dice } from "../../../lib/dice/chances.ts";
import { familyOf } from "../rules/bet-names.ts";
import { diceFor } from "../rules/pass-line.ts";
import type { RolledDice } from "./notation.ts";
import type { Log } from "./read.ts";

/** The roll's dice; or, for a total alone, stand-in dice with the same total that respect a hard or easy mark. */
export function diceOf({ dice, total, hard }: RolledDice): Dice {
  return dice ?? (hard === false && total % 2 === 0 ? [total / 2 - 1, total / 2 + 1] : diceFor(total));
}

/**
 * Refuses a log that cannot settle `bets`, which need the faces. A hard way needs only an H or E on every roll of its
 * number.
 */
export function checkFaces(log: Log, bets: readonly string[]): void {
  if (log.hasFaces || bets.length === 0) return;
  const [marked, unmarked] = [new Set<string>(), new Set<string>()];
  for (let index = 0; index < log.count; index++) {
    const { total, hard } = log.at(index);
    (hard === undefined ? unmarked : marked).add(`hard ${total}`);
  }
  const isHardWay = (bet: string): boolean => familyOf(bet) === "hard";
  const unsettled = bets.filter((bet) => !isHardWay(bet) || marked.size === 0 || unmarked.has(bet));
  if (unsettled.length === 0) return;
  const marks = unsettled.every(isHardWay) ? ", or mark each such total hard or easy, as in 8H and 8E" : "";
  throw new InputError(
    `${log.file}: holds only totals, and it takes the faces to settle ${listedBriefly(unsettled)}; record both dice${marks}`,
  );
}
