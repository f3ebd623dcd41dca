// A fast way for amounts.ts to compute stakes such as `rail / 20`: in exact fractions (fractions.ts). Doubles take
// several times as long, and the delays add up, since each bet depends on what the one before left on the rail.

import { gcd } from "../../../lib/base/numbers.ts";
import { ALLOWANCE } from "../../../lib/expression/functions.ts";
import type { Expression } from "../../../lib/expression/tree.ts";
import { type Code, i32, i64, larger, select, smaller } from "../../../lib/wasm/instructions.ts";
import type { Body } from "../../../lib/wasm/program.ts";
import { properStakes } from "../rules/proper.ts";
import { readsMoney, type Rule } from "../strategy/plan.ts";
import { MOST_MONEY } from "./cells.ts";
import type { Context } from "./context.ts";
import type { KernelFormulas } from "./formulas.ts";
import { fixed, floorOf, type Fraction, isSound, joined, NONE, scaled, type EmitAmount } from "./fractions.ts";
import { ZERO } from "./money.ts";
import type { StateView } from "./readings.ts";

/** While the bankroll, the net, its peak and the shooter's net are within `MOST_MONEY`, every name is below `MOST_READING`. */
const MOST_READING = 2 ** 32;

const JOINS = { "+": i64.add, "-": i64.sub, min: smaller, max: larger };

/** A number of up to six decimals, as a numerator and a denominator. */
function decimalOf(value: number | undefined): [top: number, bottom: number] | undefined {
  const millionths = Math.round(1e6 * (value ?? Number.NaN));
  if (!Number.isSafeInteger(millionths) || millionths / 1e6 !== value) return undefined;
  const common = gcd(millionths, 1e6);
  return [millionths / common, 1e6 / common];
}

function withoutAllowance(tree: Expression): Expression {
  if (tree.kind !== "binary" || tree.operator !== "+") return tree;
  return tree.right.kind === "number" && tree.right.value === ALLOWANCE ? tree.left : tree;
}

export class Shares {
  readonly #context: Context;
  readonly #formulas: KernelFormulas;
  #isUsed = false;

  constructor(context: Context, formulas: KernelFormulas) {
    this.#context = context;
    this.#formulas = formulas;
  }

  /**
   * The stake for an amount, or undefined if the amount is not such a fraction. Where the reference engine gives 0 or
   * less, so does this, but not always the same value.
   */
  stake(f: Body, dollars: Expression, rule: Rule, view: StateView): Code | undefined {
    const { bankroll } = this.#context.layout.plan;
    // A move may start from a negative amount, and then needs its exact value.
    if (rule.moves || (bankroll > MOST_MONEY && bankroll < Infinity)) return undefined;
    const emit = this.#fitted(scaled(this.#fractionOf(dollars, rule, view), 100), rule);
    if (!emit) return undefined;
    this.#isUsed = true;

    const cents = f.local("i64");
    f.block((done) => {
      f.block((useDoubles) => {
        f.set(cents, emit(f, useDoubles));
        done();
      });
      f.set(cents, this.#formulas.stake(f, dollars, rule, view));
    });
    return cents;
  }

  /** Call after emitting all the stakes. Falls back if the money was too large for the fractions to be exact. */
  check(f: Body): void {
    const { layout, cells } = this.#context;
    if (!this.#isUsed || !readsMoney(layout.plan.strategy)) return;
    const { net, table } = cells.state;
    for (const cell of [net, table.shooterNet, table.peak])
      if (cell) this.#context.fallBackIfBeyond(f, cell.value, MOST_MONEY);
  }

  #fractionOf(tree: Expression, rule: Rule, view: StateView): Fraction {
    const { readings } = this.#context;
    const of = (part: Expression): Fraction => this.#fractionOf(part, rule, view);
    const decimal = decimalOf(readings.constant(tree, rule));
    if (decimal) return fixed(...decimal);
    if (tree.kind === "leaf") {
      const reading = readings.whole(tree, rule, view);
      return reading ? { top: () => reading.whole, bottom: reading.per, most: MOST_READING } : NONE;
    }
    if (tree.kind === "floor") return floorOf(of(withoutAllowance(tree.operand)));
    if (tree.kind !== "binary") return NONE;
    const { operator, left, right } = tree;
    if (operator === "+" || operator === "-" || operator === "min" || operator === "max")
      return joined(JOINS[operator], of(left), of(right));
    const [before, after] = [left, right].map((part) => decimalOf(readings.constant(part, rule)));
    if (operator === "*" && before) return scaled(of(right), ...before);
    if (operator === "*" && after) return scaled(of(left), ...after);
    return operator === "/" && after && after[0] > 0 ? scaled(of(left), after[1], after[0]) : NONE;
  }

  /** Rounds to the cent and applies `stakeRounderOf` in one division, since a cent's boundary seldom matters to the step. */
  #fitted(cents: Fraction, { bet, proper }: Rule): EmitAmount | undefined {
    const { table } = this.#context.layout.plan;
    const { min, least, step } = proper ? properStakes(bet, table) : { min: 0, least: 0, step: table.stakeStep };
    // Half a cent is added to round to the cent. A proper stake then rounds up, and any other down.
    const lift = fixed(proper ? 2 * step - 1 : 1, 2);
    const stepsIn = (own: Fraction): Fraction => floorOf(scaled(joined(i64.add, own, lift), 1, step));
    const pastMin = (own: Fraction): Fraction => joined(i64.sub, own, fixed(2 * min - 1, 2));
    if (!isSound(stepsIn(cents)) || !isSound(pastMin(cents))) return undefined;
    return (f, useDoubles) => {
      const top = f.let("i64", cents.top(f, useDoubles));
      const known = { ...cents, top: () => top };
      const stake = f.let("i64", i64.mul(stepsIn(known).top(f, useDoubles), i64.constant(step)));
      // An amount below one step becomes one step or nothing, depending on how it rounds to the cent.
      if (!proper && step > 1) useDoubles(i32.and(i64.eqz(stake), i64.gt(top, ZERO)));
      if (min === 0) return stake;
      const past = f.let("i64", pastMin(known).top(f, useDoubles));
      useDoubles(i64.eqz(past));
      return select(select(i64.constant(least), stake, i64.gt(stake, ZERO)), stake, i64.lt(past, ZERO));
    };
  }
}
