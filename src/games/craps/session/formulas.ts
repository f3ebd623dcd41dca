// Turns a strategy's expressions into functions of the state, and allocates the counts that they read.

import { type Formula, formulaOf, named } from "../../../lib/expression/evaluate.ts";
import { binary, number } from "../../../lib/expression/functions.ts";
import { shared, type Shared } from "../../../lib/expression/shared.ts";
import { type Leaf, thresholdsOf, type Written } from "../../../lib/expression/tree.ts";
import type { Spot } from "../rules/spot.ts";
import { betsReadBy, type Count, leafOfVariable, meaningOf } from "../strategy/names.ts";
import { type Plan, type Rule, strategyTrees } from "../strategy/plan.ts";
import type { State } from "./state.ts";

/** A count that the state keeps, and the spots whose bets update it. */
export interface KeptCount {
  lasts: Count["lasts"];
  phased: boolean;
  afterRoll: Count["afterRoll"];
  afterBet: Count["afterBet"];
  spots: number[];
  /** If only the stakes made by one line of the strategy update the count: that line's number. */
  line: number | undefined;
}

/** Where in the state a name's value is found. Money is read in dollars. */
export type Reading =
  | { from: "constant"; value: number }
  | { from: "point" | "rail" | "net" | "peak" | "shooter's net" }
  | { from: "counts" | "vars"; index: number }
  /** The sum of the stakes on these spots; or how many of them have one. */
  | { from: "dollars" | "numbers"; spots: number[] };

export class Formulas {
  /** One for each entry of `State.counts`. */
  readonly counts: KeptCount[] = [];
  readonly #known = new Map<string, number>();
  readonly #cappedCounts = new Map<string, Count>();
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
  keep(
    name: string,
    { lasts, phased = false, afterRoll, afterBet }: Count,
    bets: readonly string[] = [],
    line?: number,
  ): number {
    const spots = this.spotsOf(bets);
    const key = `${name} ${lasts} ${phased} ${spots.join()} ${line}`;
    const index = this.#known.get(key) ?? this.counts.push({ lasts, phased, afterRoll, afterBet, spots, line }) - 1;
    this.#known.set(key, index);
    return index;
  }

  /** Allocates a count that the caller updates itself, and returns its index. */
  reserve(lasts: Count["lasts"], phased = false): number {
    return (
      this.counts.push({ lasts, phased, afterRoll: undefined, afterBet: undefined, spots: [], line: undefined }) - 1
    );
  }

  /** Allocates a count of the rule's own bet. The rule's `reset` makes it restart at a seven-out. */
  keepFor({ bet, reset, phase }: Rule, name: string, count: Count, line?: number): number {
    return this.keep(name, { ...count, lasts: reset ?? count.lasts, phased: phase !== undefined }, [bet], line);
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
        const count = this.#capped(leaf.name, meaning.count);
        const isStreak = meaning.about === "its rule";
        if (isStreak && rule) return { from: "counts", index: this.keepFor(rule, leaf.name, count) };
        // Outside a rule, a streak belongs to the `until` of a phase.
        const own = isStreak ? { ...count, phased: true } : count;
        return { from: "counts", index: this.keep(leaf.name, own, betsReadBy(leaf)) };
      }
    }
  }

  /** A count that the strategy only tests, as in `hits("inside") >= 2`, stops past its tests. That keeps states few. */
  #capped(name: string, count: Count): Count {
    const known = this.#cappedCounts.get(name);
    if (known) return known;
    const tests = count.rises ? thresholdsOf(name, strategyTrees(this.#plan.strategy), true) : undefined;
    const most = number(Math.floor(tests?.reduce((a, b) => Math.max(a, b), 0) ?? 0) + 1);
    const cap = (next: Shared): Shared => (tests ? shared(next.names, binary(next.tree, "min", most)) : next);
    const { afterRoll, afterBet } = count;
    const own: Count = {
      ...count,
      afterRoll: afterRoll && cap(afterRoll),
      afterBet: afterBet && Object.fromEntries(Object.entries(afterBet).map(([event, next]) => [event, cap(next)])),
    };
    this.#cappedCounts.set(name, own);
    return own;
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
      case "peak":
        return ({ peak }) => peak / 100;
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
