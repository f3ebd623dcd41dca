// A strategy's expressions as functions of the state, with the counts that they need.

import { type Formula, formulaOf, named } from "../../../expression/evaluate.ts";
import type { Leaf, Written } from "../../../expression/tree.ts";
import type { Spot } from "../table/spot.ts";
import { betsReadBy, type Count, meaningOf } from "./names.ts";
import type { Plan, Rule } from "./plan.ts";
import type { State } from "./state.ts";

/** A count in use, and the spots whose bets it hears of. */
export interface KeptCount {
  lasts: Count["lasts"];
  afterRoll: Count["afterRoll"];
  afterBet: Count["afterBet"];
  spots: number[];
}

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

  /** `rule` is the one that it stands in, if any. */
  of({ text, tree }: Written, rule?: Rule): Formula<State> {
    return named(
      text,
      formulaOf(tree, (leaf) => this.#bind(leaf, rule)),
    );
  }

  /** Has the state keep a count. All that ask for one `name` on the same terms share it. */
  keep(name: string, { lasts, afterRoll, afterBet }: Count, bets: readonly string[] = []): Formula<State> {
    const spots = this.spotsOf(bets);
    const key = `${name} ${lasts} ${spots.join()}`;
    const index = this.#known.get(key) ?? this.counts.push({ lasts, afterRoll, afterBet, spots }) - 1;
    this.#known.set(key, index);
    return (state) => state.counts[index];
  }

  /** The index of a count that its owner keeps up to date. */
  reserve(lasts: Count["lasts"]): number {
    return this.counts.push({ lasts, afterRoll: undefined, afterBet: undefined, spots: [] }) - 1;
  }

  /** A count of the rule's own bet, which `reset` cuts short. */
  keepFor({ bet, reset }: Rule, name: string, count: Count): Formula<State> {
    return this.keep(name, { ...count, lasts: reset ?? count.lasts }, [bet]);
  }

  #bind(leaf: Leaf, rule?: Rule): Formula<State> {
    const { unit, bankroll, strategy } = this.#plan;
    const variable = strategy.vars.findIndex(({ name }) => name === leaf.name);
    const meaning = variable < 0 ? meaningOf(leaf.name) : undefined;
    switch (meaning?.reads) {
      case undefined:
        return ({ vars }) => vars[variable];
      case "unit":
        return () => unit;
      case "point":
        return ({ point }) => point;
      case "money":
        return ({ net, onTable }) => meaning.value(net, bankroll + net - onTable);
      case "shooter's money":
        return ({ shooterNet }) => meaning.value(shooterNet);
      case "stakes": {
        const [all, own] = [this.#spots, this.spotsOf(betsReadBy(leaf, rule?.bet))];
        return ({ stakes }) =>
          own.reduce((total, index) => total + meaning.each(stakes[index], all[index]), 0) / meaning.per;
      }
      case "count":
        return meaning.about === "its rule" && rule
          ? this.keepFor(rule, leaf.name, meaning.count)
          : this.keep(leaf.name, meaning.count, betsReadBy(leaf));
    }
  }
}
