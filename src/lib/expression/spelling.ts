// Rewrites informal expressions, and those stored in format 1, into the syntax that the parser reads.
import { LIMITS } from "../base/limits.ts";
import { NEITHER, parseExpression, PERCENT, THOUSANDS, type Vocabulary } from "./parse.ts";
import type { Written } from "./tree.ts";

const NUMBER = String.raw`\$?\d+(?:\.\d+)?`;
const JOIN = String.raw`(?:\b(?:and|or)\b|&&|\|\|)`;
/** Lookarounds that match the start and the end of a whole condition. */
const [START, END] = [String.raw`(?<=^|[(,] ?|${JOIN} ?|\bnot )`, `(?= ?(?:$|[),]|${JOIN}))`];

const listOf = (sign: string, join: string): RegExp =>
  new RegExp(String.raw`${START}([a-z_]\w*(?:\([^()]*\))?) ?${sign} ?(${NUMBER}(?: ?${join} ?${NUMBER})+)${END}`, "g");

/** Matches `point == 6/8`. A roll is never a fraction, so the slash makes a list. */
const SLASHED = /\b(point|last) ?([=!]=) ?(\d+(?:\/\d+)+)(?! ?[\d.*])/g;

const LISTS = [
  { sign: "==", join: "or", pattern: listOf("==", String.raw`(?:or|\|\|)`) },
  { sign: "!=", join: "and", pattern: listOf("!=", "(?:and|&&)") },
];

/** Expands `point == 6 or 8` to `point == 6 or point == 8`, and likewise `point != 6 and 8`. Expects lower case. */
export function spelledOut(typed: string): string {
  if (typed.length > LIMITS.expression) return typed;
  const text = typed.replace(
    SLASHED,
    (_, name: string, sign: string, numbers: string) =>
      `${name} ${sign} ${numbers.replaceAll("/", sign === "==" ? " or " : " and ")}`,
  );
  return LISTS.reduce(
    (own, { sign, join, pattern }) =>
      own.replace(pattern, (whole, name: string, numbers: string) => {
        const all = (numbers.match(new RegExp(NUMBER, "g")) ?? []).map((number) => `${name} ${sign} ${number}`);
        return whole === text ? all.join(` ${join} `) : `(${all.join(` ${join} `)})`;
      }),
    text,
  );
}

/** Parses an expression as a user wrote it. The returned text has its shorthand expanded. */
export function readExpression(typed: string, vocabulary: Vocabulary): Written {
  const text = spelledOut(typed);
  return { text, tree: parseExpression(text, vocabulary) };
}

const BARE_NUMBER = new RegExp(`(?<=${JOIN} ?)${NUMBER}${END}|${START}${NUMBER}(?= ?${JOIN})`, "gi");

/** Rewrites spellings that the parser refuses or reads differently, so that they keep their format 1 meaning. */
export function fromFormat1(text: string, isCondition: boolean): string {
  const truthOf = (number: string): string => String(Number(number.replace("$", "")) !== 0);
  if (text.length > LIMITS.expression) return text;
  if (isCondition && Number(text) > 1) return "true";
  if (/^(on|off)$/i.test(text)) return String(text.length === 2);
  const parted = text.includes("(") ? text.replace(new RegExp(THOUSANDS, "g"), ", ") : text;
  return parted
    .replace(new RegExp(PERCENT, "gi"), " %")
    .replace(SLASHED, "$1 $2 ($3)")
    .replace(new RegExp(NEITHER, "g"), (both) => both.replace(/\d+(?= (or|\|\|) )/, "($&)"))
    .replace(BARE_NUMBER, truthOf);
}
