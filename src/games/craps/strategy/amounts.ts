// Parses the amounts written on one line of a strategy, giving one for each bet in the line's group.

import { InputError } from "../../../lib/base/errors.ts";
import { sum } from "../../../lib/base/lists.ts";
import { money, parseCents, parseNumber, roundedUp } from "../../../lib/base/numbers.ts";
import { quoted } from "../../../lib/base/words.ts";
import { binary, number, wholeSteps } from "../../../lib/expression/functions.ts";
import type { Params } from "../../../lib/expression/parse.ts";
import type { Written } from "../../../lib/expression/tree.ts";
import { familyOf, isOdds, numberOf } from "../rules/bet-names.ts";
import { type Group, unitOf } from "../rules/groups.ts";
import { oddsByPointIn } from "../rules/options.ts";
import { properFrom } from "../rules/proper.ts";
import type { Amount } from "./plan.ts";
import { readIn, type Scope } from "./scope.ts";
import type { WrittenValue } from "./written.ts";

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
function shares(text: string, { name, bets }: Group, scope: Scope): Written[] {
  const units = bets.map((bet) => unitOf(bet, scope.unit));
  const [step, cents] = [sum(units), centsIn(text)];
  if (cents === undefined) {
    const { tree } = readIn(scope, text);
    return units.map((own) => ({ text, tree: binary(wholeSteps(tree, number(step / 100)), "*", number(own / 100)) }));
  }
  if (cents % step === 0) return units.map((own) => fixed((cents / step) * own));
  const below = Math.max(step, cents - (cents % step));
  throw new InputError(
    `${money(cents)} in all does not divide over ${name} in whole units; the nearest are ${money(below)} and ${money(below + step)}`,
  );
}

const SUM = String.raw`\$[\d.,]+`;
const SHARE = String.raw`(${SUM}) (?:each|on (\d+(?:(?:, | and | or )\d+)*))`;
const SPELT_OUT = new RegExp(String.raw`^(?:(?<total>${SUM}) )?\((?<shares>${SHARE}(?:, ${SHARE})*)\)$`);

/** Reads an amount for each number, as a restatement has it: `$22 ($5 on 5 and 9, $6 on 6 and 8)`. */
function speltOutIn(text: string, { name, bets, amount }: Group): Written[] | undefined {
  const { total, shares: list } = SPELT_OUT.exec(text)?.groups ?? {};
  if (!list) return undefined;
  const parts = [...list.matchAll(new RegExp(SHARE, "g"))].flatMap(([, dollars, numbers]) =>
    (numbers?.match(/\d+/g)?.map(Number) ?? bets.map(numberOf)).map((on) => ({ on, cents: centsIn(dollars) ?? 0 })),
  );
  // `place point` also stands for the points of a crapless table, which need not be named.
  const own = bets.map((bet) => parts.find(({ on }) => on === numberOf(bet)) ?? (amount === "point" && parts[0]));
  if (own.includes(false) || parts.some((part) => !own.includes(part)))
    throw new InputError(`${quoted(text)} must name each number of ${name} once`);
  const cents = own.map((part) => (part ? part.cents : 0));
  if (total && centsIn(total) !== sum(cents))
    throw new InputError(
      `the amounts in brackets come to ${money(sum(cents))}, not ${total}; change them, or leave them out`,
    );
  return cents.map(fixed);
}

/** The number that the text is, or that it names as a param. NaN for any other text, such as `$6`. */
export function bareNumberIn(text: string, { params }: Scope): number {
  return /^[\d.]+$/.test(text) ? Number(text) : (params.get(text) ?? Number.NaN);
}

/** How to write a bare number, or a param, so that it can only be dollars. */
export const asDollars = (text: string): string => (/^[\d.]/.test(text) ? `$${text}` : `(${text})`);

const COUNT_WORDS = new Map(Object.entries({ a: 1, an: 1, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6 }));

/** A count in digits, as a word or as a param. NaN if the text is none of those. */
export function countIn(text: string, params: Params): number {
  return /^\d+$/.test(text) ? Number(text) : (params.get(text) ?? COUNT_WORDS.get(text) ?? Number.NaN);
}

/** The dollars for each bet of a group. `total` makes the amount a total, unless the text says "each" or "total". */
export function dollarsOf(text: string, group: Group, total: boolean, scope: Scope): Written[] {
  if (isLadder(text)) {
    throw new InputError(
      `the amount ${quoted(text)} is unclear; write [${text.split(LADDER_SIGN).join(", ")}] for a ladder that steps on wins, or (${text}) to work it out`,
    );
  }
  const speltOut = speltOutIn(text, group);
  if (speltOut) return speltOut;
  const units = countIn(/^(\w+) units?(?: each)?$/.exec(text)?.[1] ?? "", scope.params);
  if (!Number.isNaN(units)) return group.bets.map((bet) => fixed(Math.round(units * unitOf(bet, scope.unit))));
  const inAll = /^(.+) (?:total|in all)$/.exec(text)?.[1];
  if (inAll) return shares(inAll, group, scope);
  const each = /^(.+?) (?:on )?each$/.exec(text)?.[1];
  if (total && !each) return shares(text, group, scope);
  const cents = centsIn(each ?? text);
  const dollars = cents === undefined ? readIn(scope, each ?? text) : fixed(cents);
  return group.bets.map(() => dollars);
}

function oddsIn(text: string, { params }: Scope): Amount | undefined {
  const times = /[x×]$/.test(text)
    ? (parseNumber(text.slice(0, -1)) ?? params.get(/^(\w+) .$/.exec(text)?.[1] ?? ""))
    : undefined;
  if (times !== undefined) return { kind: "times", times };
  // Without its x, only 3-4-5 is known to be odds and not a ladder.
  const multiple = text === "max" ? text : /[x×]$|^3[-/]4[-/]5$/.test(text) ? oddsByPointIn(text) : undefined;
  return multiple && { kind: "multiple", multiple };
}

/** Refuses a bare number of odds that is small enough to be meant as a multiple. */
function checkNoMultiple(text: string, name: string, scope: Scope): void {
  const [bare, { odds }] = [bareNumberIn(text, scope), scope.table];
  if (bare > 0 && bare <= Math.max(5, typeof odds === "number" ? odds : 0))
    throw new InputError(
      `"${name} ${text}" is unclear; write "${name} ${asDollars(text)}" for a stake, or "${name} ${text}${scope.params.has(text) ? " " : ""}x" for a multiple of the line bet`,
    );
}

/** One amount for each bet of the group. */
export function amountsOf(source: WrittenValue | undefined, group: Group, scope: Scope): Amount[] {
  const { name, bets, amount } = group;
  const areOdds = isOdds(name);
  const inDollars = (dollars: Written): Amount => ({ kind: "dollars", dollars });
  if (source === undefined && !areOdds) {
    const { table, unit } = scope;
    const fewestUnits = (bet: string): number =>
      roundedUp(Math.max(1, familyOf(bet) === "hard" ? 0 : table.min), unitOf(bet, unit));
    return bets.map((bet) => inDollars(fixed(properFrom(amount === "one" ? unit : fewestUnits(bet), bet, table))));
  }
  const text = String(source ?? "max");
  const odds = oddsIn(text, scope);
  if (areOdds) checkNoMultiple(text, name, scope);
  if (!odds) return dollarsOf(text, group, amount === "total", scope).map(inDollars);
  if (!areOdds) throw new InputError(`only odds take ${quoted(text)}; give ${name} an amount in dollars`);
  return bets.map(() => odds);
}
