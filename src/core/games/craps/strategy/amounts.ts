// A line's amounts and moves, as each bet of its group takes them.

import { InputError } from "../../../base/errors.ts";
import { sum } from "../../../base/lists.ts";
import { money, parseCents, parseNumber, roundedUp } from "../../../base/numbers.ts";
import { didYouMean, folded, listed, quoted } from "../../../base/words.ts";
import { binary, number, wholeSteps } from "../../../expression/functions.ts";
import type { Written } from "../../../expression/tree.ts";
import type { Amount, Move } from "../session/plan.ts";
import { type Group, unitOf } from "../table/groups.ts";
import type { TableOptions } from "../table/options.ts";
import type { WrittenValue } from "./written.ts";

/** What a line is read against. */
export interface Context {
  table: TableOptions;
  /** The scenario's, in cents. */
  unit: number;
  read: (text: string) => Written;
}

const PLAIN_MOVES = ["collect", "press", "half-press", "full-press", "power-press", "down"] as const;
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

/** A total, shared out in whole units. */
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

/** The dollars for each bet of a group. Unless the text says which, `total` says whether it is for all together. */
function dollarsOf(text: string, group: Group, total: boolean, context: Context): Written[] {
  const units = /^(\d+|an?|one|two|three) units?(?: each)?$/.exec(text)?.[1];
  if (units) {
    const count = { a: 1, an: 1, one: 1, two: 2, three: 3 }[units] ?? Number(units);
    return group.bets.map((bet) => fixed(count * unitOf(bet, context.unit)));
  }
  const each = /^(\$[\d.,]+) (?:on )?each$/.exec(text)?.[1];
  if (total && !each) return shares(text, group, context);
  const cents = centsIn(each ?? text);
  const dollars = cents === undefined ? context.read(text) : fixed(cents);
  return group.bets.map(() => dollars);
}

function oddsIn(text: string): Amount | undefined {
  const times = /[x×]$/.test(text) ? parseNumber(text.slice(0, -1)) : undefined;
  if (times !== undefined) return { kind: "times", times };
  const multiple = text === "max" ? text : /^3[-/ ]?4[-/ ]?5x$/.test(text) ? "3-4-5x" : undefined;
  return multiple && { kind: "multiple", multiple };
}

/** One amount for each bet of the group. */
export function amountsOf(source: WrittenValue | undefined, group: Group, context: Context): Amount[] {
  const { name, bets, amount } = group;
  const isOdds = name.startsWith("odds");
  const inDollars = (dollars: Written): Amount => ({ kind: "dollars", dollars });
  if (source === undefined && !isOdds && amount !== "one") {
    const least = (bet: string): number => Math.max(1, bet.startsWith("hard") ? 0 : context.table.min);
    return bets.map((bet) => inDollars(fixed(roundedUp(least(bet), unitOf(bet, context.unit)))));
  }
  const text = String(source ?? (isOdds ? "max" : "unit"));
  const odds = oddsIn(text);
  if (!odds) return dollarsOf(text, group, amount === "total", context).map(inDollars);
  if (!isOdds) throw new InputError(`only odds take ${quoted(text)}; give ${name} an amount in dollars`);
  return bets.map(() => odds);
}

/** One move for each bet of the group. `together` is for onAnyWin. */
export function movesOf(source: WrittenValue, group: Group, together: boolean, context: Context): Move[] {
  const text = String(source);
  const word = Object.hasOwn(SYNONYMS, folded(text)) ? SYNONYMS[folded(text)] : text;
  const kind = PLAIN_MOVES.find((own) => folded(own) === folded(word));
  if (kind) return group.bets.map(() => ({ kind }));
  const more = /^press (?:by )?(?!to )(.+)$/.exec(text)?.[1];
  const to = text.replace(/^(?:press |regress )?to /, "");
  const total = together && (group.amount === "total" || (group.amount === "each" && !more));
  try {
    return dollarsOf(more ?? to, group, total, context).map((dollars) => ({ kind: more ? "more" : "to", dollars }));
  } catch (error) {
    // Words alone were more likely meant as a move than as an expression.
    if (!(error instanceof InputError) || !/^[a-z -]+$/.test(text)) throw error;
    const moves = listed([...PLAIN_MOVES, "press 2 units", "press $6", "an amount"], "or");
    throw new InputError(`unknown move ${quoted(text)}${didYouMean(text, PLAIN_MOVES) || `; a move is ${moves}`}`);
  }
}
