// Amounts such as `rail / 20`, worked out as exact fractions. That is five times as quick as the rules' doubles, and each
// bet waits for the one before. The two differ only where a value lies on the very edge of a rounding, so those are left
// to the doubles.

import { gcd } from "../../../../base/numbers.ts";
import { ALLOWANCE } from "../../../../expression/functions.ts";
import type { Expression } from "../../../../expression/tree.ts";
import { Cell } from "../../../../wasm/cells.ts";
import { type Code, i64, larger, select, smaller } from "../../../../wasm/instructions.ts";
import type { Body } from "../../../../wasm/program.ts";
import type { TableOptions } from "../../table/options.ts";
import { properStakes } from "../../table/proper.ts";
import type { Rule } from "../plan.ts";
import { ZERO } from "./money.ts";
import type { Readings, View, Whole } from "./readings.ts";

/** Writes the code for an i64. It jumps to `doubt` if the doubles might give another. */
type Work = (f: Body, doubt: (condition: Code) => void) => Code;

interface Fraction {
  top: Work;
  bottom: number;
  /** The most that the size of the top can be. */
  most: number;
}

/** A share is right while the bankroll, the net and the shooter's net are within this. No name then reads four times as much. */
export const MOST_MONEY = 2 ** 30;
const MOST_READING = 4 * MOST_MONEY;
/** Within these, the errors of all an expression's doubles, and its allowance, come to less than one in the top. */
const [MOST_TOP, MOST_BOTTOM] = [2 ** 43, 2 ** 26];

/** Stands for what is not a fraction, and spoils whatever is made from it. */
const NONE: Fraction = { top: () => ZERO, bottom: 1, most: Number.NaN };

const checked = (fraction: Fraction): Fraction =>
  fraction.most <= MOST_TOP && fraction.bottom <= MOST_BOTTOM ? fraction : NONE;

/** A number of up to six decimals, as its top and bottom. */
function decimalOf(value: number | undefined): [top: number, bottom: number] | undefined {
  const millionths = Math.round(1e6 * (value ?? Number.NaN));
  if (!Number.isSafeInteger(millionths) || millionths / 1e6 !== value) return undefined;
  const common = gcd(millionths, 1e6);
  return [millionths / common, 1e6 / common];
}

function whole(value: number): Fraction {
  return { top: () => i64.constant(value), bottom: 1, most: Math.abs(value) };
}

/** Times `over / under`, of which the second is positive. */
function scaled({ top, bottom, most }: Fraction, over: number, under = 1): Fraction {
  const common = gcd(over, bottom);
  return checked({
    top: (f, doubt) => i64.mul(top(f, doubt), i64.constant(over / common)),
    bottom: (bottom / common) * under,
    most: most * Math.abs(over / common),
  });
}

function joined(join: (a: Code, b: Code) => Code, ...parts: [Fraction, Fraction]): Fraction {
  const bottom = (parts[0].bottom / gcd(parts[0].bottom, parts[1].bottom)) * parts[1].bottom;
  const [a, b] = parts.map((part) => scaled({ ...part, bottom: 1 }, bottom / part.bottom));
  return checked({
    top: (f, doubt) => join(f.let("i64", a.top(f, doubt)), f.let("i64", b.top(f, doubt))),
    bottom,
    most: a.most + b.most,
  });
}

function floorOf({ top, bottom, most }: Fraction): Fraction {
  if (bottom === 1) return NONE;
  // The division is unsigned, so so many wholes are added before it.
  const lift = Math.ceil(most / bottom) + 1;
  return checked({
    top: (f, doubt) => {
      const lifted = f.let("i64", i64.add(top(f, doubt), i64.constant(lift * bottom)));
      // Most often the answer is the last one again, whose tops start here. No top is that low at first.
      const [start, last] = [new Cell(f.program, "i64"), new Cell(f.program, "i64")];
      const answer = f.let("i64", last.value);
      f.if(i64.gtUnsigned(i64.sub(lifted, start.value), i64.constant(bottom - 2)), () => {
        const wholes = f.let("i64", i64.div(lifted, i64.constant(bottom)));
        const edge = f.let("i64", i64.mul(wholes, i64.constant(bottom)));
        doubt(i64.eq(edge, lifted));
        start.set(f, i64.add(edge, i64.constant(1)));
        f.set(answer, i64.sub(wholes, i64.constant(lift)));
        last.set(f, answer);
      });
      return answer;
    },
    bottom: 1,
    most: lift,
  });
}

const JOINS = { "+": i64.add, "-": i64.sub, min: smaller, max: larger };

function fractionOf(readings: Readings, expression: Expression, rule: Rule, view: View): Fraction {
  const of = (tree: Expression): Fraction => {
    const fixed = decimalOf(readings.constant(tree, rule));
    if (fixed) return scaled(whole(1), ...fixed);
    if (tree.kind === "leaf") return read(readings.whole(tree, rule, view));
    if (tree.kind === "floor") return floorOf(of(withoutAllowance(tree.operand)));
    if (tree.kind !== "binary") return NONE;
    const { operator, left, right } = tree;
    if (operator === "+" || operator === "-" || operator === "min" || operator === "max")
      return joined(JOINS[operator], of(left), of(right));
    const [before, after] = [left, right].map((part) => decimalOf(readings.constant(part, rule)));
    if (operator === "*" && before) return scaled(of(right), ...before);
    if (operator === "*" && after) return scaled(of(left), ...after);
    return operator === "/" && after && after[0] > 0 ? scaled(of(left), after[1], after[0]) : NONE;
  };
  return of(expression);
}

function read(reading: Whole | undefined): Fraction {
  return reading ? { top: () => reading.whole, bottom: reading.per, most: MOST_READING } : NONE;
}

function withoutAllowance(tree: Expression): Expression {
  const hasOne = tree.kind === "binary" && tree.operator === "+" && tree.right === ALLOWANCE;
  return hasOne ? tree.left : tree;
}

/** The stake for an amount, if it is a fraction. Where that is 0 or less, so is this, but they need not be equal. */
export function shareOf(
  readings: Readings,
  dollars: Expression,
  rule: Rule,
  view: View,
  table: TableOptions,
): Work | undefined {
  const { min, least, step } = rule.proper ? properStakes(rule.bet, table) : { min: 0, least: 0, step: 1 };
  const cents = scaled(fractionOf(readings, dollars, rule, view), 100);
  // Both roundings in one, since the edge of a cent seldom matters to the step.
  const stepsOf = (top: Work): Fraction =>
    floorOf(scaled(joined(i64.add, { ...cents, top }, scaled(whole(2 * step - 1), 1, 2)), 1, step));
  if (Number.isNaN(stepsOf(cents.top).most) || min * cents.bottom > MOST_TOP) return undefined;
  return (f, doubt) => {
    const top = f.let("i64", cents.top(f, doubt));
    const stake = f.let("i64", i64.mul(stepsOf(() => top).top(f, doubt), i64.constant(step)));
    if (min === 0) return stake;
    const pastMin = f.let("i64", i64.sub(i64.add(top, top), i64.constant((2 * min - 1) * cents.bottom)));
    doubt(i64.eqz(pastMin));
    return select(select(i64.constant(least), stake, i64.gt(stake, ZERO)), stake, i64.lt(pastMin, ZERO));
  };
}
