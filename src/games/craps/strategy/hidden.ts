// The shorthands that expand into hidden variables: phases, and the facts of the last hand.

import { binary, choice, itemAt, leaf, number } from "../../../lib/expression/functions.ts";
import { parseExpression } from "../../../lib/expression/parse.ts";
import { type Expression, leavesOf, thresholdsOf, type Written } from "../../../lib/expression/tree.ts";
import { isOdds } from "../rules/bet-names.ts";
import { HIDDEN, type Rule, type Variable } from "./plan.ts";

/** The names that any expression has in a strategy with phases. */
export const PHASE_NAMES = { phase: leaf(HIDDEN.phase), phase_rolls: leaf("phase_rolls") };

/** The names with which `until` counts the results of its phase's bets. Odds win with their line bet, so are left out. */
export function untilNames(rules: readonly Rule[]): [string, Expression][] {
  const bets = rules.map(({ bet }) => bet).filter((bet) => !isOdds(bet));
  return ["phase_wins", "phase_losses", "wins", "losses"].map((name) => [name, leaf(name, bets)]);
}

export function phaseVariables(untils: readonly (Written | undefined)[], resets: boolean): Variable[] {
  const [phase, begins, sevenOut] = [HIDDEN.phase, HIDDEN.phaseBegins, "seven_out"].map((name) => leaf(name));
  const holds = untils.map((until) => (until ? binary(until.tree, "!=", number(0)) : number(0)));
  const ends = itemAt(holds, binary(phase, "-", number(1)));
  const next = choice(
    begins,
    choice(binary(phase, "<", number(untils.length)), binary(phase, "+", number(1)), number(1)),
    phase,
  );
  const text = untils.flatMap((until) => until?.text ?? []).join("; ");
  const orAtSevenOut = (tree: Expression): Written => ({
    text,
    tree: resets ? choice(sevenOut, number(1), tree) : tree,
  });
  return [
    { name: HIDDEN.phaseBegins, start: 0, next: orAtSevenOut(ends), hidden: true },
    { name: HIDDEN.phase, start: 1, next: orAtSevenOut(next), hidden: true },
  ];
}

/**
 * The shooter's counts are reset before variables are updated, so each fact has a second variable, `held`, that keeps
 * what it needs from earlier rolls. These are the next values of both.
 */
const LAST_HAND = {
  last_hand_rolls: { atSevenOut: "held + 1", held: "shooter_rolls" },
  last_hand_points: { atSevenOut: "held", held: "points_made" },
  last_hand_net: { atSevenOut: "round(100 * (net - held)) / 100", held: "if(seven_out, net, held)" },
};

export const LAST_HAND_NAMES = Object.keys(LAST_HAND);

/** The variables for those facts of the last hand that the trees read, and that no variable of the player's hides. */
export function lastHandVariables(trees: readonly Expression[], own: readonly string[]): Variable[] {
  const read = new Set(trees.flatMap(leavesOf).map(({ name }) => name));
  return Object.entries(LAST_HAND).flatMap(([name, { atSevenOut, held }]) => {
    if (!read.has(name) || own.includes(name)) return [];
    const defined = new Map([["held", leaf(`${name} held`)]]);
    const names = [name, "seven_out", "net", "shooter_rolls", "points_made"];
    const parsed = (text: string): Written => ({ text, tree: parseExpression(text, { names, defined }) });
    // A count that is only tested need not rise past its tests, which keeps the states few.
    const tests = name === "last_hand_net" ? undefined : thresholdsOf(name, trees, true);
    const kept = tests ? `min(${Math.floor(Math.max(0, ...tests)) + 1}, ${held})` : held;
    return [
      { name, start: 0, next: parsed(`if(seven_out, ${atSevenOut}, ${name})`), hidden: true },
      { name: `${name} held`, start: 0, next: parsed(kept), hidden: true },
    ];
  });
}
