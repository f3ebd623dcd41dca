// The syntax tree of an expression, and the two operations that can fail: division and powers.

import { GameFault } from "../base/errors.ts";

export const COMPARISONS = ["==", "!=", "<=", ">=", "<", ">"] as const;
export type Comparator = (typeof COMPARISONS)[number];
export type Operator = Comparator | "+" | "-" | "*" | "/" | "%" | "**" | "min" | "max" | "and" | "or";

/** What a game supplies: a plain name such as `chips`, or a question such as `on("come 6")`. */
export interface Leaf {
  kind: "leaf";
  name: string;
  subjects: string[];
}

export type Expression =
  | Leaf
  /** `param` is the name of the param that gave the value, if one did. */
  | { kind: "number"; value: number; param?: string }
  | { kind: "not" | "floor" | "abs"; operand: Expression }
  | { kind: "binary"; operator: Operator; left: Expression; right: Expression }
  | { kind: "if"; condition: Expression; yes: Expression; no: Expression };

/** An expression together with what the user typed. */
export interface Written {
  text: string;
  tree: Expression;
}

export function childrenOf(tree: Expression): Expression[] {
  if (tree.kind === "binary") return [tree.left, tree.right];
  if (tree.kind === "if") return [tree.condition, tree.yes, tree.no];
  return "operand" in tree ? [tree.operand] : [];
}

/** A copy of the tree, with each number replaced by what `replace` gives for it and the node above it. */
export function withNumbers(
  tree: Expression,
  replace: (own: Expression & { kind: "number" }, parent: Expression | undefined) => Expression,
  parent?: Expression,
): Expression {
  if (tree.kind === "leaf") return tree;
  if (tree.kind === "number") return replace(tree, parent);
  const [a, b, c] = childrenOf(tree).map((child) => withNumbers(child, replace, tree));
  if (tree.kind === "binary") return { ...tree, left: a, right: b };
  return tree.kind === "if" ? { ...tree, condition: a, yes: b, no: c } : { ...tree, operand: a };
}

export function leavesOf(tree: Expression | undefined): Leaf[] {
  const leaves: Leaf[] = [];
  const visit = (part: Expression): void =>
    part.kind === "leaf" ? void leaves.push(part) : childrenOf(part).forEach(visit);
  if (tree) visit(tree);
  return leaves;
}

/** The number of nodes, with a subtree counted each time that it is used. */
export function sizeOf(tree: Expression, known = new Map<Expression, number>()): number {
  const size = known.get(tree) ?? childrenOf(tree).reduce((all, child) => all + sizeOf(child, known), 1);
  known.set(tree, size);
  return size;
}

/** Whether a tree is a comparison, or is made of `and`, `or` or `not`, and so can only be 0 or 1. */
export function isTest(tree: Expression): boolean {
  return tree.kind === "not" || (tree.kind === "binary" && ["and", "or", ...COMPARISONS].includes(tree.operator));
}

/**
 * The numbers with which the trees compare a name; undefined if they use it in any other way. `orCap` also allows
 * `min(name, 5)`, for a caller who only needs to know that all values above the largest number have the same effect.
 */
export function thresholdsOf(name: string, trees: readonly Expression[], orCap = false): number[] | undefined {
  const found: number[] = [];
  const isName = (part: Expression): boolean => part.kind === "leaf" && part.name === name;
  const isOnlyTested = (tree: Expression): boolean => {
    const parts = childrenOf(tree);
    if (!isTest(tree) && !(orCap && tree.kind === "binary" && tree.operator === "min"))
      return !isName(tree) && parts.every(isOnlyTested);
    const isLogic = tree.kind !== "binary" || tree.operator === "and" || tree.operator === "or";
    return parts.every((part, side) => {
      if (!isName(part)) return isOnlyTested(part);
      const other = isLogic ? ({ kind: "number", value: 0 } as const) : parts[1 - side];
      return other.kind === "number" && found.push(other.value) > 0;
    });
  };
  return trees.every(isOnlyTested) ? found : undefined;
}

export function divide(a: number, b: number): number {
  if (b === 0) throw new GameFault("division by zero");
  return a / b;
}

/** By squaring, because Math.pow may round differently from one machine to the next. */
export function power(base: number, exponent: number): number {
  if (!Number.isInteger(exponent)) throw new GameFault(`** needs a whole exponent, not ${exponent}`);
  let result = 1;
  for (let left = Math.abs(exponent), square = base; left > 0; left = Math.floor(left / 2), square *= square) {
    if (left % 2 === 1) result *= square;
  }
  return exponent < 0 ? divide(1, result) : result;
}
