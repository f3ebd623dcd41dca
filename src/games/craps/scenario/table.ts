// Reads a scenario's `table` key, the house rules as people write them, into `TableOptions`.

import { gcd, parseCents, parseNumber } from "../../../lib/base/numbers.ts";
import {
  either,
  type Field,
  optional,
  record,
  type ValueOf,
  type ValuesOf,
  withDefault,
} from "../../../lib/schema/fields.ts";
import { amount, decimal, readOption, scalar, share, truth, word } from "../../../lib/schema/scalars.ts";
import {
  type Commission,
  DOLLAR,
  oddsByPointIn,
  STANDARD_COMMISSION,
  STANDARD_TABLE,
  type TableOptions,
} from "../rules/options.ts";
import { flattened, PAYS_KEYS } from "./payouts.ts";
import { sideBetsField, sideBetsOf } from "./side-bets.ts";

const oddsField = scalar(
  "3-4-5x, 1-2-3x or the like, or a multiple from 1x to 100x",
  { type: ["string", "number"], examples: ["3-4-5x", "2x", "100x"] },
  (typed) => {
    const bare = typed.trim().replace(/\s*[x×]$/i, "");
    const times = parseNumber(bare, 2) ?? 0;
    return Number.isInteger(times) && times >= 100 && times <= 10_000 ? `${times / 100}x` : oddsByPointIn(bare);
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

const barField = scalar("2, 3 or 12", { enum: [2, 3, 12] }, (typed) =>
  [2, 3, 12].find((total) => total === Number(typed)),
);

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
  field: PAYS_KEYS.field,
  pays: optional(record(PAYS_KEYS), "Payouts that differ from the standard ones"),
  bets: optional(sideBetsField, "The table's own bets, by name"),
  bar: optional(barField, "The come-out total on which don't bets push. Default: 12"),
  crapless: withDefault(truth, false, "2, 3, 11 and 12 are points too"),
  rollsPerHour: optional(decimal(1, 10_000), "The table's pace, for stop.hours and the cost an hour. Default: 100"),
};

export const cents = (dollars: number | undefined, absent: number): number =>
  dollars === undefined ? absent : Math.round(dollars * 100);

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
    odds: oddsByPointIn(table.odds) ?? Number.parseFloat(table.odds),
    chip,
    stakeStep,
    commission: { buy: commissionOf(table.commission, "buy", chip), lay: commissionOf(table.commission, "lay", chip) },
    crapless: table.crapless,
    rollsPerHour: table.rollsPerHour ?? STANDARD_TABLE.rollsPerHour,
    bar: table.bar ?? STANDARD_TABLE.bar,
    pays: Object.fromEntries([...flattened(table.pays), ...flattened(table.field, "field")]),
    bets: sideBetsOf(table.bets),
  };
}

/** The table as run.json records it: with every default but the payouts, which docs/bets.md lists. */
export function tableInFull(table = readOption(record(TABLE_KEYS), {}, "table")): TableSetting {
  const { stakes = "whole", bar = STANDARD_TABLE.bar, rollsPerHour = STANDARD_TABLE.rollsPerHour, commission } = table;
  const { buy, lay } = typeof commission === "string" ? { buy: undefined, lay: undefined } : commission;
  return { ...table, stakes, commission: { ...termsOf([commission]), buy, lay }, bar, rollsPerHour };
}
