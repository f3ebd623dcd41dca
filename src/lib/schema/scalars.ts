// Schema fields for single values, such as text, numbers and money, and the reading of a flag or option with one.

import { LIMITS } from "../base/limits.ts";
import { grouped, parseCents, parseCount, parseNumber } from "../base/numbers.ts";
import { didYouMean, folded, listed } from "../base/words.ts";
import { Faults, type Field, refusal } from "./fields.ts";
import { fromValue } from "./tree.ts";

/** A field for one scalar. `parse` returns undefined for invalid text, and `allowed` describes what is valid. */
export function scalar<T>(
  allowed: string | ((text: string) => string),
  json: Record<string, unknown>,
  parse: (text: string) => T | undefined,
): Field<T> {
  return {
    json,
    read(node, name) {
      const typed = node.kind === "text" ? node.text : "";
      const value = node.kind === "text" ? parse(typed) : undefined;
      if (value === undefined) throw refusal(name, node, typeof allowed === "string" ? allowed : allowed(typed));
      return value;
    },
  };
}

const within = (value: number | undefined, least: number, most: number): number | undefined =>
  value !== undefined && value >= least && value <= most ? value : undefined;
const wholeWithin = (value: number | undefined, least: number, most: number): number | undefined =>
  Number.isInteger(value) ? within(value, least, most) : undefined;
const numeric = (type: string, minimum: number, maximum: number): Record<string, unknown> => ({
  anyOf: [
    { type, minimum, maximum },
    { type: "string", pattern: "^\\s*[$\\d.]" },
  ],
});
const LONE_SURROGATE = /\p{Cs}/u;

export function text(most: number): Field<string> {
  return scalar(`text of 1 to ${grouped(most)} characters`, { type: ["string", "number"] }, (typed) => {
    const trimmed = typed.trim().normalize("NFC");
    const fits = trimmed.length <= 2 * most && Array.from(trimmed).length <= most;
    return trimmed && fits && !LONE_SURROGATE.test(trimmed) ? trimmed : undefined;
  });
}

/** An expression's text, normalised to one lower-case line. The expression parser checks its syntax and length. */
export function expressionText(example: string): Field<string> {
  return scalar(
    `an expression, such as ${example}`,
    { type: ["string", "number", "boolean"] },
    (typed) =>
      typed.trim().replace(/\s+/g, " ").toLowerCase().replace(/^yes$/, "true").replace(/^no$/, "false") || undefined,
  );
}

/** A name that a user gives to a number, for expressions to read. */
export const ownName: Field<string> = scalar(
  "letters, digits and _, starting with a letter",
  { type: "string" },
  (typed) => (/^[a-z]\w{0,39}$/i.test(typed) ? typed.toLowerCase() : undefined),
);

/** A seed is kept exactly as typed, since every character changes the dice. */
export const seed: Field<string> = scalar("text of 1 to 1,000 characters", { type: ["string", "number"] }, (typed) =>
  typed && typed.length <= 1000 && !LONE_SURROGATE.test(typed) ? typed : undefined,
);

export function word<const W extends string>(words: readonly W[]): Field<W> {
  return scalar(
    (typed) => listed(words, "or") + didYouMean(typed, words),
    { enum: words },
    (typed) => words.find((known) => folded(known) === folded(typed)),
  );
}

const TRUTHS = new Map([
  ...["true", "yes", "on"].map((name): [string, boolean] => [name, true]),
  ...["false", "no", "off"].map((name): [string, boolean] => [name, false]),
]);

export const truth: Field<boolean> = scalar(
  "true or false (also yes, no, on or off)",
  { anyOf: [{ type: "boolean" }, { enum: [...TRUTHS.keys()] }] },
  (typed) => TRUTHS.get(typed.trim().toLowerCase()),
);

export function whole(least: number, most: number, allowed?: string): Field<number> {
  const range =
    most - least === 2
      ? `${least}, ${least + 1} or ${most}`
      : `a whole number from ${grouped(least)} to ${grouped(most)}`;
  return scalar(allowed ?? range, numeric("integer", least, most), (typed) =>
    wholeWithin(parseCount(typed), least, most),
  );
}

export const gameCount: Field<number> = whole(1, LIMITS.games, "a whole number from 1 to 10^13, such as 250k or 10M");

export function decimal(least: number, most: number): Field<number> {
  return scalar(`a number from ${grouped(least)} to ${grouped(most)}`, numeric("number", least, most), (typed) =>
    within(parseNumber(typed), least, most),
  );
}

/** A fraction, or a percentage with its sign. */
export function share(least: number, most: number, allowed: string): Field<number> {
  return scalar(allowed, numeric("number", least, most), (typed) => {
    const trimmed = typed.trim();
    return within(trimmed.endsWith("%") ? parseNumber(trimmed.slice(0, -1), -2) : parseNumber(trimmed), least, most);
  });
}

const MONEY_ALLOWED = "dollars in whole cents, from $0.01 to $10 trillion, such as 25 or $2.50";

/** Up to 1e15 cents, doubles distinguish every cent, so dollars in run.json read back as the same cents. */
function centsOf(typed: string): number | undefined {
  return wholeWithin(parseCents(typed), 1, 1e15);
}

/** An amount of money. Its value is in dollars. */
export const amount: Field<number> = scalar(MONEY_ALLOWED, numeric("number", 0.01, 1e13), (typed) => {
  const cents = centsOf(typed);
  return cents === undefined ? undefined : cents / 100;
});

/** Reads the value of a flag or a library option. `at` is its name in error messages. */
export function readOption<T>(field: Field<T>, value: unknown, at: string): T {
  const faults = new Faults();
  const read = faults.attempt(at, () => field.read(fromValue(value, at), at.replace(/^(--|options\.)/, ""), faults));
  faults.raise();
  return read?.value as T;
}

export function nightsOf(value: string): number {
  return readOption(whole(0, LIMITS.nights), value, "--nights");
}
