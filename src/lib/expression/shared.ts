// A formula of a game's rules, written once as an expression, so that the reference engine and the kernels agree.

import { formulaOf } from "./evaluate.ts";
import { parseExpression } from "./parse.ts";
import type { Expression } from "./tree.ts";

export interface Shared {
  names: readonly string[];
  tree: Expression;
  /** Takes a value for each name, in order. */
  of(...values: number[]): number;
}

export function shared(names: readonly string[], source: string | Expression): Shared {
  const tree = typeof source === "string" ? parseExpression(source, { names }) : source;
  const formula = formulaOf<number[]>(tree, ({ name }) => {
    const index = names.indexOf(name);
    return (values) => values[index];
  });
  return { names, tree, of: (...values) => formula(values) };
}
