// Parses a written strategy into the rules and variables that can be played.

import type { Check } from "../../../engine/contract/game.ts";
import { sum } from "../../../lib/base/lists.ts";
import { money } from "../../../lib/base/numbers.ts";
import { didYouMean, quoted, shorten } from "../../../lib/base/words.ts";
import { binary, leaf, number } from "../../../lib/expression/functions.ts";
import { RESERVED } from "../../../lib/expression/parse.ts";
import type { Expression, Written } from "../../../lib/expression/tree.ts";
import type { Path } from "../../../lib/schema/fields.ts";
import { familyOf, numberOf, splitOwnBet } from "../rules/bet-names.ts";
import { type Group, splitGroup } from "../rules/groups.ts";
import type { TableOptions } from "../rules/options.ts";
import { pointsAt } from "../rules/pass-line.ts";
import { LAST_HAND_NAMES, lastHandVariables, PHASE_NAMES, phaseVariables, untilNames } from "./hidden.ts";
import { rulesOf } from "./lines.ts";
import { leafOfVariable } from "./names.ts";
import { alwaysPrecedes, HIDDEN, linesOf, type Rule, type Strategy, strategyTrees, type Variable } from "./plan.ts";
import { isPreset, presetIn, PRESETS, presetUnit, STRATEGY_NAMES } from "./presets.ts";
import { MOST_RULES } from "./schema.ts";
import {
  builtInScope,
  conditionIn,
  defining,
  readIn,
  type Scope,
  startAndNext,
  startValue,
  withHiddenVariables,
} from "./scope.ts";
import { sentencesIn } from "./sentence.ts";
import type { StrategySetting, WrittenPhase, WrittenRule, WrittenStrategy } from "./written.ts";

/** A strategy, with the path in the scenario at which each of its rules is written. */
export interface Located {
  strategy: Strategy;
  paths: Path[];
}

/** What a strategy is read with. `unit` is in cents. */
export interface Surroundings extends Pick<Scope, "table" | "unit" | "params"> {
  /** The text of `stop.when`, which may read the strategy's variables. */
  stopWhen?: string;
}

/** With the variables of presets and progressions. Each costs a little on every roll. */
const MOST_VARIABLES = 200;

function variablesOf({ vars = {} }: WrittenStrategy, scope: Scope, path: Path, check: Check): Variable[] {
  return Object.entries(vars).map(([name, source]) => {
    const at = [...path, "vars", name];
    if (RESERVED.includes(name)) {
      check.fault(at, `${name} already has a meaning in expressions; give the variable another name`);
    }
    const { start, next } = startAndNext(source);
    return {
      name,
      start: check.attempt([...at, "start"], () => startValue(scope, start)) ?? 0,
      next: next === undefined ? undefined : check.attempt([...at, "next"], () => readIn(scope, next)),
    };
  });
}

function ruleText(rule: WrittenRule): string {
  if (typeof rule === "string") return rule;
  const {
    bet,
    amount,
    when,
    except,
    onWin,
    onAnyWin,
    onLoss,
    progression,
    roundTo,
    movesOn,
    takeDown,
    working,
    reset,
    proper,
  } = rule;
  const shown = (value: unknown): string => (Array.isArray(value) ? `[${value.join(", ")}]` : String(value));
  const keyed = (keys: object): string[] =>
    Object.entries(keys).flatMap(([key, value]) => (value === undefined ? [] : [`${key} ${shown(value)}`]));
  return [
    bet,
    ...(amount === undefined ? [] : [shown(amount)]),
    ...keyed({ when, except, onWin, onAnyWin, onLoss, progression, roundTo, movesOn, takeDown }),
    ...(typeof working === "boolean" ? [working ? "working" : "off"] : keyed({ working })),
    ...keyed({ reset }),
    ...(proper ? ["proper"] : []),
  ].join(" ");
}

export function nameOf({ name, bets = [], phases = [] }: WrittenStrategy): string {
  const inTurn = phases.map(
    ({ bets: own = [], until }) => (own.map(ruleText).join(", ") || "no bets") + (until ? ` until ${until}` : ""),
  );
  return name ?? shorten([...bets.map(ruleText), inTurn.join(", then ")].filter(Boolean).join(", "), 200);
}

/** Converts any form of a strategy to the full form, with a function that gives the path to rule `index`. */
export function inFull(setting: StrategySetting): [WrittenStrategy, (index: number) => Path] {
  if (isPreset(setting)) return [{ name: setting, ...PRESETS[setting] }, () => []];
  if (Array.isArray(setting)) return [{ bets: setting }, (index) => [index]];
  return typeof setting === "object" && !("bet" in setting)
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

/** Whether an earlier rule takes the place of one bet of a preset. If all of them are taken, check.ts refuses it. */
function isOverridden(rule: Rule, all: readonly Rule[]): boolean {
  const preset = rule.line?.preset;
  if (!preset) return false;
  const isTaken = (own: Rule): boolean => all.slice(0, all.indexOf(own)).some((other) => alwaysPrecedes(other, own));
  return isTaken(rule) && !all.every((own) => own.line?.preset !== preset || isTaken(own));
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

/** A rule, with the path at which it is written. */
interface RuleAt {
  rule: Rule;
  at: Path;
}

/** The rules of one entry of a list: a rule, several sentences, or a preset. Undefined after a fault. */
function entryRules(entry: WrittenRule, outer: Scope, at: Path, check: Check): RuleAt[] | undefined {
  const name = presetIn(entry);
  const misused =
    typeof entry === "string" &&
    !name &&
    !splitOwnBet(entry, Object.keys(outer.table.bets)) &&
    presetIn(/^[a-z-]+/.exec(entry)?.[0] ?? "");
  if (misused) {
    check.fault(
      at,
      `the preset ${misused} takes no amount or clause. Its size is the scenario's unit, and a phase can say when it plays`,
    );
    return undefined;
  }
  const { bets, vars, inWords } = name ? PRESETS[name] : { bets: [entry], vars: undefined, inWords: undefined };
  const unit = name ? presetUnit(name, outer.unit, outer.table) : outer.unit;
  const scope = name
    ? withHiddenVariables(builtInScope({ ...outer, unit }, { unit: number(unit / 100) }), vars)
    : outer;
  const preset = name ? { name, inWords: inWords && `${inWords}, with a unit of ${money(unit)}` } : undefined;
  const lines = bets
    .flatMap((own) => (typeof own === "string" ? sentencesIn(own).map((bet) => ({ bet })) : own))
    .slice(0, MOST_RULES + 1)
    .map((keys) => rulesOf(keys, scope, at, check, preset));
  return lines.includes(undefined) ? undefined : lines.flatMap((rules = []) => rules.map((rule) => ({ rule, at })));
}

function listRules(
  entries: readonly WrittenRule[] = [],
  scope: Scope,
  pathTo: (index: number) => Path,
  check: Check,
): RuleAt[] | undefined {
  const all = entries.map((entry, index) => entryRules(entry, { ...scope, inRule: true }, pathTo(index), check));
  return all.includes(undefined) ? undefined : all.flatMap((rules = []) => rules);
}

function readPhases(
  phases: readonly WrittenPhase[],
  scope: Scope,
  own: readonly string[],
  path: Path,
  check: Check,
): { rules: RuleAt[] | undefined; until: Written | undefined }[] {
  return phases.map(({ bets, until }, index) => {
    const at = [...path, "phases", index];
    const rules = listRules(bets, { ...scope, phase: index + 1 }, (rule) => [...at, "bets", rule], check);
    if (until === undefined && index < phases.length - 1)
      check.fault(at, `phase ${index + 1} has no "until", so the next would never begin; add one`);
    const names = untilNames(rules?.map(({ rule }) => rule) ?? []).filter(([name]) => !own.includes(name));
    const read = (text: string): Written | undefined =>
      check.attempt([...at, "until"], () => conditionIn(defining(scope, names), text));
    return { rules, until: until === undefined ? undefined : read(until) };
  });
}

/** Why the keys of a whole strategy make no sense, if so. */
function whyNoStrategy({ bets = [], phases, reset }: WrittenStrategy): string | undefined {
  const count = bets.length + sum(phases?.map((phase) => phase.bets?.length ?? 0) ?? []);
  if (count === 0) return phases ? "no phase has any bets; add some" : "strategy.bets is missing";
  if (count > MOST_RULES) return `the strategy has ${count} rules; the limit is ${MOST_RULES}`;
  return reset && !phases ? "reset goes back to the first phase, and there are no phases; put it on a rule" : undefined;
}

function whyUnknown(setting: StrategySetting, { table, params }: Surroundings): string | undefined {
  if (typeof setting !== "string") return undefined;
  const hasAmount = /[\d$,]/.test(setting) || setting.split(/\W+/).some((word) => word === "unit" || params.has(word));
  if (hasAmount || isPreset(setting) || isBet(setting, table)) return undefined;
  const meant = didYouMean(setting, STRATEGY_NAMES);
  return meant && `unknown strategy ${quoted(setting)}${meant}`;
}

function scopeOf({ vars = {}, phases }: WrittenStrategy, { table, unit, params }: Surroundings): Scope {
  const defined = new Map<string, Expression>([
    ...LAST_HAND_NAMES.map((name) => [name, leaf(name)] as const),
    ["hours", binary(leaf("rolls"), "/", number(table.rollsPerHour))],
    ...Object.entries(phases ? PHASE_NAMES : {}),
    ...Object.keys(vars).map((name) => [name, leaf(leafOfVariable(name))] as const),
  ]);
  return { table, unit, params, defined, inRule: false, found: { asked: [], vars: [] } };
}

/** Undefined if a rule has a fault. */
export function readStrategy(
  setting: StrategySetting,
  surroundings: Surroundings,
  path: Path,
  check: Check,
): Located | undefined {
  const refused = (why: string): undefined => {
    check.fault(path, why);
    return undefined;
  };
  const [source, pathTo] = inFull(setting);
  const senseless = whyUnknown(setting, surroundings) || whyNoStrategy(source);
  if (senseless) return refused(senseless);
  const [scope, own] = [scopeOf(source, surroundings), Object.keys(source.vars ?? {})];
  const playerVars = variablesOf(source, scope, path, check);
  const always = listRules(source.bets, scope, (index) => [...path, ...pathTo(index)], check);
  const phases = readPhases(source.phases ?? [], scope, own, path, check);
  const { stopWhen } = surroundings;
  const stops =
    stopWhen === undefined ? undefined : check.attempt(["stop", "when"], () => conditionIn(scope, stopWhen));
  if (!always || phases.some(({ rules }) => !rules)) return undefined;

  const all = [...always, ...phases.flatMap(({ rules = [] }) => rules)];
  const written = all.map(({ rule }) => rule);
  const kept = all.filter(({ rule }) => isMeant(rule, written, scope.table) && !isOverridden(rule, written));
  const rules = kept.map(({ rule }) => rule);
  checkAsked(scope.found.asked, rules, path, check);
  const untils = phases.map(({ until }) => until);
  // Variables are updated in this order, and each sees the new values of those before it.
  const vars = [
    ...playerVars,
    ...(source.phases ? phaseVariables(untils, source.reset !== undefined) : []),
    ...scope.found.vars,
    ...(stops ? [{ name: HIDDEN.stops, start: 0, next: stops, hidden: true }] : []),
  ];
  const strategy: Strategy = { name: nameOf(source), inWords: source.inWords, vars, rules };
  vars.unshift(...lastHandVariables(strategyTrees(strategy), own));
  if (source.phases) strategy.phases = { untils: untils.map((until) => until?.text), reset: source.reset };
  const lines = linesOf(strategy).length;
  if (lines > MOST_RULES) return refused(`the strategy comes to over ${MOST_RULES} rules, which is the limit`);
  if (vars.length > MOST_VARIABLES)
    return refused(`its progressions and presets keep ${vars.length} counts; the limit is ${MOST_VARIABLES}`);
  return { strategy, paths: kept.map(({ at }) => at) };
}

function isBet(text: string, { bets }: TableOptions): boolean {
  try {
    return splitGroup(text, false, Object.keys(bets)).rest === "";
  } catch {
    return false;
  }
}
