// Finds the nets at which a step goes the same way, for the memo. A step sees the net only through the parts of its
// expressions that rise or fall with it, such as `net > 100` or `floor(rail / 50)`. If each of those has the same value
// at two nets, it has that value at every net between, and the step is the same. A trace is a hash of those values.

import { childrenOf, type Expression, leavesOf, type Operator } from "../../../lib/expression/tree.ts";
import { MemoryCell } from "../../../lib/wasm/cells.ts";
import { type Code, i32, i64, type Operand } from "../../../lib/wasm/instructions.ts";
import type { Body, Program } from "../../../lib/wasm/program.ts";
import { hashedIn } from "../../../lib/wasm/tables.ts";

/** With one operand fixed, these only rise or only fall with the other, rounding included. */
const MONOTONIC: readonly Operator[] = ["+", "-", "*", "min", "max", "<", "<=", ">", ">="];

export function readsNet(tree: Expression): boolean {
  return leavesOf(tree).some(({ name }) => name === "net" || name === "rail");
}

/** Whether a tree that reads the net only rises, or only falls, with it. */
export function isMonotonic(tree: Expression): boolean {
  const [reading, another] = childrenOf(tree).filter(readsNet);
  if (tree.kind === "leaf") return true;
  if (!reading || another || !isMonotonic(reading)) return false;
  if (tree.kind !== "binary") return tree.kind === "floor";
  return MONOTONIC.includes(tree.operator) || (tree.operator === "/" && reading === tree.left);
}

/** The largest monotonic subtrees, which hold every reading of the net. */
export function monotonicParts(tree: Expression): Expression[] {
  if (!readsNet(tree)) return [];
  return isMonotonic(tree) ? [tree] : childrenOf(tree).flatMap(monotonicParts);
}

export class NetTrace {
  /** 0 if nothing has read the net. */
  readonly value: Code;
  readonly #hash: MemoryCell;
  readonly #isOn: MemoryCell;

  constructor(program: Program) {
    this.#hash = new MemoryCell(program, "i64");
    this.#isOn = new MemoryCell(program, "byte");
    this.value = this.#hash.value;
  }

  /** Takes a new trace of the steps that `run` emits. */
  take(f: Body, run: () => void): void {
    this.#hash.set(f, i64.constant(0));
    this.#isOn.set(f, 1);
    run();
    this.#isOn.set(f, 0);
  }

  /** Adds the i64s that `values` emits, if a trace is being taken and the condition holds. */
  add(f: Body, values: () => Code[], condition: Operand = 1): void {
    f.if(this.#isOn.value, () =>
      f.if(i32.ne(condition, 0), () => {
        for (const value of values()) this.#hash.set(f, hashedIn(i64.add(this.value, i64.constant(1)), value));
      }),
    );
  }
}
