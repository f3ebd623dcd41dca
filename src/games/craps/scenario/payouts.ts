// Reads payouts as people write them, and the key `table.pays`, which changes those of the built-in bets.

import { InputError } from "../../../lib/base/errors.ts";
import { groupBy } from "../../../lib/base/lists.ts";
import { parseNumber } from "../../../lib/base/numbers.ts";
import { listed } from "../../../lib/base/words.ts";
import { dictionary, type Field, optional, record, refined, type Shape } from "../../../lib/schema/fields.ts";
import { scalar } from "../../../lib/schema/scalars.ts";
import { BUILT_IN_SIDE_BETS } from "../rules/built-in-side-bets.ts";
import { MOST_COUNT, outcomeIn, spellingOf } from "../rules/events.ts";
import { LOSS, NAMED_HOPS, PUSH, type Ratio, type SideBet, STANDARD_PAYS } from "../rules/options.ts";

/** The most lines in a pay table. */
export const MOST_LINES = 50;

/** "150 for 1" counts the stake in, so it is 149 to 1. Undefined if the text is no payout. */
export function ratioOf(typed: string): Ratio | undefined {
  const text = typed
    .trim()
    .toLowerCase()
    .replace(/^even( money)?$/, "1");
  if (/^(loses?|none|nothing)$/.test(text)) return LOSS;
  if (text === "push") return PUSH;
  const [paid, bottom = 100, ...rest] = text
    .split(/:|-?\b(?:to|for)\b-?/)
    .map((part) => parseNumber(part, 2) ?? Number.NaN);
  const top = /\bfor\b/.test(text) ? paid - bottom : paid;
  const fits = (hundredths: number): boolean => Number.isInteger(hundredths) && hundredths > 0 && hundredths <= 1e8;
  if (rest.length > 0 || !fits(bottom) || (top !== 0 && !fits(top))) return undefined;
  if (top === 0) return PUSH;
  return top % 100 === 0 && bottom % 100 === 0 ? [top / 100, bottom / 100] : [top, bottom];
}

function payoutField(allowed: string, least: number): Field<number | string> {
  return scalar(allowed, { type: ["number", "string"] }, (typed) => {
    const ratio = ratioOf(typed);
    if (!ratio || ratio[0] < least) return undefined;
    return ratio[0] < 0 ? "loses" : ratio[0] === 0 ? 0 : (parseNumber(typed) ?? ratio.join(":"));
  });
}

const TO_ONE = "what the bet pays to 1, up to a million, such as 30 or 7.5, or a ratio such as 7:6 or 150 for 1";
const payout = payoutField(TO_ONE, 1);

/** One line of a pay table. */
export const linePayout = payoutField(`${TO_ONE}; or 0 for a push, or "loses"`, -1);

export const countKey: Field<string> = scalar(
  `one count from 1 to ${MOST_COUNT}; a line also pays for higher counts, up to the next line`,
  { type: "integer", minimum: 1, maximum: MOST_COUNT },
  (typed) => {
    const count = parseNumber(typed.replace(/\+$| or more$/, "")) ?? 0;
    return Number.isInteger(count) && count >= 1 && count <= MOST_COUNT ? String(count) : undefined;
  },
);

export const outcomeKey: Field<string> = refined(
  scalar("a total, a pair such as 3-3, or an outcome", { type: ["string", "integer"] }, (typed) =>
    typed.length <= 1000 ? typed.trim().toLowerCase().replace(/\s+/g, " ") : undefined,
  ),
  (text) => spellingOf(outcomeIn(text)),
);

/** The field for payouts with these paths: a single payout, or a record keyed by their first word. */
function payoutsAt(paths: [string[], string][], line: Field<unknown>): Field<unknown> {
  const [[first, standard]] = paths;
  if (first.length === 0) return optional(line, `Standard: ${standard}`);
  return optional(record(shapeOf(paths, line)), "What each outcome pays");
}

function shapeOf(paths: [string[], string][], line: Field<unknown>): Shape {
  const byWord = [...groupBy(paths, ([[word]]) => word)];
  return Object.fromEntries(
    byWord.map(([word, own]) => [
      word,
      payoutsAt(
        own.map(([path, standard]) => [path.slice(1), standard]),
        line,
      ),
    ]),
  );
}

const pathsOf = (pays: Record<string, Ratio>): [string[], string][] =>
  Object.entries(pays).map(([name, ratio]) => [name.split(" "), ratio.join(" to ")]);

/**
 * Lines that a table does not name keep their standard payouts. Someone who copies a whole placard may expect them to
 * go, so a table that looks like one must say.
 */
function checkNoneForgotten({ pays, until }: SideBet, given: Record<string, unknown>, name: string): void {
  const [standard, keys] = [Object.keys(pays), Object.keys(given)];
  const missing = standard.filter((key) => !keys.includes(key));
  if (missing.length === 0 || standard.length < 5 || 2 * missing.length >= standard.length) return;
  const looksWhole = until === undefined ? keys.some((key) => !standard.includes(key)) : missing.includes(standard[0]);
  if (!looksWhole) return;
  throw new InputError(
    `${name} leaves out ${listed(missing)}, which the standard table pays; give the payout, or write "${missing[0]}: loses"`,
  );
}

/** A pay table by count or by total takes further lines. Any other has only those that it names. */
function payTableOf(bet: SideBet): Field<unknown> {
  const paths = pathsOf(bet.pays);
  if (paths.length === 1) return payoutsAt([[[], paths[0][1]]], payout);
  if (bet.outcomes) return payoutsAt(paths, linePayout);
  const lines = refined(
    dictionary(bet.until === undefined ? outcomeKey : countKey, linePayout, MOST_LINES),
    (given, name) => {
      checkNoneForgotten(bet, given, name);
      return given;
    },
  );
  return optional(lines, `Standard: ${paths.map(([[key], pays]) => `${key} pays ${pays}`).join(", ")}`);
}

const sideBets = Object.entries(BUILT_IN_SIDE_BETS);
const isRepeater = ([name]: [string, SideBet]): boolean => name.includes(" ");

/** The keys of `table.pays`. */
export const PAYS_KEYS: Shape = {
  ...shapeOf(
    [
      ...pathsOf(STANDARD_PAYS),
      ...Object.keys(NAMED_HOPS).map((name): [string[], string] => [[name], "as its hop"]),
      ...sideBets.filter(isRepeater).flatMap(([name, { pays }]) => pathsOf({ [name]: Object.values(pays)[0] })),
    ],
    payout,
  ),
  ...Object.fromEntries(sideBets.filter((own) => !isRepeater(own)).map(([name, bet]) => [name, payTableOf(bet)])),
};

/** `{hop: {pair: 31}}` as `{"hop pair": [31, 1]}`. */
export function flattened(pays: unknown, name = ""): [string, Ratio][] {
  if (typeof pays === "number" || typeof pays === "string") return [[name, ratioOf(String(pays)) ?? LOSS]];
  return Object.entries(pays ?? {}).flatMap(([word, inner]) => flattened(inner, `${name} ${word}`.trim()));
}
