// Reduces the optimal policy to a few rules of thumb, chosen greedily for how much of the chance to win they keep.
import { keysOf, sum, unique } from "../../../lib/base/lists.ts";
import type { State } from "../rules/turn.ts";
import { FEATURES } from "../strategy/strategies.ts";
import type { Chain } from "./chain.ts";

const MOST_RULES = 3;
/** A further rule or clause must be worth this share of all that reversing can gain. */
const WORTH_TELLING = 0.03;

/** What a rule may look at, each as a scenario would write it. */
const READINGS = {
  chips: FEATURES.chips,
  holders: FEATURES.holders,
  left: FEATURES.left,
  right: FEATURES.right,
  "left + right": (state: State) => FEATURES.left(state) + FEATURES.right(state),
  richest: FEATURES.richest,
  "chips - richest": (state: State) => FEATURES.chips(state) - FEATURES.richest(state),
  pot: FEATURES.pot,
};
const MEASURES = keysOf(READINGS).map((code) => ({ code, of: READINGS[code] }));

export type Reading = keyof typeof READINGS;

/** The states that have the same readings, and what reversing in all of them is worth per game. */
interface Situation {
  measures: number[];
  worth: number;
}

interface Clause {
  measure: number;
  sign: ">=" | "<=";
  bound: number;
}

/** Reverse when all of these hold. */
export type SimpleRule = { reading: Reading; sign: Clause["sign"]; bound: number }[];

const fits = ({ measures }: Situation, { measure, sign, bound }: Clause): boolean =>
  sign === ">=" ? measures[measure] >= bound : measures[measure] <= bound;

function situationsOf(chain: Chain, gains: Float32Array, visits: Float64Array): Situation[] {
  const situations = new Map<string, Situation>();
  gains.forEach((gain, index) => {
    if (Number.isNaN(gain) || visits[index] < 1e-9) return;
    const state = chain.stateAt(index);
    const measures = MEASURES.map(({ of }) => of(state));
    const situation = situations.get(measures.join()) ?? { measures, worth: 0 };
    situation.worth += gain * visits[index];
    situations.set(measures.join(), situation);
  });
  return [...situations.values()];
}

/** Every clause that splits the situations, with the worth of those that it keeps. */
function clausesOver(situations: readonly Situation[]): { clause: Clause; worth: number }[] {
  return MEASURES.flatMap(({ code }, measure) => {
    const byValue = new Map<number, number>();
    for (const { measures, worth } of situations)
      byValue.set(measures[measure], (byValue.get(measures[measure]) ?? 0) + worth);
    const values = unique(byValue.keys()).sort((a, b) => a - b);
    const worthOf = (kept: number[]): number => sum(kept.map((value) => byValue.get(value) ?? 0));
    const clauses = values.slice(1).flatMap((value, i): { clause: Clause; worth: number }[] => [
      { clause: { measure, sign: ">=", bound: value }, worth: worthOf(values.slice(i + 1)) },
      { clause: { measure, sign: "<=", bound: values[i] }, worth: worthOf(values.slice(0, i + 1)) },
    ]);
    // A lead ("chips - richest") reads well only as "you lead by at least N".
    return code.includes("-") ? clauses.filter(({ clause }) => clause.sign === ">=" && clause.bound >= 0) : clauses;
  });
}

/** The best rule of up to `depth` clauses, by beam search. Each clause is penalised by `price`. */
function bestRule(
  situations: readonly Situation[],
  depth: number,
  price: number,
): { clauses: Clause[]; worth: number } {
  let best = { clauses: [] as Clause[], worth: sum(situations.map(({ worth }) => worth)) };
  if (depth === 0) return best;
  const promising = clausesOver(situations).sort((a, b) => b.worth - a.worth);
  for (const { clause } of promising.slice(0, [0, 1, 8, 40][depth])) {
    const rest = bestRule(
      situations.filter((situation) => fits(situation, clause)),
      depth - 1,
      price,
    );
    if (rest.worth - price > best.worth) best = { clauses: [clause, ...rest.clauses], worth: rest.worth - price };
  }
  return best;
}

function ruleOf(clauses: Clause[]): SimpleRule {
  return clauses
    .toSorted((a, b) => a.measure - b.measure)
    .map(({ measure, sign, bound }) => ({ reading: MEASURES[measure].code, sign, bound }));
}

/** The rules as one condition of a scenario. */
export function whenOf(rules: readonly SimpleRule[]): string {
  return rules
    .map((rule) => {
      const code = rule.map(({ reading, sign, bound }) => `${reading} ${sign} ${bound}`).join(" and ") || "true";
      return rules.length > 1 && rule.length > 1 ? `(${code})` : code;
    })
    .join(" or ");
}

export function simpleRules(chain: Chain, gains: Float32Array, visits: Float64Array): SimpleRule[] {
  let left = situationsOf(chain, gains, visits);
  const price = (WORTH_TELLING / 2) * sum(left.map(({ worth }) => Math.max(0, worth)));
  const rules: SimpleRule[] = [];
  while (rules.length < MOST_RULES && price > 1e-12) {
    const { clauses, worth } = bestRule(left, 3, price);
    if (worth < price) break;
    rules.push(ruleOf(clauses));
    left = left.filter((situation) => !clauses.every((clause) => fits(situation, clause)));
  }
  return rules;
}
