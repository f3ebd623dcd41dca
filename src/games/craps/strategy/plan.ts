// A session as plain data: the table, the strategy, the money and when to stop. Money is whole cents.

import { unique } from "../../../lib/base/lists.ts";
import { roundedUp } from "../../../lib/base/numbers.ts";
import { type Leaf, leavesOf, type Written } from "../../../lib/expression/tree.ts";
import { betOf } from "../rules/bet-names.ts";
import type { Group } from "../rules/groups.ts";
import type { OddsMultiple, TableOptions } from "../rules/options.ts";
import { properStakes } from "../rules/proper.ts";
import type { Shooter } from "../rules/shooter.ts";
import { type Meaning, meaningOf } from "./names.ts";

/**
 * What a rule stakes: dollars; for odds, `times` the line bet's stake or a table's `multiple`, which a don't bettor
 * lays enough to win; or what the optimal `policy` stakes with the money in hand.
 */
export type Amount =
  | { kind: "dollars"; dollars: Written }
  | { kind: "times"; times: number }
  | { kind: "multiple"; multiple: OddsMultiple | "max" }
  | { kind: "policy" };

/** What a win does to the next stake. */
export type Move =
  | { kind: "collect" | "press" | "half-press" | "full-press" | "power-press" | "down" }
  | { kind: "more" | "less" | "to"; dollars: Written };

export interface Moves {
  /** The moves for the first win, the second, and so on. The last move repeats. */
  steps: Move[];
  /** The bets whose wins and losses trigger the moves. */
  heard: string[];
  /** A press by the winnings is rounded to a multiple of this many cents. */
  unit: number;
}

/** The line of a strategy that a rule comes from, as it was written. A group's rules share one. */
export interface Line {
  group: Group;
  when?: string;
  except?: "point";
  /** Whether a win on any of the group moves them all. */
  together: boolean;
}

export interface Rule {
  /** A bet, or the odds behind one come number. */
  bet: string;
  /** One amount, or a ladder of amounts that steps on with each win. */
  rungs: Amount[];
  when?: Written;
  working?: boolean;
  /** The rule's ladder and streaks start again at a seven-out. */
  reset?: "shooter";
  /** Rounds dollars up to the next stake that the table takes and pays in full. A multiple of odds is rounded down. */
  proper?: boolean;
  /** With "any", the ladder or moves follow every win and loss of the bet, even on stakes that other rules made. */
  movesOn?: "own" | "any";
  moves?: Moves;
  /** A don't bet comes down, with its odds, once it has a point and this holds. `point` is then the bet's own. */
  takeDown?: Written;
  line?: Line;
}

export interface Variable {
  name: string;
  start: number;
  next?: Written;
}

export interface Strategy {
  name: string;
  /** A description, for a strategy whose variables would mean nothing to a player. */
  inWords?: string;
  vars: Variable[];
  rules: Rule[];
}

/** The stop rules. Each is Infinity if it is not set. */
export interface Stop {
  shooters: number;
  /** The table's pass-line decisions, bet on or not. */
  decisions: number;
  rolls: number;
  /** Set if the limit on rolls was given as hours. */
  hours?: number;
  win: number;
  loss: number;
}

export interface Plan {
  shooter: Shooter;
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

/** The rough length of a session with fair dice; Infinity if only the money ends a session. */
export function usualRolls({ rolls, shooters, decisions }: Stop): number {
  return Math.min(rolls, 8.6 * shooters, 3.4 * decisions);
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

/** The names read by the amounts in a rule's moves. */
export function moveLeaves({ moves }: Rule): Leaf[] {
  return moves?.steps.flatMap((move) => ("dollars" in move ? leavesOf(move.dollars.tree) : [])) ?? [];
}

/** Every name that a rule reads. */
export function ruleLeaves(rule: Rule): Leaf[] {
  const { when, takeDown, moves } = rule;
  const wins: Leaf[] = moves ? [{ kind: "leaf", name: "won", subjects: moves.heard }] : [];
  return [...amountLeaves(rule), ...moveLeaves(rule), ...wins, ...leavesOf(when?.tree), ...leavesOf(takeDown?.tree)];
}

export function strategyLeaves({ rules, vars }: Strategy): Leaf[] {
  return [...rules.flatMap(ruleLeaves), ...vars.flatMap(({ next }) => leavesOf(next?.tree))];
}

export function firstReading(strategy: Strategy, ...kinds: Meaning["reads"][]): string | undefined {
  return strategyLeaves(strategy).find(({ name }) => kinds.some((kind) => meaningOf(name)?.reads === kind))?.name;
}

/** The first name in the strategy that reads the money. */
function moneyName(strategy: Strategy): string | undefined {
  return firstReading(strategy, "money", "shooter's money");
}

export function readsRail(strategy: Strategy): boolean {
  return strategyLeaves(strategy).some(({ name }) => name === "rail");
}

export function readsMoney(strategy: Strategy): boolean {
  return moneyName(strategy) !== undefined;
}

/** The first name that reads the rail or the net while a roll is settled, in a rule with moves or in a variable. */
export function moneyReadByRolls(strategy: Strategy): string | undefined {
  const moving = strategy.rules
    .filter(({ moves }) => moves)
    .map((rule) => ({ ...rule, when: undefined, takeDown: undefined }));
  return firstReading({ ...strategy, rules: moving }, "money");
}

/** The strategy's distinct bets, in the order of its rules. */
export function betsOf({ rules }: Strategy): string[] {
  return unique(rules.map(({ bet }) => betOf(bet)));
}

/** Rounded down to whole steps, but not to nothing. */
function inSteps(cents: number, step: number): number {
  return cents > 0 ? Math.max(step, Math.floor(cents / step) * step) : cents;
}

/** Returns a function that rounds a rule's amount, in cents, to a stake that the table takes. */
export function stakeRounderOf({ bet, proper }: Rule, table: TableOptions): (cents: number) => number {
  if (!proper) return (cents) => inSteps(cents, table.stakeStep);
  const { min, least, step } = properStakes(bet, table);
  return (cents) => (cents <= 0 ? cents : cents < min ? least : roundedUp(cents, step));
}
