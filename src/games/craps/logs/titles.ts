// Recognises the titles between a log's rolls, and the labels before them on a line. A line is a title only if nothing
// in it could be a roll.
import { isDigitPair, totalIn } from "./notation.ts";

const LONGEST_TITLE = 1000;

const MONTH = String.raw`(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?`;
const DATES_AND_TIMES = [
  String.raw`\d{4}[-/.]\d\d?[-/.]\d\d?`,
  String.raw`\d\d?[-.]\d\d?[-.]\d{4}`,
  String.raw`\d\d?\.\d\d?\.\d\d`,
  // 3/4 alone may be two dice.
  String.raw`(?![1-6]/[1-6]$)\d\d?/\d\d?(?:/\d\d(?:\d\d)?)?`,
  String.raw`\d\d?:\d\d(?::\d\d)?`,
  String.raw`\d\d?[ -]${MONTH}(?:[ -]\d\d(?:\d\d)?)?`,
  String.raw`${MONTH} \d\d?`,
];
const DATE_OR_TIME = new RegExp(String.raw`(?<![\w/])(?:${DATES_AND_TIMES.join("|")})(?![\d/])`, "gi");

/** A word with a number that is not a roll, such as "Shooter 2". */
const COUNTER = /\b(?:shooter|hand|night|session|day|game|set|table|week|trip) ?#? ?\d+/gi;
const MONEY_OR_ORDINAL = /\$[\d.,]+|\d+ ?(?:st|nd|rd|th|am|pm)\b/gi;

/** Words with which a stickman calls a roll. */
const CALLS =
  /\b(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|yo|leven|hard|easy|out|p?so|aces?|deuce|snake ?eyes|box ?cars|midnight|natural|winner|nina|fever|way|a|the)\b/gi;

export const hasDate = (text: string): boolean => text.search(DATE_OR_TIME) >= 0;

/** Whether a line is words, a date or a divider. "Shooter 2" is a title; "Point 6", "Total 5" and "boxcars" are not. */
export function isTitle(tidy: string): boolean {
  if (tidy.length > LONGEST_TITLE) return false;
  if (/^([-=_*~ ]{3,}|[ ,;|]*)$/.test(tidy)) return true;
  const words = [DATE_OR_TIME, COUNTER, MONEY_OR_ORDINAL].reduce((rest, known) => rest.replace(known, " title "), tidy);
  const mayBeRoll = (words.match(/\d+/g) ?? []).some((number) => totalIn(number) || isDigitPair(number));
  return !mayBeRoll && /\p{L}{2}/u.test(words.replace(CALLS, ""));
}

const NAME = /^\s*(\p{L}[^:,]{0,30}):(?!\d\d\b(?![,;]))/u;
/** Numbers after one of these labels describe the rolls, and are not the rolls themselves. */
const ABOUT_ROLLS =
  /\b(?:totals?|sum|counts?|average|avg|points?|made|numbers?|sevens|bets?|odds|stakes?|wins?|won|loss(?:es)?|lost|net|profit|scores?|bankroll|notes?|lengths?|tally|time|date|hard ?ways?|placed?|fire|repeats?|inside|outside|across|dice set)\b/i;

/** The rolls after a label, as in "Shooter 2: 6 8 7" or "Ann: 6 8 7". Undefined if the line has no such label. */
export function afterLabel(tidy: string): string | undefined {
  const [label, name = ""] = NAME.exec(tidy) ?? [];
  if (label === undefined || ABOUT_ROLLS.test(name)) return undefined;
  const rest = tidy.slice(label.length);
  // Unless the label is a `COUNTER`, a single number after it may be a count, as in "Rolls: 5".
  return name.search(COUNTER) >= 0 || /\d\D+\d|\[/.test(rest) ? rest : undefined;
}
