// Evaluates an expression in JavaScript, by turning its tree into closures.

import { GameFault } from "../base/errors.ts";
import { divide, type Expression, type Leaf, type Operator, power } from "./tree.ts";

export type Formula<Scope> = (scope: Scope) => number;

function combine<S>(operator: Operator, a: Formula<S>, b: Formula<S>): Formula<S> {
  switch (operator) {
    case "+":
      return (s) => a(s) + b(s);
    case "-":
      return (s) => a(s) - b(s);
    case "*":
      return (s) => a(s) * b(s);
    case "/":
      return (s) => divide(a(s), b(s));
    case "%":
      // Spelt out because WebAssembly has no remainder of doubles, and the engines must agree.
      return (s) => {
        const [x, y] = [a(s), b(s)];
        return x - y * Math.trunc(divide(x, y));
      };
    case "**":
      return (s) => power(a(s), b(s));
    case "min":
      return (s) => Math.min(a(s), b(s));
    case "max":
      return (s) => Math.max(a(s), b(s));
    case "==":
      return (s) => (a(s) === b(s) ? 1 : 0);
    case "!=":
      return (s) => (a(s) !== b(s) ? 1 : 0);
    case "<":
      return (s) => (a(s) < b(s) ? 1 : 0);
    case "<=":
      return (s) => (a(s) <= b(s) ? 1 : 0);
    case ">":
      return (s) => (a(s) > b(s) ? 1 : 0);
    case ">=":
      return (s) => (a(s) >= b(s) ? 1 : 0);
    case "and":
      return (s) => (a(s) !== 0 && b(s) !== 0 ? 1 : 0);
    case "or":
      return (s) => (a(s) !== 0 || b(s) !== 0 ? 1 : 0);
  }
}

/** Turns a tree into a function. `and`, `or` and `if` evaluate only what they need. */
export function formulaOf<Scope>(tree: Expression, bind: (leaf: Leaf) => Formula<Scope>): Formula<Scope> {
  switch (tree.kind) {
    case "leaf":
      return bind(tree);
    case "number": {
      const { value } = tree;
      return () => value;
    }
    case "not": {
      const operand = formulaOf(tree.operand, bind);
      return (s) => (operand(s) === 0 ? 1 : 0);
    }
    case "floor": {
      const operand = formulaOf(tree.operand, bind);
      return (s) => Math.floor(operand(s));
    }
    case "abs": {
      const operand = formulaOf(tree.operand, bind);
      return (s) => Math.abs(operand(s));
    }
    case "binary":
      return combine(tree.operator, formulaOf(tree.left, bind), formulaOf(tree.right, bind));
    case "if": {
      const [condition, yes, no] = [tree.condition, tree.yes, tree.no].map((part) => formulaOf(part, bind));
      return (s) => (condition(s) !== 0 ? yes(s) : no(s));
    }
  }
}

/** Wraps a formula so that a GameFault quotes its text. Only `/`, `%` and `**` can fail. */
export function named<Scope>(text: string, formula: Formula<Scope>): Formula<Scope> {
  if (!/[/%]|\*\*/.test(text)) return formula;
  return (scope) => {
    try {
      return formula(scope);
    } catch (error) {
      throw error instanceof GameFault ? new GameFault(`${error.message} in "${text}"`) : error;
    }
  };
}

/** The value of an expression over a few known names; undefined if it has no value. */
export function valueWith(tree: Expression, known: Record<string, number>): number | undefined {
  try {
    return formulaOf<null>(
      tree,
      ({ name }) =>
        () =>
          known[name],
    )(null);
  } catch (error) {
    if (error instanceof GameFault) return undefined;
    throw error;
  }
}
