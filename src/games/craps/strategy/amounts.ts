// Parses the amounts and moves written on one line of a strategy, giving one for each bet in the line's group.

import { InputError } from "../../../lib/base/errors.ts";
import { sum } from "../../../lib/base/lists.ts";
import { counted, money, parseCents, parseNumber, roundedUp } from "../../../lib/base/numbers.ts";
import { didYouMean, folded, listed, quoted } from "../../../lib/base/words.ts";
import { binary, number, wholeSteps } from "../../../lib/expression/functions.ts";
import type { Written } from "../../../lib/expression/tree.ts";
import { familyOf, isOdds } from "../rules/bet-names.ts";
import { type Group, unitOf } from "../rules/groups.ts";
import type { TableOptions } from "../rules/options.ts";
import { properFrom, properStep } from "../rules/proper.ts";
import type { Amount, Move } from "./plan.ts";
import type { RuleKeys, WrittenValue } from "./written.ts";

/** What is needed to parse a line. */
export interface Context {
  table: TableOptions;
  /** The scenario's unit, in cents. */
  unit: number;
  read: (text: string) => Written;
}

const PLAIN_MOVES = ["collect", "press", "half-press", "full-press", "power-press", "down"] as const;
export const BY_THE_WINNINGS: readonly string[] = ["half-press", "full-press", "power-press"];
const SYNONYMS: Record<string, string> = { samebet: "collect", parlay: "full-press", takedown: "down" };

const fixed = (cents: number): Written => ({ text: String(cents / 100), tree: number(cents / 100) });

/** Cents, if the text is a sum of money and nothing else. */
function centsIn(text: string): number | undefined {
  const cents = parseCents(text);
  if (cents === undefined && /^\$?[\d.,]+$/.test(text)) {
    throw new InputError(`the amount ${quoted(text)} is unclear; write it as 1500 or $12.50`);
  }
  return cents;
}

const LADDER_SIGN = / ?[-/>] ?/;

/** Whether the text looks like a progression such as 50-20-10, which an expression would read as a subtraction. */
export function isLadder(text: string): boolean {
  const steps = text.split(LADDER_SIGN);
  const isJoined = steps.length > 2 || (steps.length === 2 && !text.includes(" "));
  return isJoined && steps.every((step) => parseCents(step) !== undefined);
}

/** Divides a total among a group's bets, in whole units. */
function shares(text: string, { name, bets }: Group, { unit, read }: Context): Written[] {
  const units = bets.map((bet) => unitOf(bet, unit));
  const [step, cents] = [sum(units), centsIn(text)];
  if (cents === undefined) {
    const { tree } = read(text);
    return units.map((own) => ({ text, tree: binary(wholeSteps(tree, number(step / 100)), "*", number(own / 100)) }));
  }
  if (cents % step === 0) return units.map((own) => fixed((cents / step) * own));
  const below = Math.max(step, cents - (cents % step));
  throw new InputError(
    `${money(cents)} in all does not divide over ${name} in whole units; the nearest are ${money(below)} and ${money(below + step)}`,
  );
}

/** The dollars for each bet of a group. `total` makes the amount a total, unless the text says "each" or "total". */
function dollarsOf(text: string, group: Group, total: boolean, context: Context): Written[] {
  if (isLadder(text)) {
    throw new InputError(
      `the amount ${quoted(text)} is unclear; write [${text.split(LADDER_SIGN).join(", ")}] for a ladder that steps on wins, or (${text}) to work it out`,
    );
  }
  const units = /^(\d+|an?|one|two|three) units?(?: each)?$/.exec(text)?.[1];
  if (units) {
    const count = { a: 1, an: 1, one: 1, two: 2, three: 3 }[units] ?? Number(units);
    return group.bets.map((bet) => fixed(count * unitOf(bet, context.unit)));
  }
  const inAll = /^(\$[\d.,]+) (?:total|in all)$/.exec(text)?.[1];
  if (inAll) return shares(inAll, group, context);
  const each = /^(\$[\d.,]+) (?:on )?each$/.exec(text)?.[1];
  if (total && !each) return shares(text, group, context);
  const cents = centsIn(each ?? text);
  const dollars = cents === undefined ? context.read(text) : fixed(cents);
  return group.bets.map(() => dollars);
}

function oddsIn(text: string): Amount | undefined {
  const times = /[x×]$/.test(text) ? parseNumber(text.slice(0, -1)) : undefined;
  if (times !== undefined) return { kind: "times", times };
  const multiple = text === "max" ? text : /^3x?[-/ ]?4x?[-/ ]?5x$|^3[-/]4[-/]5$/.test(text) ? "3-4-5x" : undefined;
  return multiple && { kind: "multiple", multiple };
}

/** Refuses a bare number of odds that is small enough to be meant as a multiple. */
function checkNoMultiple(text: string, name: string, { odds }: TableOptions): void {
  const bare = /^[\d.]+$/.test(text) ? Number(text) : 0;
  if (bare > 0 && bare <= Math.max(5, odds === "3-4-5x" ? 0 : odds))
    throw new InputError(
      `"${name} ${text}" is unclear; write "${name} $${text}" for a stake, or "${name} ${text}x" for a multiple of the line bet`,
    );
}

/** One amount for each bet of the group. */
export function amountsOf(source: WrittenValue | undefined, group: Group, context: Context): Amount[] {
  const { name, bets, amount } = group;
  const areOdds = isOdds(name);
  const inDollars = (dollars: Written): Amount => ({ kind: "dollars", dollars });
  if (source === undefined && !areOdds) {
    const { table, unit } = context;
    const fewestUnits = (bet: string): number =>
      roundedUp(Math.max(1, familyOf(bet) === "hard" ? 0 : table.min), unitOf(bet, unit));
    return bets.map((bet) => inDollars(fixed(properFrom(amount === "one" ? unit : fewestUnits(bet), bet, table))));
  }
  const text = String(source ?? "max");
  const odds = oddsIn(text);
  if (areOdds) checkNoMultiple(text, name, context.table);
  if (!odds) return dollarsOf(text, group, amount === "total", context).map(inDollars);
  if (!areOdds) throw new InputError(`only odds take ${quoted(text)}; give ${name} an amount in dollars`);
  return bets.map(() => odds);
}

/** The step, in cents, to which a press by the winnings is rounded. Players keep place and buy bets in units. */
export function pressStepOf(bet: string, roundTo: RuleKeys["roundTo"], { table, unit }: Context): number {
  const inUnits = roundTo ? roundTo === "unit" : ["place", "buy"].includes(familyOf(bet));
  return inUnits ? unitOf(bet, unit) : properStep(bet, table);
}

/** A move that names no amount; undefined if the text is not one. */
export function plainMoveIn(text: string): (typeof PLAIN_MOVES)[number] | undefined {
  const typed = folded(text.replace(/ (on )?each$/, ""));
  const word = Object.hasOwn(SYNONYMS, typed) ? SYNONYMS[typed] : typed;
  return PLAIN_MOVES.find((own) => folded(own) === folded(word));
}

function checkOneWinIsEnough(text: string, { name, bets, amount }: Group): void {
  if (bets.length > 1 && amount !== "point" && !text.endsWith(" each")) {
    throw new InputError(
      `${text} is unclear for all of ${name}, since one win cannot press every number. Write "onWin: ${text}" to press the number that won, ` +
        `"onAnyWin: press 1 unit" to raise them all, or "onAnyWin: ${text} each" to add that much to every one from the rail`,
    );
  }
}

/** Refuses a bare number that is less than one unit in dollars, since it may be meant as a count of units. */
function checkNoUnits(text: string, change: string, { bets }: Group, { unit }: Context): void {
  const count = /^\d+$/.test(change) ? Number(change) : 0;
  const least = Math.min(...bets.map((bet) => unitOf(bet, unit)));
  if (count === 0 || 100 * count >= least) return;
  const [inUnits, inDollars] = [counted(count, "unit"), `$${count}`].map((own) => text.replace(change, () => own));
  throw new InputError(`${quoted(text)} is unclear; write "${inUnits}", at ${money(least)} a unit, or "${inDollars}"`);
}

/**
 * Whether a move's amount could mean either each number or the total: the group's own amount is read one way, and the
 * key (onWin or onAnyWin) implies the other.
 */
export function isEachOrTotal(text: string, { bets, amount }: Group, together: boolean, unit: number): boolean {
  const cents = parseCents(text) ?? 0;
  const divides = cents > 0 && cents % sum(bets.map((bet) => unitOf(bet, unit))) === 0;
  return divides && bets.length > 1 && amount === (together ? "each" : "total");
}

/** One move for each bet of the group. `together` is for onAnyWin. */
export function movesOf(source: WrittenValue, group: Group, together: boolean, context: Context): Move[] {
  const text = String(source);
  const plain = plainMoveIn(text);
  if (together && BY_THE_WINNINGS.includes(plain ?? "")) checkOneWinIsEnough(text, group);
  if (plain) return group.bets.map(() => ({ kind: plain }));
  const [, verb, change] = /^(press (?:by )?(?!to )|\+ ?|- ?|down (?:by )?(?!to ))(.+)$/.exec(text) ?? [];
  if (change) checkNoUnits(text, change, group, context);
  const kind = !change ? "to" : /^(-|down)/.test(verb) ? "less" : "more";
  // "Press unit" is the bet's own unit, as in "press a unit".
  const named = change?.replace(/^unit$/, "1 unit") ?? text.replace(/^(?:press |regress |down )?to /, "");
  if (!change && isEachOrTotal(named, group, together, context.unit)) {
    const dollars = money(parseCents(named) ?? 0);
    throw new InputError(`${dollars} is unclear for ${group.name}; write "${dollars} each", or "${dollars} total"`);
  }
  const total = together && (group.amount === "total" || (group.amount === "each" && !change));
  try {
    return dollarsOf(named, group, total, context).map((dollars) => ({ kind, dollars }));
  } catch (error) {
    // Words alone were more likely meant as a move than as an expression.
    if (!(error instanceof InputError) || !/^[a-z -]+$/.test(text)) throw error;
    const moves = listed([...PLAIN_MOVES, "press 2 units", "press $6", "-$6", "an amount"], "or");
    throw new InputError(`unknown move ${quoted(text)}${didYouMean(text, PLAIN_MOVES) || `; a move is ${moves}`}`);
  }
}
