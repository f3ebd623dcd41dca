// Rows that hold any number of rolls, such as a shooter or a night to a line, with titles between.
import { quoted } from "../../../base/words.ts";
import type { Dice } from "../../../dice/chances.ts";
import type { RowReader } from "../../../dice/recorded/read.ts";
import { RowFault, Unclear } from "../../../dice/recorded/rows.ts";
import { tidied, valuesIn } from "../../../dice/recorded/values.ts";
import { isDigitPair, notATotal, PAIR, totalIn } from "./notation.ts";

/** How each roll of a list is written: `7`, `34`, or `3-4`. */
export type Spelling = "totals" | "digits" | "pairs";

const LONGEST_TITLE = 1000;
const LABEL = /^\s*(shooter|hand|night|session|day|game|set)\b[^:,]{0,30}:(?!\d\d\b(?![,;]))/i;
const MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*";
const DATE_OR_TIME = new RegExp(
  `\\d{4}[-/.]\\d\\d?[-/.]\\d\\d?|\\d\\d?[-.]\\d\\d?[-.]\\d{4}|\\d\\d?/\\d\\d?(/\\d+)?|\\d\\d?:\\d\\d|\\b\\d\\d?[ -]${MONTH}|\\b${MONTH} \\d\\d?\\b`,
  "gi",
);
const SPELT_OUT = /^(two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|yo|hard|easy|out)$/i;

export const isRoll = (value: string): boolean => isDigitPair(value) || totalIn(value) !== undefined;
export const isDie = (value: string): boolean => /^[1-6]$/.test(value);

/** Words, a date or a rule. "Shooter 2" is one, but "Ann 6 8 7" and "7 out" are not. */
function isTitle(tidy: string): boolean {
  if (tidy.length > LONGEST_TITLE) return false;
  const undated = tidy.replace(DATE_OR_TIME, " date ");
  const values = valuesIn(undated.replaceAll(":", " "));
  if (values.length === 0 || /^[-=_*~ ]{3,}$/.test(tidy)) return true;
  const hasRolls = values.some((value, index) => isRoll(value) && (index === 0 || isRoll(values[index - 1])));
  return /\p{L}{2}/u.test(undated) && !hasRolls && !values.every((value) => SPELT_OUT.test(value) || isRoll(value));
}

/** The tidied rolls of a row, without a label such as "Shooter 2:". Undefined for a title. */
export function listIn(text: string): string | undefined {
  // Neither "Shooter #2" nor a spreadsheet's #REF! starts a comment.
  const tidy = tidied(text.replace(/^(\s*\p{L}+ ?)#(?=\d)/u, "$1").replace(/#([A-Z/0]+[!?]|N\/A)/g, "?"));
  return isTitle(tidy) ? undefined : tidy.replace(LABEL, "");
}

function oneWay(value: string, others: string): Unclear {
  return new Unclear(`${quoted(value)} is not written like the other rolls, which are ${others}; write all one way`);
}

function rollAmong(spelling: Spelling, value: string): Dice | RowFault {
  if (/\p{L}{2}/u.test(value) && !/^(nan?|null|none)$/i.test(value))
    return new Unclear(`${quoted(value)} stands among rolls; give a title its own line, and start a note with #`);
  if (spelling === "totals") return totalIn(value) ?? notATotal(value);
  if (spelling === "digits" && isDigitPair(value)) return [Number(value[0]), Number(value[1])];
  const others = spelling === "digits" ? "pairs of digits" : "pairs of dice";
  return isRoll(value) ? oneWay(value, others) : new RowFault(`the roll is ${quoted(value)}; the others are ${others}`);
}

export function listReader(spelling: Spelling): RowReader {
  // A line may hold millions of rolls, in a few spellings.
  const known = new Map<string, Dice | RowFault>();
  const read = (value: string): Dice | RowFault => {
    const roll = known.get(value) ?? rollAmong(spelling, value);
    if (known.size < 1000) known.set(value, roll);
    return roll;
  };
  return (text) => {
    const list = listIn(text);
    if (list === undefined) return [];
    const pairs = list.match(PAIR) ?? [];
    if (spelling === "pairs") {
      const others = valuesIn(list.replace(PAIR, " ")).map(read);
      return [...pairs.map((pair) => valuesIn(pair).map(Number)), ...others];
    }
    const values = valuesIn(list);
    if (values.length === 2 && values.every(isDie) && !/^ ?\[/.test(list)) {
      throw new Unclear(
        `${quoted(list)} may be two dice or two totals; write one roll like the others, or two as [${values.join(", ")}]`,
      );
    }
    if (pairs[0] && values.length > 2) throw oneWay(pairs[0], spelling === "totals" ? "totals" : "pairs of digits");
    return values.map(read);
  };
}
