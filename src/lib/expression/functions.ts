// The functions that every game's expressions have. Most are shorthand for the few kinds of node in a tree.
import type { Expression, Leaf, Operator } from "./tree.ts";

export const number = (value: number): Expression => ({ kind: "number", value });

export function binary(left: Expression, operator: Operator, right: Expression): Expression {
  return { kind: "binary", operator, left, right };
}

export const leaf = (name: string, subjects: string[] = []): Leaf => ({ kind: "leaf", name, subjects });

export function choice(condition: Expression, yes: Expression, no: Expression): Expression {
  return { kind: "if", condition, yes, no };
}

/** `value in [a, b, c]`. */
export function isAmong(value: Expression, items: readonly Expression[]): Expression {
  return items.map((item) => binary(value, "==", item)).reduce((a, b) => binary(a, "or", b));
}

/** `[a, b, c][index]`, counting from 0. An index beyond either end gives the value at that end. */
export function itemAt(items: readonly Expression[], index: Expression): Expression {
  return items.reduceRight((later, item, at) => choice(binary(index, "<", number(at + 1)), item, later));
}

const negated = (operand: Expression): Expression => binary(number(0), "-", operand);
const floor = (operand: Expression): Expression => ({ kind: "floor", operand });

/** A tolerance for a quotient such as 0.3 / 0.1, which in doubles is just under 3. */
export const ALLOWANCE = 1e-9;

/** floor(value / step), with a tolerance for rounding error. */
export function wholeSteps(value: Expression, step: Expression): Expression {
  return floor(binary(binary(value, "/", step), "+", number(ALLOWANCE)));
}

/** Builds a function call's tree, or returns an error message about its arguments. */
type Builder = (args: Expression[]) => Expression | string;

function rounding(
  name: string,
  build: (value: Expression, down: (value: Expression) => Expression, half: Expression) => Expression,
): Builder {
  return ([value, step, ...rest]) => {
    if (rest.length > 0) return `${name} takes one value and, if you like, a step to round to`;
    if (!step) return build(value, floor, number(0.5));
    // The step appears more than once in the tree, so nested steps would make the tree grow exponentially.
    if (step.kind !== "number" && step.kind !== "leaf") return `the step of ${name} must be a number or a name`;
    return build(value, (own) => binary(wholeSteps(own, step), "*", step), binary(step, "/", number(2)));
  };
}

const extreme =
  (name: "min" | "max"): Builder =>
  (args) =>
    args.length < 2 ? `${name} takes two values or more` : args.reduce((left, right) => binary(left, name, right));

export const FUNCTIONS = new Map<string, Builder>(
  Object.entries({
    min: extreme("min"),
    max: extreme("max"),
    floor: rounding("floor", (value, down) => down(value)),
    ceil: rounding("ceil", (value, down) => negated(down(negated(value)))),
    round: rounding("round", (value, down, half) => down(binary(value, "+", half))),
    abs: (args) => (args.length === 1 ? { kind: "abs", operand: args[0] } : "abs takes one value"),
    if: (args) =>
      args.length === 3 ? choice(args[0], args[1], args[2]) : "if takes three values: if(condition, a, b)",
  } satisfies Record<string, Builder>),
);
