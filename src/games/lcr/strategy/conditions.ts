import { type Formula, formulaOf, named } from "../../../lib/expression/evaluate.ts";
import type { Strategy } from "../rules/table.ts";
import { leftOf, opponentsWithChips, rightOf, type State } from "../rules/turn.ts";

/** The names that a strategy's condition may use. kernel/choice.ts has the same for sixteen games. */
export const FEATURES = {
  chips: ({ chips, mover }: State): number => chips[mover],
  left: ({ chips, mover }: State): number => chips[leftOf(mover, chips.length)],
  right: ({ chips, mover }: State): number => chips[rightOf(mover, chips.length)],
  pot: ({ pot }: State): number => pot,
  holders: ({ chips, mover }: State): number => opponentsWithChips(chips, mover),
  richest: ({ chips, mover }: State): number =>
    chips.reduce((most, own, seat) => (seat === mover ? most : Math.max(most, own)), 0),
  players: ({ chips }: State): number => chips.length,
};

export type Feature = keyof typeof FEATURES;

/** Non-zero where a written strategy would reverse, coin permitting. Only for a mover who can pay. */
export function conditionOf(strategy: Strategy): Formula<State> {
  const { when, chance } = strategy;
  if (!when || chance === 0) return () => (chance > 0 ? 1 : 0);
  return named(
    when.text,
    formulaOf(when.tree, ({ name }) => FEATURES[name as Feature]),
  );
}
