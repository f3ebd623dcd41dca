// Parses a written strategy into the rules and variables that can be played.

import type { Check } from "../../../engine/contract/game.ts";
import { GameFault, InputError } from "../../../lib/base/errors.ts";
import { sum, unique } from "../../../lib/base/lists.ts";
import { didYouMean, quoted, shorten } from "../../../lib/base/words.ts";
import { formulaOf } from "../../../lib/expression/evaluate.ts";
import { parseExpression, RESERVED, type Vocabulary } from "../../../lib/expression/parse.ts";
import { readExpression } from "../../../lib/expression/spelling.ts";
import type { Expression } from "../../../lib/expression/tree.ts";
import type { Path } from "../../../lib/schema/fields.ts";
import { familyOf, numberOf } from "../rules/bet-names.ts";
import { type Group, groupNamed, splitGroup, unitOf } from "../rules/groups.ts";
import type { TableOptions } from "../rules/options.ts";
import { pointsAt } from "../rules/pass-line.ts";
import type { Context } from "./amounts.ts";
import { rulesOf } from "./lines.ts";
import { leafOfVariable, PLAIN_NAMES, BET_FUNCTIONS, RULE_NAMES } from "./names.ts";
import type { Rule, Strategy, Variable } from "./plan.ts";
import { isPreset, PRESETS, STRATEGY_NAMES } from "./presets.ts";
import type { StrategySetting, WrittenRule, WrittenStrategy } from "./written.ts";

/** A strategy, with the path in the scenario at which each of its rules is written. */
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

/** Returns a parser for expressions. `asked` collects the groups that they quote, as in `hits("inside")`. */
function readerOf(
  builtIn: readonly string[],
  variables: readonly string[],
  unit: number,
  asked: Group[],
): Context["read"] {
  const questions: Vocabulary["questions"] = {
    names: [...BET_FUNCTIONS, "unit_of"],
    subjects: (text) => asked[asked.push(groupNamed(text)) - 1].bets,
    answer: ({ name, subjects }) =>
      name === "unit_of" ? sum(subjects.map((bet) => unitOf(bet, unit))) / 100 : undefined,
  };
  const aliases = new Map(variables.map((name) => [name, leafOfVariable(name)]));
  return (text) => readExpression(text, { names: unique([...builtIn, ...variables]), aliases, questions });
}

function variablesOf(
  { vars = {} }: WrittenStrategy,
  unit: number,
  read: Context["read"],
  path: Path,
  check: Check,
): Variable[] {
  return Object.entries(vars).map(([name, source]) => {
    const at = [...path, "vars", name];
    if (RESERVED.includes(name)) {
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
      next: next === undefined ? undefined : check.attempt([...at, "next"], () => read(next)),
    };
  });
}

function ruleText(rule: WrittenRule): string {
  if (typeof rule === "string") return rule;
  const { bet, amount, when, except, onWin, onAnyWin, roundTo, movesOn, takeDown, working, reset, proper } = rule;
  const shown = (value: unknown): string => (Array.isArray(value) ? `[${value.join(", ")}]` : String(value));
  const keyed = (keys: object): string[] =>
    Object.entries(keys).flatMap(([key, value]) => (value === undefined ? [] : [`${key} ${shown(value)}`]));
  return [
    bet,
    ...(amount === undefined ? [] : [shown(amount)]),
    ...keyed({ when, except, onWin, onAnyWin, roundTo, movesOn, takeDown }),
    ...(working === undefined ? [] : [working ? "working" : "off"]),
    ...keyed({ reset }),
    ...(proper ? ["proper"] : []),
  ].join(" ");
}

export function nameOf({ name, bets }: WrittenStrategy): string {
  return name ?? shorten(bets.map(ruleText).join(", "), 200);
}

/** Converts any form of a strategy to the full form, with a function that gives the path to rule `index`. */
export function inFull(setting: StrategySetting): [WrittenStrategy, (index: number) => Path] {
  if (isPreset(setting)) return [{ name: setting, ...PRESETS[setting] }, () => []];
  if (Array.isArray(setting)) return [{ bets: setting }, (index) => [index]];
  return typeof setting === "object" && "bets" in setting
    ? [setting, (index) => ["bets", index]]
    : [{ bets: [setting] }, () => []];
}

/** `place point` and `odds put` expand to every number. Keeps those that the table offers, or that have a put bet. */
function isMeant({ bet, line }: Rule, all: readonly Rule[], table: TableOptions): boolean {
  const anyPut = all.some((other) => familyOf(other.bet) === "put");
  if (line?.group.name === "odds put")
    return anyPut ? all.some((other) => `odds ${other.bet}` === bet) && isOffered(bet, table) : numberOf(bet) === 6;
  return line?.group.amount !== "point" || isOffered(bet, table);
}

const isOffered = (bet: string, { crapless }: TableOptions): boolean => pointsAt(crapless).includes(numberOf(bet));

/**
 * An expression about `place point` counts every place bet, since the point has changed by the time that one wins. So
 * no other rule may make those bets.
 */
function checkAsked(asked: readonly Group[], rules: readonly Rule[], path: Path, check: Check): void {
  for (const { name, bets } of asked.filter(({ amount }) => amount === "point")) {
    const other = rules.find(({ bet, line }) => bets.includes(bet) && line?.group.name !== name);
    if (other)
      check.fault(
        path,
        `a question about "${name}" cannot tell that bet from the rule for ${other.line?.group.name}; ask by number`,
      );
  }
}

/** Undefined if a rule has a fault. `unit` is in cents. */
export function readStrategy(
  setting: StrategySetting,
  unit: number,
  table: TableOptions,
  path: Path,
  check: Check,
): Located | undefined {
  const meant = typeof setting === "string" && !/[\d$]/.test(setting) ? didYouMean(setting, STRATEGY_NAMES) : "";
  if (typeof setting === "string" && meant && !isPreset(setting) && !isBet(setting)) {
    check.fault(path, `unknown strategy ${quoted(setting)}${meant}`);
    return undefined;
  }
  const [source, pathTo] = inFull(setting);
  const asked: Group[] = [];
  const own = Object.keys(source.vars ?? {});
  const vars = variablesOf(source, unit / 100, readerOf(PLAIN_NAMES, own, unit, asked), path, check);
  const context = {
    table,
    unit,
    read: readerOf([...PLAIN_NAMES, ...RULE_NAMES], own, unit, asked),
  };
  const lines = source.bets.map((line, index) => {
    const at = [...path, ...pathTo(index)];
    return rulesOf(line, context, at, check)?.map((rule) => ({ rule, at }));
  });
  if (lines.includes(undefined)) return undefined;
  const all = lines.flatMap((line) => line ?? []);
  const written = all.map(({ rule }) => rule);
  const kept = all.filter(({ rule }) => isMeant(rule, written, table));
  const rules = kept.map(({ rule }) => rule);
  checkAsked(asked, rules, path, check);
  return { strategy: { name: nameOf(source), inWords: source.inWords, vars, rules }, paths: kept.map(({ at }) => at) };
}

function isBet(text: string): boolean {
  try {
    return splitGroup(text, false).rest === "";
  } catch {
    return false;
  }
}
