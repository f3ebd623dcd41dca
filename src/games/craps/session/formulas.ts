// Turns a strategy's expressions into functions of the state, and allocates the counts that they read.

import { type Formula, formulaOf, named } from "../../../lib/expression/evaluate.ts";
import type { Leaf, Written } from "../../../lib/expression/tree.ts";
import type { Spot } from "../rules/spot.ts";
import { betsReadBy, type Count, leafOfVariable, meaningOf } from "../strategy/names.ts";
import type { Plan, Rule } from "../strategy/plan.ts";
import type { State } from "./state.ts";

/** A count that the state keeps, and the spots whose bets update it. */
export interface KeptCount {
  lasts: Count["lasts"];
  afterRoll: Count["afterRoll"];
  afterBet: Count["afterBet"];
  spots: number[];
  /** If only the stakes made by one line of the strategy update the count: that line's number. */
  line: number | undefined;
}

/** Where in the state a name's value is found. Money is read in dollars. */
export type Reading =
  | { from: "constant"; value: number }
  | { from: "point" | "rail" | "net" | "shooter's net" }
  | { from: "counts" | "vars"; index: number }
  /** The sum of the stakes on these spots; or how many of them have one. */
  | { from: "dollars" | "numbers"; spots: number[] };

export class Formulas {
  /** One for each entry of `State.counts`. */
  readonly counts: KeptCount[] = [];
  readonly #known = new Map<string, number>();
  readonly #plan: Plan;
  readonly #spots: readonly Spot[];

  constructor(plan: Plan, spots: readonly Spot[]) {
    this.#plan = plan;
    this.#spots = spots;
  }

  /** The indices of the spots of these bets. */
  spotsOf(bets: readonly string[]): number[] {
    return this.#spots.flatMap(({ name, bet }, index) => (bets.includes(name) || bets.includes(bet) ? [index] : []));
  }

  /** `rule` is the rule that contains the expression, if any. */
  of({ text, tree }: Written, rule?: Rule): Formula<State> {
    return named(
      text,
      formulaOf(tree, (leaf) => this.#read(this.readingOf(leaf, rule))),
    );
  }

  /** Allocates a count in the state, and returns its index. Calls with the same name and terms share one count. */
  keep(name: string, { lasts, afterRoll, afterBet }: Count, bets: readonly string[] = [], line?: number): number {
    const spots = this.spotsOf(bets);
    const key = `${name} ${lasts} ${spots.join()} ${line}`;
    const index = this.#known.get(key) ?? this.counts.push({ lasts, afterRoll, afterBet, spots, line }) - 1;
    this.#known.set(key, index);
    return index;
  }

  /** Allocates a count that the caller updates itself, and returns its index. */
  reserve(lasts: Count["lasts"]): number {
    return this.counts.push({ lasts, afterRoll: undefined, afterBet: undefined, spots: [], line: undefined }) - 1;
  }

  /** Allocates a count of the rule's own bet. The rule's `reset` makes it restart at a seven-out. */
  keepFor({ bet, reset }: Rule, name: string, count: Count, line?: number): number {
    return this.keep(name, { ...count, lasts: reset ?? count.lasts }, [bet], line);
  }

  readingOf(leaf: Leaf, rule?: Rule): Reading {
    const { unit, strategy } = this.#plan;
    const variable = strategy.vars.findIndex(({ name }) => leafOfVariable(name) === leaf.name);
    const meaning = meaningOf(leaf.name);
    switch (meaning?.reads) {
      case undefined:
        return { from: "vars", index: variable };
      case "unit":
        return { from: "constant", value: unit };
      case "point":
        return { from: "point" };
      case "money":
        return { from: meaning.of };
      case "shooter's money":
        return { from: "shooter's net" };
      case "stakes": {
        const spots = this.spotsOf(betsReadBy(leaf, rule?.bet));
        const counted = (index: number): boolean => meaning.as === "dollars" || this.#spots[index].opens === "never";
        return { from: meaning.as, spots: spots.filter(counted) };
      }
      case "count": {
        const index =
          meaning.about === "its rule" && rule
            ? this.keepFor(rule, leaf.name, meaning.count)
            : this.keep(leaf.name, meaning.count, betsReadBy(leaf));
        return { from: "counts", index };
      }
    }
  }

  #read(reading: Reading): Formula<State> {
    const { bankroll } = this.#plan;
    switch (reading.from) {
      case "constant":
        return () => reading.value;
      case "point":
        return ({ point }) => point;
      case "rail":
        return ({ net, onTable }) => (bankroll + net - onTable) / 100;
      case "net":
        return ({ net }) => net / 100;
      case "shooter's net":
        return ({ shooterNet }) => shooterNet / 100;
      case "counts":
        return ({ counts }) => counts[reading.index];
      case "vars":
        return ({ vars }) => vars[reading.index];
      case "dollars":
        return ({ stakes }) => reading.spots.reduce((total, index) => total + stakes[index], 0) / 100;
      case "numbers":
        return ({ stakes }) => reading.spots.reduce((total, index) => total + Math.sign(stakes[index]), 0);
    }
  }
}
