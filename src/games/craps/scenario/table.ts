// Reads a scenario's `table` key, the house rules as people write them, into `TableOptions`.

import { groupBy } from "../../../lib/base/lists.ts";
import { gcd, parseCents, parseNumber } from "../../../lib/base/numbers.ts";
import {
  either,
  type Field,
  optional,
  record,
  type Shape,
  type ValueOf,
  type ValuesOf,
  withDefault,
} from "../../../lib/schema/fields.ts";
import { amount, decimal, readOption, scalar, share, truth, word } from "../../../lib/schema/scalars.ts";
import {
  type Commission,
  DOLLAR,
  type Ratio,
  STANDARD_COMMISSION,
  STANDARD_PAYS,
  STANDARD_TABLE,
  type TableOptions,
} from "../rules/options.ts";

/** "150 for 1" counts the stake in, so it is 149 to 1. */
function ratioOf(text: string): Ratio | undefined {
  const [paid, bottom = 100, ...rest] = text.split(/:|-?\b(?:to|for)\b-?/i).map((part) => parseNumber(part, 2) ?? 0);
  const top = /\bfor\b/i.test(text) ? paid - bottom : paid;
  const fits = (hundredths: number): boolean => Number.isInteger(hundredths) && hundredths > 0 && hundredths <= 1e8;
  if (rest.length > 0 || !fits(top) || !fits(bottom)) return undefined;
  return top % 100 === 0 && bottom % 100 === 0 ? [top / 100, bottom / 100] : [top, bottom];
}

const payout = scalar(
  "what the bet pays to 1, such as 30 or 7.5, or a ratio such as 7:6 or 150 for 1",
  { type: ["number", "string"] },
  (typed) => {
    const ratio = ratioOf(typed);
    return ratio && (parseNumber(typed) ?? ratio.join(":"));
  },
);

/** The field for payouts whose names share a first word: a single payout, or a record keyed by the second word. */
function payoutsOf(names: string[]): Field<unknown> {
  const standard = (name: string): string =>
    `Standard: ${STANDARD_PAYS[name][0] > 0 ? STANDARD_PAYS[name].join(" to ") : "nothing"}`;
  if (!names[0].includes(" ")) return optional(payout, standard(names[0]));
  return optional(
    record(Object.fromEntries(names.map((name) => [name.split(" ")[1], optional(payout, standard(name))]))),
    "What each outcome pays",
  );
}

const { field: fieldPays, ...otherPays }: Shape = Object.fromEntries(
  [...groupBy(Object.keys(STANDARD_PAYS), (name) => name.split(" ")[0])].map(([family, names]) => [
    family,
    payoutsOf(names),
  ]),
);

const oddsField = scalar(
  "3-4-5x, or a multiple from 1x to 100x",
  { type: ["string", "number"], examples: ["3-4-5x", "2x", "100x"] },
  (typed) => {
    const bare = typed.trim().replace(/\s*[x×]$/i, "");
    if (/^3x?[-/ ]?4x?[-/ ]?5$/i.test(bare)) return "3-4-5x";
    const times = parseNumber(bare, 2) ?? 0;
    return Number.isInteger(times) && times >= 100 && times <= 10_000 ? `${times / 100}x` : undefined;
  },
);

/** Dollars, or a word for no limit, which is the same as leaving the key out. */
export const limit: Field<number | undefined> = {
  json: { anyOf: [amount.json, { enum: ["none", "unlimited"] }] },
  read: (node, name, faults) =>
    node.kind === "text" && /^(none|unlimited)$/i.test(node.text.trim()) ? undefined : amount.read(node, name, faults),
};

/** Dollars, which may be 0 or "none"; or "chip" for one of the table's chips. */
const leastCommission: Field<number | "chip"> = {
  json: { anyOf: [amount.json, { enum: [0, "none", "chip"] }] },
  read(node, name, faults) {
    const typed = node.kind === "text" ? node.text.trim().toLowerCase() : "";
    if (typed === "chip") return typed;
    return typed === "none" || parseCents(typed) === 0 ? 0 : amount.read(node, name, faults);
  },
};

const commissionWhen = word(["on-win", "up-front"]);
const COMMISSION_KEYS = {
  when: optional(commissionWhen, "When it is paid. Default: on-win"),
  rate: optional(
    share(0, 0.5, "from 0 to 50%, such as 5% or 0.05"),
    "Of a buy bet's stake, or a lay bet's win. Default: 5%",
  ),
  round: optional(word(["up", "down", "nearest"]), "To the table's chip. Default: down"),
  least: optional(leastCommission, "The least that is charged, in dollars. Default: one chip"),
};
const commissionTerms = either([commissionWhen, record(COMMISSION_KEYS)]);
const commissionField = either([
  commissionWhen,
  record({
    ...COMMISSION_KEYS,
    buy: optional(commissionTerms, "Where buy bets differ"),
    lay: optional(commissionTerms, "Where lay bets differ"),
  }),
]);

export const TABLE_KEYS = {
  min: optional(limit, "The least line, place, buy, lay, big or field bet"),
  max: optional(limit, "The largest bet, odds apart"),
  odds: withDefault(oddsField, "3-4-5x", "The most odds allowed"),
  chip: withDefault(amount, 1, "Payouts round down to this: 1 at a live table, and 0.01 at an electronic one"),
  stakes: optional(
    word(["whole", "cents"]),
    "Stakes are whole dollars, or whole chips where those are smaller (the default); or any number of cents",
  ),
  commission: withDefault(
    commissionField,
    "on-win",
    "When buy and lay bets pay their 5%, or {when, rate, round, least, buy, lay}",
  ),
  field: fieldPays,
  pays: optional(record(otherPays), "Payouts that differ from the standard ones"),
  crapless: withDefault(truth, false, "2, 3, 11 and 12 are points too"),
  rollsPerHour: optional(decimal(1, 10_000), "The table's pace, for stop.hours and the cost an hour. Default: 100"),
};

export const cents = (dollars: number | undefined, absent: number): number =>
  dollars === undefined ? absent : Math.round(dollars * 100);

/** `{hop: {pair: 31}}` as `{"hop pair": [31, 1]}`. */
function flattened(pays: unknown, name = ""): [string, Ratio][] {
  if (typeof pays === "number" || typeof pays === "string")
    return [[name, ratioOf(String(pays)) ?? STANDARD_PAYS[name]]];
  return Object.entries(pays ?? {}).flatMap(([word, inner]) => flattened(inner, `${name} ${word}`.trim()));
}

const USUAL_TERMS: Omit<Commission, "least"> & { least: number | "chip" } = { ...STANDARD_COMMISSION, least: "chip" };

type TermsSetting = Commission["when"] | Partial<ValuesOf<typeof COMMISSION_KEYS>>;

/** Each layer overrides those before it. */
function termsOf(layers: TermsSetting[]): typeof USUAL_TERMS {
  return layers.reduce<typeof USUAL_TERMS>((terms, layer) => {
    const own = typeof layer === "string" ? { when: layer } : layer;
    const { when = terms.when, rate = terms.rate, round = terms.round, least = terms.least } = own;
    return { when, rate, round, least };
  }, USUAL_TERMS);
}

function commissionOf(setting: ValueOf<typeof commissionField>, bet: "buy" | "lay", chip: number): Commission {
  const { when, rate, round, least } = termsOf(typeof setting === "string" ? [setting] : [setting, setting[bet] ?? {}]);
  // With a rate of 0, the minimum of one chip is not charged either.
  return { when, rate, round, least: least === "chip" ? Math.sign(rate) * chip : cents(least, 0) };
}

type TableSetting = ValuesOf<typeof TABLE_KEYS>;

export function tableOf(table: TableSetting | undefined): TableOptions {
  if (!table) return STANDARD_TABLE;
  const chip = cents(table.chip, DOLLAR);
  const stakeStep = table.stakes === "cents" ? 1 : gcd(chip, DOLLAR);
  return {
    min: cents(table.min, 0),
    max: Math.floor(cents(table.max, Infinity) / stakeStep) * stakeStep,
    odds: table.odds === "3-4-5x" ? table.odds : Number.parseFloat(table.odds),
    chip,
    stakeStep,
    commission: { buy: commissionOf(table.commission, "buy", chip), lay: commissionOf(table.commission, "lay", chip) },
    crapless: table.crapless,
    rollsPerHour: table.rollsPerHour ?? STANDARD_TABLE.rollsPerHour,
    pays: Object.fromEntries(flattened({ ...table.pays, field: table.field })),
  };
}

/** The table as run.json records it: with every default but the payouts, which docs/bets.md lists. */
export function tableInFull(table = readOption(record(TABLE_KEYS), {}, "table")): TableSetting {
  const { stakes = "whole", rollsPerHour = STANDARD_TABLE.rollsPerHour, commission } = table;
  const { buy, lay } = typeof commission === "string" ? { buy: undefined, lay: undefined } : commission;
  return { ...table, stakes, commission: { ...termsOf([commission]), buy, lay }, rollsPerHour };
}
