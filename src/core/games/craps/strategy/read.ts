// From a written strategy to one that can be played.

import { InputError } from "../../../base/errors.ts";
import { GameFault } from "../../../base/failures.ts";
import { parseCents, parseNumber } from "../../../base/numbers.ts";
import { didYouMean, quoted, shorten } from "../../../base/words.ts";
import type { Check } from "../../../contract/game.ts";
import { formulaOf } from "../../../expression/evaluate.ts";
import { parseExpression, RESERVED } from "../../../expression/parse.ts";
import type { Expression, Written } from "../../../expression/tree.ts";
import type { Path } from "../../../schema/fields.ts";
import { meaningOf, PLAIN_NAMES, QUESTIONS, RULE_NAMES } from "../session/names.ts";
import type { Amount, Rule, Strategy, Variable } from "../session/plan.ts";
import { splitBet, spotName } from "../table/names.ts";
import { isPreset, PRESETS, STRATEGY_NAMES } from "./presets.ts";
import type { RuleKeys, StrategySetting, WrittenRule, WrittenStrategy } from "./written.ts";

/** A strategy, with where each of its rules is written. */
export interface Located {
  strategy: Strategy;
  paths: Path[];
}

/** The value of an expression over a few known names; undefined if it has no value. */
export function valueWith(tree: Expression, known: Record<string, number>): number | undefined {
  try {
    return formulaOf<null>(
      tree,
      ({ name }) =>
        () =>
          known[name],
    )(null);
  } catch (error) {
    if (error instanceof GameFault) return undefined;
    throw error;
  }
}

function written(source: string | number, names: readonly string[]): Written {
  const text = String(source);
  return { text, tree: parseExpression(text, { names, questions: { names: QUESTIONS, subject: spotName } }) };
}

function amountOf(source: string | number, bet: string, names: readonly string[]): Amount {
  const text = String(source);
  const times = /[x×]$/.test(text) ? parseNumber(text.slice(0, -1)) : undefined;
  const multiple = text === "max" ? text : /^3[-/ ]?4[-/ ]?5x$/.test(text) ? "3-4-5x" : undefined;
  if (times === undefined && !multiple) {
    const cents = parseCents(text);
    if (cents === undefined && /^\$?[\d.,]+$/.test(text)) {
      throw new InputError(`the amount ${quoted(text)} is unclear; write it as 1500 or $12.50`);
    }
    return { kind: "dollars", dollars: written(cents === undefined ? text : cents / 100, names) };
  }
  if (!bet.startsWith("odds")) throw new InputError(`only odds take ${quoted(text)}; give ${bet} an amount in dollars`);
  return multiple ? { kind: "multiple", multiple } : { kind: "times", times: times ?? 0 };
}

function ruleOf(source: WrittenRule, names: readonly string[], path: Path, check: Check): Rule | undefined {
  const { bet: text, amount, when, ...options }: RuleKeys = typeof source === "string" ? { bet: source } : source;
  const split = check.attempt([...path, "bet"], () => splitBet(text));
  const condition = when === undefined ? undefined : check.attempt([...path, "when"], () => written(when, names));
  if (!split) return undefined;
  const { name: bet, rest } = split;
  if (rest && amount !== undefined) {
    check.fault([...path, "amount"], `${quoted(text)} already has an amount; keep one of the two`);
    return undefined;
  }
  const sources = [amount ?? (rest || (bet.startsWith("odds") ? "max" : "unit"))].flat();
  const rungs = sources.flatMap(
    (rung, index) => check.attempt([...path, rest ? "bet" : "amount", index], () => amountOf(rung, bet, names)) ?? [],
  );
  const sound = rungs.length === sources.length && (when === undefined || condition);
  return sound ? { bet, rungs, when: condition, ...options } : undefined;
}

function variablesOf({ vars = {} }: WrittenStrategy, unit: number, path: Path, check: Check): Variable[] {
  const names = [...PLAIN_NAMES, ...Object.keys(vars)];
  return Object.entries(vars).map(([name, source]) => {
    const at = [...path, "vars", name];
    if (meaningOf(name) || RESERVED.includes(name)) {
      check.fault(at, `${name} already has a meaning in expressions; give the variable another name`);
    }
    const { start, next } = typeof source === "object" ? source : { start: source, next: undefined };
    const first = check.attempt([...at, "start"], () => {
      const value = valueWith(parseExpression(String(start), { names: ["unit"] }), { unit });
      if (value === undefined) throw new InputError(`${quoted(String(start))} has no value`);
      return value;
    });
    return {
      name,
      start: first ?? 0,
      next: next === undefined ? undefined : check.attempt([...at, "next"], () => written(next, names)),
    };
  });
}

function ruleText(rule: WrittenRule): string {
  if (typeof rule === "string") return rule;
  const { bet, amount, when, working, reset, proper } = rule;
  const stake = Array.isArray(amount) ? `[${amount.join(", ")}]` : amount;
  const onComeOut = working === undefined ? undefined : working ? "working" : "off";
  return [bet, stake, when && `when ${when}`, onComeOut, reset && `reset ${reset}`, proper ? "proper" : undefined]
    .filter((part) => part !== undefined)
    .join(" ");
}

/** Every form of a strategy as the full one, and the path from it to rule `index`. */
function inFull(setting: StrategySetting): [WrittenStrategy, (index: number) => Path] {
  if (isPreset(setting)) return [{ name: setting, ...PRESETS[setting] }, () => []];
  if (Array.isArray(setting)) return [{ bets: setting }, (index) => [index]];
  return typeof setting === "object" && "bets" in setting
    ? [setting, (index) => ["bets", index]]
    : [{ bets: [setting] }, () => []];
}

/** Undefined if a rule has a fault. */
export function readStrategy(setting: StrategySetting, unit: number, path: Path, check: Check): Located | undefined {
  const meant = typeof setting === "string" && !/[\d$]/.test(setting) ? didYouMean(setting, STRATEGY_NAMES) : "";
  if (typeof setting === "string" && meant && !isPreset(setting) && !isBet(setting)) {
    check.fault(path, `unknown strategy ${quoted(setting)}${meant}`);
    return undefined;
  }
  const [source, pathTo] = inFull(setting);
  const vars = variablesOf(source, unit, path, check);
  const names = [...PLAIN_NAMES, ...RULE_NAMES, ...vars.map(({ name }) => name)];
  const paths = source.bets.map((_, index) => [...path, ...pathTo(index)]);
  const rules = source.bets.flatMap((rule, index) => ruleOf(rule, names, paths[index], check) ?? []);
  const name = source.name ?? shorten(source.bets.map(ruleText).join(", "), 200);
  return rules.length === paths.length ? { strategy: { name, vars, rules }, paths } : undefined;
}

function isBet(text: string): boolean {
  try {
    return splitBet(text).rest === "";
  } catch {
    return false;
  }
}
