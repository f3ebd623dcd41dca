// LCR strategies, which say when to reverse: the names that a condition may use, the presets and the scenario keys.

import { keysOf } from "../../../lib/base/lists.ts";
import { briefPercent } from "../../../lib/base/numbers.ts";
import { type Formula, formulaOf, named } from "../../../lib/expression/evaluate.ts";
import { asCondition, type Params } from "../../../lib/expression/parse.ts";
import { readExpression, spelledOut } from "../../../lib/expression/spelling.ts";
import type { Written } from "../../../lib/expression/tree.ts";
import { either, optional, record, refined, type ValueOf, withDefault } from "../../../lib/schema/fields.ts";
import { expressionText, share, text, word } from "../../../lib/schema/scalars.ts";
import type { Strategy } from "../rules/table.ts";
import { leftOf, opponentsWithChips, rightOf, type State } from "../rules/turn.ts";

/** The names that a strategy's condition may use. kernel/choice.ts has the SIMD copy. */
export const FEATURES = {
  chips: ({ chips, mover }: State): number => chips[mover],
  left: ({ chips, mover }: State): number => chips[leftOf(mover, chips.length)],
  right: ({ chips, mover }: State): number => chips[rightOf(mover, chips.length)],
  pot: ({ pot }: State): number => pot,
  holders: ({ chips, mover }: State): number => opponentsWithChips(chips, mover),
  richest: ({ chips, mover }: State): number =>
    chips.reduce((most, own, seat) => (seat === mover ? most : Math.max(most, own)), 0),
  players: ({ chips }: State): number => chips.length,
};

export type Feature = keyof typeof FEATURES;

/** Non-zero where the strategy would reverse if its coin agrees. Call it only for a mover who can pay. */
export function conditionOf(strategy: Strategy): Formula<State> {
  const { when, chance } = strategy;
  if (!when || chance === 0) return () => (chance > 0 ? 1 : 0);
  return named(
    when.text,
    formulaOf(when.tree, ({ name }) => FEATURES[name as Feature]),
  );
}

// Strategies as scenarios write them. The built-in ones are presets of the written form.

interface Preset {
  reverses: string;
  when?: string;
  chance?: number;
  optimal?: boolean;
}

export const PRESETS = {
  never: { reverses: "never: the classic game", chance: 0 },
  always: { reverses: "whenever it can" },
  random: { reverses: "on a fair coin flip", chance: 0.5 },
  threshold: { reverses: "when it holds 5 or more chips", when: "chips >= 5" },
  finisher: { reverses: "when exactly one opponent holds chips", when: "holders == 1" },
  optimal: { reverses: "when that raises its chance to win, given the other seats' strategies", optimal: true },
} satisfies Record<string, Preset>;

export function condition(source: string, params?: Params): Written {
  return asCondition(readExpression(source, { names: Object.keys(FEATURES), params }));
}

export const WRITTEN_KEYS = {
  name: optional(text(100), "What reports call this strategy"),
  when: optional(
    refined(expressionText("chips >= 4"), spelledOut),
    `Reverse when this holds. Names: ${Object.keys(FEATURES).join(", ")}`,
  ),
  chance: withDefault(
    share(0, 1, "from 0 to 1, or a percentage such as 30%"),
    1,
    "The chance of reversing when it holds",
  ),
};

export const strategyField = either([word(keysOf(PRESETS)), record(WRITTEN_KEYS)]);

export type StrategySetting = ValueOf<typeof strategyField>;

export function nameOfRule(when: string | undefined, chance: number): string {
  const odds = `${briefPercent(chance)} of the time`;
  if (chance === 1) return when ?? "always";
  return when === undefined ? odds : `${when}, ${odds}`;
}

/** A strategy that stands alone, with each param's value in its place. It keeps the name that it had with them. */
export function withParamsIn(setting: StrategySetting, params: Params): StrategySetting {
  if (typeof setting === "string" || setting.when === undefined) return setting;
  const when = setting.when.replace(/(?<![\w.])[a-z_]\w*(?! ?\(|\w)/g, (name) => {
    const value = params.get(name);
    return value === undefined ? name : value < 0 ? `(${value})` : String(value);
  });
  return when === setting.when
    ? setting
    : { ...setting, name: setting.name ?? nameOfRule(setting.when, setting.chance), when };
}

export function strategyOf(setting: StrategySetting): Strategy {
  const written: Partial<Preset> & { name?: string } =
    typeof setting === "string" ? { name: setting, ...PRESETS[setting] } : setting;
  const { when, chance = 1, optimal } = written;
  return {
    name: written.name ?? nameOfRule(when, chance),
    when: when === undefined ? undefined : condition(when),
    chance,
    optimal,
  };
}
