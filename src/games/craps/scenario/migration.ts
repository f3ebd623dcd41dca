// Rewrites Craps scenarios stored in format 1 so that a stored run plays the same games again: that format assumes an
// electronic table, and reads some rules differently. Also adapts a model to the tallies of earlier releases.

import type { StoredAt } from "../../../engine/contract/game.ts";
import { unlessRefused } from "../../../lib/base/errors.ts";
import { money, parseCents, parseNumber } from "../../../lib/base/numbers.ts";
import { readOption } from "../../../lib/schema/scalars.ts";
import { childOf, fromValue, type MapNode, type Node, toValue, without, withValue } from "../../../lib/schema/tree.ts";
import { OPTIMAL, UNTIMED } from "../optimal/strategy.ts";
import { type Group, groupNamed, splitGroup } from "../rules/groups.ts";
import { isLadder } from "../strategy/amounts.ts";
import { BY_THE_WINNINGS, isEachOrTotal, plainMoveIn } from "../strategy/moves.ts";
import { isPreset } from "../strategy/presets.ts";
import { inFull, nameOf } from "../strategy/read.ts";
import { strategyField } from "../strategy/schema.ts";
import type { RuleKeys, StrategySetting, WrittenRule, WrittenStrategy, WrittenValue } from "../strategy/written.ts";

function textAt(node: Node | undefined, ...path: string[]): string | undefined {
  const found = path.reduce(childOf, node);
  return found?.kind === "text" ? found.text : undefined;
}

const withText = (node: Node, key: string, text: string): Node =>
  withValue(node, [key], fromValue(text, node.at), node.at);

const withDefault = (node: Node, key: string, text: string): Node =>
  textAt(node, key) === undefined ? withText(node, key, text) : node;

/** The keys and values that are swept, as text to search. */
const sweepOf = (tree: MapNode): string =>
  JSON.stringify(toValue(childOf(tree, "sweep") ?? fromValue("", ""))).toLowerCase();

function commissionFrom(node: Node): Node {
  const terms = node.kind === "text" ? fromValue({ when: node.text }, node.at) : node;
  return withDefault(withDefault(terms, "round", "up"), "least", "0");
}

function tableFrom(node: Node, tree: MapNode): Node {
  const table = withDefault(node, "chip", "0.01");
  const commission = commissionFrom(childOf(table, "commission") ?? fromValue(null, node.at));
  const charging = withValue(table, ["commission"], commission, node.at);
  const paysCents = textAt(table, "chip") === "0.01" && !sweepOf(tree).includes("chip");
  return paysCents ? charging : withText(charging, "stakes", "cents");
}

const amountFrom = (text: string): string => (isLadder(text) ? `(${text})` : text);

/** In format 1, a bare number of odds means dollars. */
const stakeFrom = (text: string, isOdds: boolean): string =>
  isOdds ? text.replace(/^[\d.]+$/, "$$$&") : amountFrom(text);

function moveFrom(text: string, together: boolean, group?: Group): string {
  const stake = text.replace(/^(press |regress )?to /, "");
  if (group && isEachOrTotal(stake, group, together, 1))
    return `${money(parseCents(stake) ?? 0)} ${together ? "total" : "each"}`;
  if (together && BY_THE_WINNINGS.includes(plainMoveIn(text) ?? "")) return `${text} each`;
  return amountFrom(text.replace(/^(press (?:by )?)(\d+)$/, "$1$$$2").replace(/^(press (?:by )?)unit$/, "$1(unit)"));
}

/** In format 1, a number after a bet is always its stake, and a bet without one is for the scenario's unit. */
function withStake(keys: RuleKeys, tree: MapNode): RuleKeys & { group: Group } {
  const isAlone = keys.amount !== undefined;
  const bet = unlessRefused(() => splitGroup(keys.bet, isAlone)) ? keys.bet : keys.bet.replace(/\d+$/, "$$$&");
  const { group, rest } = splitGroup(bet, isAlone);
  if (isAlone) return { ...keys, group };
  if (rest)
    return {
      ...keys,
      group,
      bet: bet.endsWith(rest) ? bet.slice(0, -rest.length) + stakeFrom(rest, group.name.startsWith("odds")) : bet,
    };
  if (group.name.startsWith("odds")) return { ...keys, group, amount: "max" };
  if (group.amount === "one") return { ...keys, group, amount: "unit" };
  const family = /^(buy|lay|place-to-lose) /.exec(group.name)?.[1];
  const least = `ceil(${parseNumber(textAt(tree, "table", "min") ?? "") ?? 0.01}, ${family === "place-to-lose" ? "unit" : 5})`;
  return { ...keys, group, amount: family && least };
}

/** Adds a variable to `vars` for each `on()` that reads the rule's own bet. */
function ruleFrom(
  rule: WrittenRule,
  tree: MapNode,
  isShared: (group: Group) => boolean,
  vars: NonNullable<WrittenStrategy["vars"]>,
): WrittenRule {
  const { group, ...keys } = withStake(typeof rule === "string" ? { bet: rule } : rule, tree);
  const inVariables = (text: string): string =>
    text.replace(/\bon\(([^()]*)\)/g, (call, subjects: string) => {
      const bets = subjects.split(/["'“”]/).filter((_, index) => index % 2 === 1);
      const isOwn = bets.some((own) => groupNamed(own).bets.some((bet) => group.bets.includes(bet)));
      if (!isOwn || /^(dont-)?come$/.test(group.name)) return call;
      const name = `up_${Object.keys(vars).length + 1}`;
      vars[name] = { start: 0, next: call };
      return name;
    });
  const each = (values: RuleKeys["amount"], from: (text: string) => string): RuleKeys["amount"] => {
    const one = (value: WrittenValue): WrittenValue =>
      from(String(value)) === String(value) ? value : from(String(value));
    return Array.isArray(values) ? values.map(one) : values === undefined ? values : one(values);
  };
  // In format 1, `proper` on these bets only raises dollars to whole chips.
  const wasToChips = keys.proper === true && /^(odds|horn|world|c-and-e)/.test(group.name);
  const chip = textAt(tree, "table", "chip");
  const rounded = (text: string): string =>
    wasToChips && chip && !/^(max|.*[x×]|.* units?)$/.test(text) ? `ceil(${text}, ${chip})` : text;
  const hasMoves = (keys.onWin ?? keys.onAnyWin) !== undefined;
  const own: RuleKeys = {
    ...keys,
    bet: inVariables(keys.bet),
    amount: each(keys.amount, (text) => inVariables(rounded(stakeFrom(text, group.name.startsWith("odds"))))),
    proper: wasToChips ? undefined : keys.proper,
    // A stake that has just won is off the table, so in format 1 a move reads its own on() as 0.
    onWin: each(keys.onWin, (text) => moveFrom(text.replaceAll(`on("${group.name}")`, "0"), false, group)),
    onAnyWin: each(keys.onAnyWin, (text) => moveFrom(text, true, group)),
    roundTo: hasMoves && !/^(place|buy) /.test(group.bets[0]) ? "unit" : undefined,
    movesOn: (hasMoves || Array.isArray(keys.amount)) && isShared(group) ? "any" : undefined,
  };
  return typeof rule === "string" ? [own.bet, own.amount ?? []].flat().join(" ") : own;
}

function rulesFrom(setting: StrategySetting, tree: MapNode): StrategySetting {
  const [whole] = inFull(setting);
  const { bets: written = [] } = whole;
  const groups = written.map((rule) => withStake(typeof rule === "string" ? { bet: rule } : rule, tree).group);
  const families = (group: Group): string[] => group.bets.map((bet) => bet.replace(/(?<=come) \d+$/, ""));
  const isShared = (group: Group): boolean =>
    groups.filter((other) => families(other).some((bet) => families(group).includes(bet))).length > 1;
  const vars = { ...whole.vars };
  const bets = written.map((rule) => ruleFrom(rule, tree, isShared, vars));
  const hasVars = Object.keys(vars).length > 0;
  // Keep the strategy's form (rule, list or map), since a sweep's path may point into it.
  if (setting === whole || hasVars) return { ...whole, vars: hasVars ? vars : whole.vars, bets };
  return Array.isArray(setting) ? bets : bets[0];
}

function strategyFrom(node: Node, { path, stored, tree, labelOf }: StoredAt): Node {
  const [setting, before] = [node, stored].map((own) => readOption(strategyField, toValue(own), node.at));
  if (setting === OPTIMAL) {
    const stops = JSON.stringify(toValue(childOf(tree, "stop") ?? node)) + sweepOf(tree);
    return /\b(shooters|decisions|rolls|hours)"/i.test(stops) ? fromValue(UNTIMED, node.at) : node;
  }
  const own = isPreset(setting) ? setting : rulesFrom(setting, tree);
  if (JSON.stringify(own) === JSON.stringify(before)) return node;
  // A variant is named by its rules, and must keep that name.
  const name = labelOf?.(before) ?? (path.startsWith("compare") ? nameOf(inFull(before)[0]) : undefined);
  return fromValue(JSON.parse(JSON.stringify(name === undefined ? own : { name, ...inFull(own)[0] })), node.at);
}

/**
 * In format 1, `precision` applies to the edge of sessions, and to the win rate of decisions, whose interval is half as
 * wide as their edge's.
 */
function scenarioFrom(scenario: MapNode): Node {
  const has = (key: string): boolean => (childOf(scenario, key)?.kind ?? "empty") !== "empty";
  const sweep = childOf(scenario, "sweep");
  const hasSessions = has("strategy") || has("compare") || childOf(sweep, "strategy") !== undefined;
  const isPrecise = !has("headline") && (has("precision") || childOf(sweep, "precision") !== undefined);
  const precise = isPrecise ? withText(scenario, "headline", hasSessions ? "house_edge" : "win_rate") : scenario;
  if (!hasSessions) return precise;
  const played = has("compare") ? without(precise as MapNode, "strategy") : precise;
  if (has("table") || childOf(sweep, "table")?.kind === "list") return played;
  return withValue(played, ["table"], tableFrom(fromValue(null, scenario.at), scenario), scenario.at);
}

export function fromFormat1(node: Node, place: StoredAt): Node {
  const { path, tree, labelOf } = place;
  const hasSessions = /"(strategy|compare)":/i.test(JSON.stringify(toValue(tree)));
  const own = unlessRefused((): Node | undefined => {
    if (path === "" && node.kind === "map") return scenarioFrom(node);
    if (path === "table" && hasSessions && (node.kind === "map" || labelOf)) return tableFrom(node, tree);
    if (path === "table.commission" && labelOf) return commissionFrom(node);
    if (/^(strategy|compare\.\d+)$/.test(path)) return strategyFrom(node, place);
    if (labelOf && /^strategy(\.bets)?\.\d+$/.test(path)) return strategyFrom(node, { ...place, labelOf: undefined });
    const key = node.kind === "text" && /\.(onwin|onanywin)(\.\d+)?$/.exec(path)?.[1];
    if (!key) return undefined;
    // In format 1, a move with a sign is the next stake, not a change.
    const text = node.text.replace(/^\+ ?/, "").replace(/^-/, "0 - ");
    return { ...node, text: labelOf ? moveFrom(text, key === "onanywin") : text };
  });
  return own ?? node;
}
