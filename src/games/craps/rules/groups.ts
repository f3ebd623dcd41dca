// Parses the phrases that name several bets at once: `inside`, `place 6 8`, `place point`.

import { InputError } from "../../../lib/base/errors.ts";
import { folded, listed, quoted } from "../../../lib/base/words.ts";
import { familyOf, isBetName, NAMED_GROUPS, numberOf, splitBet, splitOwnBet, spotName } from "./bet-names.ts";
import { CRAPLESS_POINTS, POINTS } from "./pass-line.ts";

export interface Group {
  /** The group's name, as a player says it. */
  name: string;
  bets: string[];
  /** What the amount applies to: a single bet, all the bets in total, each bet, or only the bet on the point. */
  amount: "one" | "total" | "each" | "point";
}

const FAMILY = /^(odds[\s_-]*put|place[\s_-]*to[\s_-]*lose|place|buy|lay|hard|put|big|repeater)[\s_-]*/i;
const NAMED = /^(?:place\s+)?(?:the\s+)?(inside|outside|across|hard[\s_-]*ways)(?=$|[\s$])/i;
/** Players also put the amount first: `$66 inside`. */
const AMOUNT_FIRST = /^(\$[\d.,]+|\d+(?=\s+(?:inside|outside|across)))\s+(?:on\s+)?(\D.*)$/i;
const NUMBERS = /^\d{1,2}(?:(?:\s*[,/&]\s*(?:and\s+)?|\s+and\s+|\s+)\d{1,2})+(?![\d.])/i;

const familyTyped = (typed: string): string =>
  ({ oddsput: "odds put", placetolose: "place-to-lose" })[folded(typed)] ?? folded(typed);

/** The step in which players size this bet, in cents. `unit` is the scenario's unit, used for all other bets. */
export function unitOf(bet: string, unit: number): number {
  if (bet === "place 6" || bet === "place 8") return 600;
  return { place: 500, buy: 500, lay: 500, hard: 100 }[familyOf(bet)] ?? unit;
}

export const groupOf = (bet: string): Group => ({ name: bet, bets: [bet], amount: "one" });

function listOf(family: string, numbers: string): Group {
  const bets = (numbers.match(/\d+/g) ?? []).map((number) => spotName(`${family} ${number}`));
  const twice = bets.find((bet, index) => bets.indexOf(bet) < index);
  if (twice) throw new InputError(`${twice} is named twice; keep one`);
  return { name: `${family} ${listed(bets.map(numberOf))}`, bets, amount: "each" };
}

/** If a bare number after this bet could mean something other than dollars, says how to write that meaning. */
function otherReading(name: string, number: number): string | undefined {
  const family = familyOf(name);
  const isNumberOf = (bet: string): boolean =>
    isBetName(`${bet} ${number}`) &&
    (POINTS.includes(number) || bet === "repeater" || (bet !== name && !POINTS.includes(numberOf(name))));
  if (["odds come", "odds dont-come"].includes(name) && isNumberOf(name))
    return `"${name} ${number} max" for the odds behind the ${number}`;
  if (FAMILY.test(name) && family !== name && number !== numberOf(name) && isNumberOf(family))
    return `"${family} ${numberOf(name)} and ${number}" for both numbers, with any amount for each after it`;
  return name === "yo" && number === 11 ? `"yo" for the bet alone` : undefined;
}

/**
 * Splits a rule into its bets and what follows them. `alone` says that no amount is expected here, and `own`
 * has the names of the table's own bets.
 */
export function splitGroup(typed: string, alone: boolean, own: readonly string[] = []): { group: Group; rest: string } {
  const [, amount, after] = AMOUNT_FIRST.exec(typed) ?? [];
  const text = amount ? `${after} ${amount}` : typed;
  const ofTable = splitOwnBet(text, own);
  if (ofTable) return { group: groupOf(ofTable.name), rest: ofTable.rest };
  const named = NAMED.exec(text);
  if (named) {
    const name = folded(named[1]);
    return { group: { name, bets: NAMED_GROUPS[name], amount: "total" }, rest: text.slice(named[0].length).trim() };
  }
  const [start, words] = FAMILY.exec(text) ?? [];
  if (start !== undefined && words !== undefined) {
    const [family, following] = [familyTyped(words), text.slice(start.length)];
    const all = CRAPLESS_POINTS.map((number) => `${family} ${number}`).filter(isBetName);
    const point = /^(?:the\s+)?point(?=$|[\s$])/i.exec(following)?.[0];
    if (point)
      return {
        group: { name: `${family} point`, bets: all, amount: "point" },
        rest: following.slice(point.length).trim(),
      };
    // Without a number, `odds put` backs whichever put bets there are.
    if (family === "odds put" && !/^\d+(?=$|[\s$,/&])/.test(following))
      return { group: { name: family, bets: all, amount: "each" }, rest: following };
    const inUnits = /\s\d+ units?\b.*$/.exec(following)?.[0] ?? "";
    const numbers = NUMBERS.exec(following.slice(0, following.length - inUnits.length))?.[0] ?? "";
    const rest = following.slice(numbers.length).trim();
    // A space may also separate a number from its amount, so only another separator proves that this is a list.
    const isList = alone || /[^\d\s]/.test(numbers.replace(/^.*\d(?=\D+\d+$)/, ""));
    // An amount that starts with $, a name or a bracket cannot take the last number as its own.
    if (numbers && (/^(?!units?\b|x\b|e\d)[$(a-z]/.test(rest) || (rest ? rest === inUnits.trim() : isList)))
      return { group: listOf(family, numbers), rest };
    if (/^(\d+\s+){2,}\d+$/.test(following)) {
      throw new InputError(
        `${quoted(text)} is unclear: several numbers need an amount with its $, as in "${family} 6 8 $12"`,
      );
    }
  }
  const { name, rest } = splitBet(text, own);
  const other = /^\d+$/.test(rest) ? otherReading(name, Number(rest)) : undefined;
  if (other) throw new InputError(`${quoted(text)} is unclear; write "${name} $${rest}" for a stake, or ${other}`);
  return { group: groupOf(name), rest };
}

/** The bets or spots named by the argument of a function such as `hits("inside")`. */
export function groupNamed(text: string, own: readonly string[] = []): Group {
  const trimmed = text.trim();
  const several =
    NAMED.test(trimmed) || FAMILY.test(trimmed) || splitOwnBet(trimmed, own)
      ? splitGroup(trimmed, true, own)
      : undefined;
  if (several && !several.rest) return several.group;
  return groupOf(spotName(trimmed, own));
}
