// The keys of a Craps scenario, their defaults, and their conversion to a `Plan`.

import { LIMITS } from "../../../lib/base/limits.ts";
import type { Params } from "../../../lib/expression/parse.ts";
import { optional, record, type ValuesOf } from "../../../lib/schema/fields.ts";
import { amount, decimal, expressionText, whole, word } from "../../../lib/schema/scalars.ts";
import type { TableOptions } from "../rules/options.ts";
import { NEVER_STOP, type Plan, type Strategy } from "../strategy/plan.ts";
import { strategyField } from "../strategy/schema.ts";
import { diceField, shooterIn } from "./dice.ts";
import { cents, limit, TABLE_KEYS, tableInFull, tableOf } from "./table.ts";

export const KEYS = {
  strategy: optional(
    strategyField,
    "A preset, a rule, a list of rules, or {name, vars, bets, phases}. Without one, a game is one pass-line decision",
  ),
  unit: optional(amount, "The size of a preset's bets, and `unit` in expressions. Default: 10"),
  bankroll: optional(limit, "The dollars that a session starts with. Default: unlimited"),
  short: optional(
    word(["skip", "all-in"]),
    "When the rail cannot cover a bet: skip it (the default), or bet what is left",
  ),
  table: optional(record(TABLE_KEYS), "The house rules"),
  dice: optional(diceField, "Weighted dice. Default: fair ones"),
  stop: optional(
    record({
      shooters: optional(whole(1, LIMITS.stopRolls), "After this many seven-outs"),
      decisions: optional(whole(1, LIMITS.stopRolls), "After this many pass-line decisions, bet on or not"),
      rolls: optional(whole(1, LIMITS.stopRolls), "After this many rolls"),
      hours: optional(decimal(0.01, 10_000), "After this many hours, at the table's rollsPerHour"),
      win: optional(limit, "When this many dollars up"),
      loss: optional(limit, "When this many dollars down"),
      trailing: optional(limit, "When this many dollars below the highest net so far"),
      when: optional(expressionText("net > 0 and shooters >= 5"), "After a roll that makes this condition hold"),
    }),
    "When the player stops betting. Default: after 10 shooters",
  ),
};

export type Settings = ValuesOf<typeof KEYS>;

export const DEFAULT_UNIT = 10;
export const DEFAULT_SHOOTERS = 10;

/** For run.json: writes the defaults out, so that changing a default cannot change a stored run. */
export function withDefaults(given: Partial<Settings>): object {
  const { unit = DEFAULT_UNIT, short = "skip", table, stop = { shooters: DEFAULT_SHOOTERS } } = given;
  return { ...given, unit, short, table: tableInFull(table), stop };
}

export function rollsIn(hours: number, { rollsPerHour }: TableOptions): number {
  return Math.max(1, Math.round(hours * rollsPerHour));
}

export function planOf(settings: Settings, strategy: Strategy, params: Params): Plan {
  const { stop } = settings;
  const table = tableOf(settings.table);
  return {
    shooter: shooterIn(settings.dice),
    table,
    strategy,
    unit: settings.unit ?? DEFAULT_UNIT,
    params: Object.fromEntries(params),
    bankroll: cents(settings.bankroll, Infinity),
    allIn: settings.short === "all-in",
    stop: stop
      ? {
          shooters: stop.shooters ?? Infinity,
          decisions: stop.decisions ?? Infinity,
          rolls: Math.min(stop.rolls ?? Infinity, rollsIn(stop.hours ?? Infinity, table)),
          hours: (stop.rolls ?? Infinity) < rollsIn(stop.hours ?? Infinity, table) ? undefined : stop.hours,
          win: cents(stop.win, Infinity),
          loss: cents(stop.loss, Infinity),
          trailing: cents(stop.trailing, Infinity),
          when: stop.when,
        }
      : { ...NEVER_STOP, shooters: DEFAULT_SHOOTERS },
  };
}
