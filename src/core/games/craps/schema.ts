import { LIMITS } from "../../base/limits.ts";
import { groupBy } from "../../base/lists.ts";
import { parseNumber } from "../../base/numbers.ts";
import { FAIR_DICE } from "../../dice/chances.ts";
import { type Field, optional, record, type Shape, type ValuesOf, withDefault } from "../../schema/fields.ts";
import { amount, decimal, scalar, truth, whole, word } from "../../schema/scalars.ts";
import { NEVER_STOP, type Plan, type Strategy } from "./session/plan.ts";
import { strategyField } from "./strategy/schema.ts";
import { type Ratio, STANDARD_PAYS, STANDARD_TABLE, type TableOptions } from "./table/options.ts";

function ratioOf(text: string): Ratio | undefined {
  const [top, bottom = 100, ...rest] = text.split(/:|\bto\b/i).map((part) => parseNumber(part, 2) ?? 0);
  const fits = (hundredths: number): boolean => Number.isInteger(hundredths) && hundredths > 0 && hundredths <= 1e8;
  if (rest.length > 0 || !fits(top) || !fits(bottom)) return undefined;
  return top % 100 === 0 && bottom % 100 === 0 ? [top / 100, bottom / 100] : [top, bottom];
}

const payout = scalar(
  "what the bet pays to 1, such as 30 or 7.5, or a ratio such as 7:6",
  { type: ["number", "string"] },
  (typed) => {
    const ratio = ratioOf(typed);
    return ratio && (parseNumber(typed) ?? ratio.join(":"));
  },
);

/** The fields for the payouts whose names start with this word: one, or one for each second word. */
function payoutsOf(names: string[]): Field<unknown> {
  const standard = (name: string): string => `Standard: ${STANDARD_PAYS[name].join(" to ")}`;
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
const limit: Field<number | undefined> = {
  json: { anyOf: [amount.json, { enum: ["none", "unlimited"] }] },
  read: (node, name, faults) =>
    node.kind === "text" && /^(none|unlimited)$/i.test(node.text.trim()) ? undefined : amount.read(node, name, faults),
};

export const KEYS = {
  strategy: optional(
    strategyField,
    "A preset, a rule, a list of rules, or {name, vars, bets}. Without one, a game is one pass-line decision",
  ),
  unit: optional(amount, "The size of a preset's bets, and `unit` in expressions. Default: 10"),
  bankroll: optional(limit, "The dollars that a session starts with. Default: unlimited"),
  short: optional(
    word(["skip", "all-in"]),
    "When the rail cannot cover a bet: skip it (the default), or bet what is left",
  ),
  table: optional(
    record({
      min: optional(limit, "The least line, place, buy, lay, big or field bet"),
      max: optional(limit, "The largest bet, odds apart"),
      odds: withDefault(oddsField, "3-4-5x", "The most odds allowed"),
      chip: withDefault(amount, 0.01, "Payouts round down, and commissions up, to this"),
      commission: withDefault(word(["on-win", "up-front"]), "on-win", "When buy and lay bets pay their 5%"),
      field: fieldPays,
      pays: optional(record(otherPays), "Payouts that differ from the standard ones"),
      crapless: withDefault(truth, false, "2, 3, 11 and 12 are points too"),
      rollsPerHour: optional(decimal(1, 10_000), "The table's pace, for stop.hours and the cost an hour. Default: 100"),
    }),
    "The house rules",
  ),
  stop: optional(
    record({
      shooters: optional(whole(1, LIMITS.rolls), "After this many seven-outs"),
      decisions: optional(whole(1, LIMITS.rolls), "After this many pass-line decisions, bet on or not"),
      rolls: optional(whole(1, LIMITS.rolls), "After this many rolls"),
      hours: optional(decimal(0.01, 10_000), "After this many hours, at the table's rollsPerHour"),
      win: optional(limit, "When this many dollars up"),
      loss: optional(limit, "When this many dollars down"),
    }),
    "When the player stops betting. Default: after 10 shooters",
  ),
};

export type Settings = ValuesOf<typeof KEYS>;

export const DEFAULT_UNIT = 10;
const cents = (dollars: number | undefined, absent: number): number =>
  dollars === undefined ? absent : Math.round(dollars * 100);

/** `{hop: {pair: 31}}` as `{"hop pair": [31, 1]}`. */
function flattened(pays: unknown, name = ""): [string, Ratio][] {
  if (typeof pays === "number" || typeof pays === "string")
    return [[name, ratioOf(String(pays)) ?? STANDARD_PAYS[name]]];
  return Object.entries(pays ?? {}).flatMap(([word, inner]) => flattened(inner, `${name} ${word}`.trim()));
}

export function tableOf({ table }: Settings): TableOptions {
  if (!table) return STANDARD_TABLE;
  return {
    min: cents(table.min, 0),
    max: cents(table.max, Infinity),
    odds: table.odds === "3-4-5x" ? table.odds : Number.parseFloat(table.odds),
    chip: cents(table.chip, 1),
    upFront: table.commission === "up-front",
    crapless: table.crapless,
    rollsPerHour: table.rollsPerHour ?? STANDARD_TABLE.rollsPerHour,
    pays: Object.fromEntries(flattened({ ...table.pays, field: table.field })),
  };
}

export function rollsIn(hours: number, { rollsPerHour }: TableOptions): number {
  return Math.max(1, Math.round(hours * rollsPerHour));
}

export function planOf(settings: Settings, strategy: Strategy): Plan {
  const { stop } = settings;
  const table = tableOf(settings);
  return {
    chances: FAIR_DICE,
    table,
    strategy,
    unit: settings.unit ?? DEFAULT_UNIT,
    bankroll: cents(settings.bankroll, Infinity),
    allIn: settings.short === "all-in",
    stop: stop
      ? {
          shooters: stop.shooters ?? Infinity,
          decisions: stop.decisions ?? Infinity,
          rolls: Math.min(stop.rolls ?? Infinity, rollsIn(stop.hours ?? Infinity, table)),
          win: cents(stop.win, Infinity),
          loss: cents(stop.loss, Infinity),
        }
      : { ...NEVER_STOP, shooters: 10 },
  };
}
