// Parses the moves written on one line of a strategy, giving one for each bet in the line's group.

import { InputError } from "../../../lib/base/errors.ts";
import { sum } from "../../../lib/base/lists.ts";
import { money, parseCents } from "../../../lib/base/numbers.ts";
import { didYouMean, folded, listed, quoted } from "../../../lib/base/words.ts";
import { familyOf } from "../rules/bet-names.ts";
import { type Group, unitOf } from "../rules/groups.ts";
import { properStep } from "../rules/proper.ts";
import { asDollars, bareNumberIn, countIn, dollarsOf } from "./amounts.ts";
import type { Move, MoveList } from "./plan.ts";
import type { Scope } from "./scope.ts";
import type { RuleKeys, WrittenValue } from "./written.ts";

const PLAIN_MOVES = ["collect", "press", "half-press", "full-press", "power-press", "down", "reset"] as const;

export const REPEAT = "repeat";

export const BY_THE_WINNINGS: readonly string[] = ["half-press", "full-press", "power-press"];

const OTHER_WORDS: Partial<Record<(typeof PLAIN_MOVES)[number], string[]>> = {
  collect: ["same bet"],
  press: ["double"],
  "full-press": ["parlay", "let it ride"],
  down: ["take down", "take it down", "take them down", "come down", "come down until the seven-out"],
  reset: ["start again", "start over"],
};

/** The step, in cents, to which a press by the winnings is rounded. Players keep place and buy bets in units. */
export function pressStepOf(bet: string, roundTo: RuleKeys["roundTo"], { table, unit }: Scope): number {
  const inUnits = roundTo ? roundTo === "unit" : ["place", "buy"].includes(familyOf(bet));
  return inUnits ? unitOf(bet, unit) : properStep(bet, table);
}

/** A move that names no amount; undefined if the text is not one. */
export function plainMoveIn(text: string): (typeof PLAIN_MOVES)[number] | undefined {
  const typed = folded(text.replace(/ (on )?each( by that (win|loss))?$/, ""));
  return PLAIN_MOVES.find((move) => [move, ...(OTHER_WORDS[move] ?? [])].some((word) => folded(word) === typed));
}

function checkOneWinIsEnough(text: string, { name, bets, amount }: Group): void {
  if (bets.length > 1 && amount !== "point" && !/ each\b/.test(text)) {
    throw new InputError(
      `${text} is unclear for all of ${name}, since one win cannot press every number. Write "onWin: ${text}" to press the number that won, ` +
        `"onAnyWin: press 1 unit" to raise them all, or "onAnyWin: ${text} each" to add that much to every one from the rail`,
    );
  }
}

/** Refuses a bare number that is less than one unit in dollars, since it may be meant as a count of units. */
function checkNoUnits(text: string, change: string, { bets }: Group, scope: Scope): void {
  const count = change.includes(".") ? 0 : bareNumberIn(change, scope);
  const least = Math.min(...bets.map((bet) => unitOf(bet, scope.unit)));
  if (!(count > 0) || 100 * count >= least) return;
  const [inUnits, inDollars] = [`${change} unit${change === "1" ? "" : "s"}`, asDollars(change)].map(
    (own) => text.slice(0, -change.length) + own,
  );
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
function movesOf(source: WrittenValue, group: Group, together: boolean, scope: Scope): Move[] {
  const text = String(source);
  const plain = plainMoveIn(text);
  if (together && BY_THE_WINNINGS.includes(plain ?? "")) checkOneWinIsEnough(text, group);
  if (plain) return group.bets.map(() => ({ kind: plain }));
  const steps = countIn(/^(?:go |step )?back (\w+)(?: steps?)?$/.exec(text)?.[1] ?? "", scope.params);
  if (Number.isInteger(steps) && steps > 0) return group.bets.map(() => ({ kind: "back", steps }));
  const [, verb, change] = /^(?:go )?((?:press|up|down|regress) (?:by )?(?!to )|\+ ?|- ?)(.+)$/.exec(text) ?? [];
  if (change) checkNoUnits(text, change, group, scope);
  const kind = !change ? "to" : /^(-|down|regress)/.test(verb) ? "less" : "more";
  // "Press unit" is the bet's own unit, as in "press a unit".
  const named = change?.replace(/^unit$/, "1 unit") ?? text.replace(/^(?:go )?(?:press |regress |up |down )?to /, "");
  if (!change && isEachOrTotal(named, group, together, scope.unit)) {
    const dollars = money(parseCents(named) ?? 0);
    throw new InputError(`${dollars} is unclear for ${group.name}; write "${dollars} each", or "${dollars} total"`);
  }
  const total = together && (group.amount === "total" || (group.amount === "each" && !change));
  try {
    return dollarsOf(named, group, total, scope).map((dollars) => ({ kind, dollars }));
  } catch (error) {
    // Words alone were more likely meant as a move than as an expression.
    if (!(error instanceof InputError) || !/^[a-z -]+$/.test(text)) throw error;
    const moves = listed([...PLAIN_MOVES, "double", "press 2 units", "press $6", "-$6", "back 2", "an amount"], "or");
    if (/every other/.test(text)) throw new InputError(`for ${quoted(text)}, write "press, collect, repeat"`);
    throw new InputError(
      `unknown move ${quoted(text)}${didYouMean(text, [...PLAIN_MOVES, "double", REPEAT]) || `; a move is ${moves}`}`,
    );
  }
}

/** The move at `index` of a written list, for each bet of the group. Empty for `repeat`. */
export function movesAt(
  written: readonly WrittenValue[],
  index: number,
  group: Group,
  together: boolean,
  scope: Scope,
): Move[] {
  const isLast = index === written.length - 1;
  if (written[index] === REPEAT) {
    if (isLast && index > 0) return [];
    throw new InputError("repeat starts a list of moves again, so it comes last, after at least one move");
  }
  const moves = movesOf(written[index], group, together, scope);
  const [{ kind }] = moves;
  if (kind === "down" && !isLast) throw new InputError("no win or loss can follow down, so it must be the last move");
  if (kind === "reset" && !isLast) throw new InputError("reset starts the list again, so it must be the last move");
  if (kind === "back" && written.length > 1)
    throw new InputError("back cannot be one of a list of moves; write it alone");
  return moves;
}

/** One bet's list, from what `movesAt` gave. A lone `reset` is what happens anyway, and so is no list. */
export function listFor(moves: readonly Move[][], bet: number): MoveList | undefined {
  const steps = moves.flatMap((own) => own[bet] ?? []);
  return steps.every(({ kind }) => kind === "reset") ? undefined : { steps, repeats: steps.length < moves.length };
}

/** Refuses a `back` that has no list of amounts to go back in. */
export function checkBack(own: MoveList | undefined, other: MoveList | undefined, otherKey: string): void {
  if (own?.steps[0].kind !== "back" || (other && !other.repeats && other.steps.every(({ kind }) => kind === "to")))
    return;
  throw new InputError(
    `back steps back in a list of amounts; give ${otherKey} one, such as [$10, $20, $30, $50], without repeat`,
  );
}
