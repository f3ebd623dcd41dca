// A session as plain data: the table, the strategy, the money and when to stop. Money is whole cents.

import { groupBy, unique } from "../../../lib/base/lists.ts";
import { roundedUp } from "../../../lib/base/numbers.ts";
import { binary, leaf, number } from "../../../lib/expression/functions.ts";
import { type Expression, type Leaf, leavesOf, type Written } from "../../../lib/expression/tree.ts";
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

/** What a win or a loss does to the next stake. `reset` goes back to the rule's own amount, and starts its lists again. */
export type StakeMove =
  | { kind: "collect" | "press" | "half-press" | "full-press" | "power-press" | "down" | "reset" }
  | { kind: "more" | "less" | "to"; dollars: Written };

/** `back` returns to an earlier amount of the other list, as Fibonacci does after a win. */
export type Move = StakeMove | { kind: "back"; steps: number };

/** The moves for the first win in a row, the second, and so on; or likewise for losses. */
export interface MoveList {
  steps: Move[];
  /** Whether the whole list starts again after its last move. Otherwise that move repeats. */
  repeats: boolean;
}

export interface Moves {
  /** Without a list, that result is a `reset`. */
  won?: MoveList;
  lost?: MoveList;
  /** The bets whose wins and losses trigger the moves. */
  heard: string[];
  /** A press by the winnings is rounded to a multiple of this many cents. */
  unit: number;
  /** A named progression moves from the stake that it asked for, even if the table or the rail cut that. */
  fromAsked?: boolean;
}

/** The line of a strategy that a rule comes from, as it was written. A group's rules share one. */
export interface Line {
  group: Group;
  when?: string;
  except?: "point";
  /** Whether a win on any of the group moves them all. */
  together: boolean;
  roundTo?: "chip" | "unit";
  /** The named progression that the rules follow, with each bet's amount as it was written. */
  progression?: { name: string; bases: Record<string, Written> };
  /** The preset that the line is part of, if one stands among other rules. Its lines share this object. */
  preset?: { name: string; inWords?: string };
}

export interface Rule {
  /** A bet, or the odds behind one come number. */
  bet: string;
  /** One amount, or a ladder of amounts that steps on with each win. */
  rungs: Amount[];
  when?: Written;
  working?: boolean | Written;
  /** The rule counts only in this phase, from 1. Its ladder, moves and streaks start again when a phase begins. */
  phase?: number;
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
  /** The variable is not the player's own, but stands for a shorthand such as phases. */
  hidden?: boolean;
}

/** The hidden variables that the steps of a session read. The space keeps them apart from a player's own. */
export const HIDDEN = {
  phase: "phase number",
  /** 1 if the latest roll began a phase. */
  phaseBegins: "phase begins",
  /** 1 if `stop.when` held after the latest roll. */
  stops: "stop when",
};

export interface Strategy {
  name: string;
  /** A description, for a strategy whose variables would mean nothing to a player. */
  inWords?: string;
  vars: Variable[];
  rules: Rule[];
  /** Only for describing the phases, which are played through `HIDDEN` variables. */
  phases?: { untils: (string | undefined)[]; reset?: "shooter" };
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
  /** A fall from the peak of the net. */
  trailing: number;
  /** The text of a condition, which the strategy's variable `HIDDEN.stops` follows. */
  when?: string;
}

export interface Plan {
  shooter: Shooter;
  table: TableOptions;
  strategy: Strategy;
  /** In dollars, as expressions see it. */
  unit: number;
  params: Record<string, number>;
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
  trailing: Infinity,
};

export function isTimed({ shooters, decisions, rolls }: Stop): boolean {
  return Math.min(shooters, decisions, rolls) < Infinity;
}

/** Whether anything but the time can end a session. */
export function mayEndEarly({ stop, bankroll }: Plan): boolean {
  return Math.min(bankroll, stop.win, stop.loss, stop.trailing) < Infinity || stop.when !== undefined;
}

/** The rough length of a session with fair dice; Infinity if only the money ends a session. */
export function usualRolls({ rolls, shooters, decisions }: Stop): number {
  return Math.min(rolls, 8.6 * shooters, 3.4 * decisions);
}

/** Why some sessions would never end, if so. */
export function whyEndless({ stop, bankroll }: Plan): string | undefined {
  const floored = stop.loss < Infinity || bankroll < Infinity;
  // Whether a condition comes true cannot be known in advance. If it does not, the limit on rolls ends the run.
  if (isTimed(stop) || (stop.win < Infinity && floored) || stop.trailing < Infinity || stop.when) return undefined;
  const other = stop.win < Infinity ? "stop.loss or a bankroll" : floored ? "stop.win" : "stop.win with stop.loss";
  return `with this stop rule some sessions never end; add stop.shooters, stop.rolls, or ${other}`;
}

/** The rules of each line of a strategy. Lines are numbered from 1 in this order. */
export function linesOf({ rules }: Strategy): Rule[][] {
  return [...groupBy(rules, (rule) => rule.line ?? rule).values()];
}

/** A condition of a rule, narrowed to the rule's phase. */
export function inItsPhase({ phase }: Rule, condition: Written | undefined): Written | undefined {
  if (phase === undefined) return condition;
  const tree = binary(leaf(HIDDEN.phase), "==", number(phase));
  return { text: condition?.text ?? "", tree: condition ? binary(tree, "and", condition.tree) : tree };
}

/** Whether an earlier rule always sets this rule's bet, so that this one never counts. */
export function alwaysPrecedes(earlier: Rule, { bet, phase }: Rule): boolean {
  return !earlier.when && (earlier.phase ?? phase) === phase && (earlier.bet === bet || earlier.bet === betOf(bet));
}

export function allMoves({ moves }: Rule): Move[] {
  return [...(moves?.won?.steps ?? []), ...(moves?.lost?.steps ?? [])];
}

/** The moves that a long enough run of wins, or of losses, takes again and again. */
export function endlessMoves(list: MoveList | undefined): Move[] {
  return list?.steps.slice(list.repeats ? 0 : -1) ?? [];
}

export function amountTrees({ rungs }: Rule): Expression[] {
  return rungs.flatMap((rung) => {
    if (rung.kind === "policy") return [leaf("rail")];
    return rung.kind === "dollars" ? [rung.dollars.tree] : [];
  });
}

export const amountLeaves = (rule: Rule): Leaf[] => amountTrees(rule).flatMap(leavesOf);

export function followsPolicy({ rules }: Strategy): boolean {
  return rules.some(({ rungs }) => rungs.some(({ kind }) => kind === "policy"));
}

/** The amounts in a rule's moves. */
export function moveTrees(rule: Rule): Expression[] {
  return allMoves(rule).flatMap((move) => ("dollars" in move ? [move.dollars.tree] : []));
}

function ruleTrees(rule: Rule): Expression[] {
  const conditions = [inItsPhase(rule, rule.when), rule.takeDown, rule.working];
  return [
    ...amountTrees(rule),
    ...moveTrees(rule),
    ...conditions.flatMap((own) => (typeof own === "object" ? [own.tree] : [])),
  ];
}

/** Every name that a rule reads, and the wins that its moves follow. */
export function ruleLeaves(rule: Rule): Leaf[] {
  return [...ruleTrees(rule).flatMap(leavesOf), ...(rule.moves ? [leaf("won", rule.moves.heard)] : [])];
}

export function strategyTrees({ rules, vars }: Strategy): Expression[] {
  return [...rules.flatMap(ruleTrees), ...vars.flatMap(({ next }) => next?.tree ?? [])];
}

export const strategyLeaves = (strategy: Strategy): Leaf[] => strategyTrees(strategy).flatMap(leavesOf);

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

export function readsPeak(strategy: Strategy): boolean {
  return strategyLeaves(strategy).some(({ name }) => name === "peak");
}

export function readsMoney(strategy: Strategy): boolean {
  return moneyName(strategy) !== undefined;
}

/** The first name that reads the rail, the net or its peak while a roll is settled, in a rule with moves or in a variable. */
export function moneyReadByRolls(strategy: Strategy): string | undefined {
  const moving = strategy.rules
    .filter(({ moves }) => moves)
    .map((rule) => ({ ...rule, when: undefined, takeDown: undefined, working: undefined }));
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
