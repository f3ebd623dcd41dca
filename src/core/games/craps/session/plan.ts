// A session as plain data: the table, the strategy, the money and when to stop. Money is whole cents.

import { unique } from "../../../base/lists.ts";
import type { Chances } from "../../../dice/chances.ts";
import { type Leaf, leavesOf, type Written } from "../../../expression/tree.ts";
import type { OddsMultiple, TableOptions } from "../table/options.ts";
import { properStakeOn } from "../table/proper.ts";
import { type Meaning, meaningOf } from "./names.ts";

/**
 * Dollars; or odds: `times` the line bet's stake, or a table's multiple, which a don't bettor lays to win;
 * or what optimal play stakes with the money in hand.
 */
export type Amount =
  | { kind: "dollars"; dollars: Written }
  | { kind: "times"; times: number }
  | { kind: "multiple"; multiple: OddsMultiple | "max" }
  | { kind: "policy" };

export interface Rule {
  /** A bet, or the odds behind one come number. */
  bet: string;
  /** One rung, unless it is a ladder. */
  rungs: Amount[];
  when?: Written;
  working?: boolean;
  /** Its ladder and streaks start again at a seven-out. */
  reset?: "shooter";
  /** Dollars go up to the next stake that the table takes and pays in full. */
  proper?: boolean;
}

export interface Variable {
  name: string;
  start: number;
  next?: Written;
}

export interface Strategy {
  name: string;
  vars: Variable[];
  rules: Rule[];
}

/** Infinity where a rule is not set. */
export interface Stop {
  shooters: number;
  /** The table's pass-line decisions, bet on or not. */
  decisions: number;
  rolls: number;
  win: number;
  loss: number;
}

export interface Plan {
  chances: Chances;
  table: TableOptions;
  strategy: Strategy;
  /** In dollars, as expressions see it. */
  unit: number;
  /** Infinity when unlimited. */
  bankroll: number;
  allIn: boolean;
  stop: Stop;
}

export const NEVER_STOP: Stop = {
  shooters: Infinity,
  decisions: Infinity,
  rolls: Infinity,
  win: Infinity,
  loss: Infinity,
};

export function isTimed({ shooters, decisions, rolls }: Stop): boolean {
  return Math.min(shooters, decisions, rolls) < Infinity;
}

/** Why some sessions would never end, if so. */
export function whyEndless({ stop, bankroll }: Plan): string | undefined {
  const floored = stop.loss < Infinity || bankroll < Infinity;
  if (isTimed(stop) || (stop.win < Infinity && floored)) return undefined;
  const other = stop.win < Infinity ? "stop.loss or a bankroll" : floored ? "stop.win" : "stop.win with stop.loss";
  return `with this stop rule some sessions never end; add stop.shooters, stop.rolls, or ${other}`;
}

export function amountLeaves({ rungs }: Rule): Leaf[] {
  return rungs.flatMap((rung): Leaf[] => {
    if (rung.kind === "policy") return [{ kind: "leaf", name: "rail", subjects: [] }];
    return rung.kind === "dollars" ? leavesOf(rung.dollars.tree) : [];
  });
}

export function followsPolicy({ rules }: Strategy): boolean {
  return rules.some(({ rungs }) => rungs.some(({ kind }) => kind === "policy"));
}

export function ruleLeaves(rule: Rule): Leaf[] {
  return [...amountLeaves(rule), ...leavesOf(rule.when?.tree)];
}

export function strategyLeaves({ rules, vars }: Strategy): Leaf[] {
  return [...rules.flatMap(ruleLeaves), ...vars.flatMap(({ next }) => leavesOf(next?.tree))];
}

export function firstReading(strategy: Strategy, ...kinds: Meaning["reads"][]): string | undefined {
  return strategyLeaves(strategy).find(({ name }) => kinds.some((kind) => meaningOf(name)?.reads === kind))?.name;
}

/** The first name that ties the strategy to the money. */
export function moneyName(strategy: Strategy): string | undefined {
  return firstReading(strategy, "money", "shooter's money");
}

export function readsRail(strategy: Strategy): boolean {
  return strategyLeaves(strategy).some(({ name }) => name === "rail");
}

export function readsMoney(strategy: Strategy): boolean {
  return moneyName(strategy) !== undefined;
}

/** Why the kernel cannot play it. A rule may read rail or net, which the kernel asks about roll by roll. */
export function whyNoKernel(strategy: Strategy): string | undefined {
  const remembered = moneyName({ ...strategy, rules: [] });
  if (remembered) return `a variable reads ${remembered}, which no table of states can follow`;
  const perShooter = firstReading(strategy, "shooter's money");
  return perShooter && `the strategy reads ${perShooter}, which no table of states can follow`;
}

/** `odds come 6` counts toward `odds come`. */
export function betOf(spot: string): string {
  return spot.replace(/(?<=come) \d+$/, "");
}

/** In the order of the rules. */
export function betsOf({ rules }: Strategy): string[] {
  return unique(rules.map(({ bet }) => betOf(bet)));
}

/** From the cents that a rule's amount comes to, to the cents that it asks for. */
export function fitterOf({ bet, proper }: Rule, table: TableOptions): (cents: number) => number {
  return proper ? properStakeOn(bet, table) : (cents) => cents;
}
