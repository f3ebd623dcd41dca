// Compiles an expression to branch-free SIMD code. In doubles, it does the same operations as evaluate.ts, in order.

import { type Code, f64x2, i16x8, type Instruction, v128 } from "../wasm/instructions.ts";
import { Body, type Local } from "../wasm/program.ts";
import { anyPower, isSmallPower, smallPower } from "./kernel-power.ts";
import { type Expression, isTest, type Operator } from "./tree.ts";

interface Arithmetic {
  constant(value: number): Code;
  operators: Partial<Record<Operator, Instruction>>;
}

function operatorsOf(lanes: typeof i16x8 | typeof f64x2): Arithmetic["operators"] {
  const { add, sub, mul, min, max, eq, ne, lt, le, gt, ge } = lanes;
  return { "+": add, "-": sub, "*": mul, min, max, "==": eq, "!=": ne, "<": lt, "<=": le, ">": gt, ">=": ge };
}

/** Supplies the code for a subtree that is computed elsewhere, as every leaf must be; otherwise undefined. */
type Lookup = (tree: Expression) => Code | undefined;

/**
 * Compiles a tree for one SIMD vector, of 16-bit integers if `whole` and otherwise of doubles. `live` masks the lanes
 * in which a subtree is really evaluated, so that only those can be marked `faulty`.
 */
export class Compiler {
  faulty: Local | undefined;
  readonly #f: Body;
  readonly #lookup: Lookup;
  readonly #whole: boolean;
  readonly #arithmetic: Arithmetic;

  constructor(f: Body, whole: boolean, lookup: Lookup) {
    this.#f = f;
    this.#lookup = lookup;
    this.#whole = whole;
    this.#arithmetic = whole
      ? { constant: (value) => f.shorts(value), operators: operatorsOf(i16x8) }
      : { constant: (value) => f.doubles(value), operators: operatorsOf(f64x2) };
  }

  test(tree: Expression, live: Code): Local {
    const f = this.#f;
    if (tree.kind === "not") return f.vector(v128.not(this.test(tree.operand, live)));
    if (tree.kind !== "binary" || !isTest(tree)) {
      return this.#apply("!=", this.value(tree, live), this.#arithmetic.constant(0), live);
    }
    if (tree.operator !== "and" && tree.operator !== "or") {
      return this.#apply(tree.operator, this.value(tree.left, live), this.value(tree.right, live), live);
    }
    const left = this.test(tree.left, live);
    return tree.operator === "and"
      ? f.vector(v128.and(left, this.test(tree.right, f.vector(v128.and(live, left)))))
      : f.vector(v128.or(left, this.test(tree.right, f.vector(v128.andnot(live, left)))));
  }

  value(tree: Expression, live: Code): Code {
    const f = this.#f;
    if (tree.kind === "number") return this.#arithmetic.constant(tree.value);
    const found = this.#lookup(tree);
    if (found || tree.kind === "leaf") return found ?? [];
    if (isTest(tree)) return f.vector(v128.and(this.test(tree, live), this.#arithmetic.constant(1)));

    if (tree.kind === "binary") {
      if (isSmallPower(tree)) return smallPower(f, this.value(tree.left, live), tree.right.value);
      const [left, right] = [this.value(tree.left, live), this.value(tree.right, live)];
      const cannotFail = tree.operator === "/" && tree.right.kind === "number" && tree.right.value !== 0;
      return cannotFail ? f.vector(f64x2.div(left, right)) : this.#apply(tree.operator, left, right, live);
    }
    if (tree.kind === "if") {
      const condition = this.test(tree.condition, live);
      const yes = this.value(tree.yes, f.vector(v128.and(live, condition)));
      const no = this.value(tree.no, f.vector(v128.andnot(live, condition)));
      return f.vector(v128.bitselect(yes, no, condition));
    }
    const operand = this.value(tree.operand, live);
    if (tree.kind === "abs")
      return this.#apply("max", operand, this.#apply("-", this.#arithmetic.constant(0), operand, live), live);
    return this.#whole ? operand : f.vector(f64x2.floor(operand));
  }

  #apply(operator: Operator, a: Code, b: Code, live: Code): Local {
    const plain = this.#arithmetic.operators[operator];
    if (plain) return this.#f.vector(plain(a, b));
    if (operator === "**") return this.#power(a, b, live);
    const quotient = this.#divide(a, b, live);
    return operator === "/" ? quotient : this.#f.vector(f64x2.sub(a, f64x2.mul(b, f64x2.trunc(quotient))));
  }

  #fault(mask: Code): void {
    this.faulty = this.#f.vector(this.faulty ? v128.or(this.faulty, mask) : mask);
  }

  #divide(a: Code, b: Code, live: Code): Local {
    this.#fault(v128.and(live, f64x2.eq(b, this.#f.doubles(0))));
    return this.#f.vector(f64x2.div(a, b));
  }

  #power(base: Code, exponent: Code, live: Code): Local {
    const { value, faulty } = anyPower(this.#f, base, exponent);
    this.#fault(v128.and(live, faulty));
    return value;
  }
}
