// Compiles a condition to SIMD code for 16 games at once. Small whole numbers, the usual case, go through
// 16-bit lanes; anything else goes through doubles, step for step as evaluate.ts does.
import { times } from "../base/lists.ts";
import { type Code, f64x2, type Instruction, i8x16, i16x8, i32x4, v128, narrowWords } from "../wasm/instructions.ts";
import type { Body, Local } from "../wasm/program.ts";
import { COMPARISONS, childrenOf, type Expression, type Operator } from "./tree.ts";

export interface Lanes {
  /** A name's value, from 0 to `most`, as two vectors of eight 16-bit lanes. */
  read(name: string): Code[];
  most: number;
}

/** Masks of byte lanes. A lane is `faulty` if the reference engine must decide, as after a division by zero. */
export interface Verdict {
  holds: Code;
  faulty?: Code;
}

interface Arithmetic {
  constant(value: number): Code;
  operators: Partial<Record<Operator, Instruction>>;
}

function operatorsOf(lanes: typeof i16x8 | typeof f64x2): Arithmetic["operators"] {
  const { add, sub, mul, min, max, eq, ne, lt, le, gt, ge } = lanes;
  return { "+": add, "-": sub, "*": mul, min, max, "==": eq, "!=": ne, "<": lt, "<=": le, ">": gt, ">=": ge };
}

function isTest(tree: Expression): boolean {
  return tree.kind === "not" || (tree.kind === "binary" && ["and", "or", ...COMPARISONS].includes(tree.operator));
}

/** A bound on the size of the value; Infinity unless it and all its parts are whole and fit 16 bits. */
function bound(tree: Expression, most: number): number {
  const parts = childrenOf(tree).map((part) => bound(part, most));
  if (parts.some((part) => part > 32_767)) return Infinity;
  if (tree.kind === "leaf") return most;
  if (tree.kind === "number") return Number.isInteger(tree.value) ? Math.abs(tree.value) : Infinity;
  if (isTest(tree)) return 1;
  if (tree.kind !== "binary" || tree.operator === "min" || tree.operator === "max") return Math.max(...parts);
  if (tree.operator === "*") return parts[0] * parts[1];
  return tree.operator === "+" || tree.operator === "-" ? parts[0] + parts[1] : Infinity;
}

/** The value of a part that is worked out elsewhere, as every leaf is. */
type Given = (tree: Expression) => Code | undefined;

/** Compiles the tree for one vector of lanes. `live` masks the lanes in which a part is really evaluated. */
class Compiler {
  faulty: Local | undefined;
  readonly #f: Body;
  readonly #given: Given;
  readonly #whole: boolean;
  readonly #arithmetic: Arithmetic;

  constructor(f: Body, whole: boolean, given: Given) {
    this.#f = f;
    this.#given = given;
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
    const given = this.#given(tree);
    if (given || tree.kind === "leaf") return given ?? [];
    if (isTest(tree)) return f.vector(v128.and(this.test(tree, live), this.#arithmetic.constant(1)));

    if (tree.kind === "binary") {
      return this.#apply(tree.operator, this.value(tree.left, live), this.value(tree.right, live), live);
    }
    if (tree.kind === "if") {
      const condition = this.test(tree.condition, live);
      const yes = this.value(tree.yes, f.vector(v128.and(live, condition)));
      const no = this.value(tree.no, f.vector(v128.andnot(live, condition)));
      return f.vector(v128.bitselect(yes, no, condition));
    }
    const operand = this.value(tree.operand, live);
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
    const f = this.#f;
    const [zero, one] = [f.doubles(0), f.doubles(1)];
    const size = f.vector(f64x2.abs(exponent));
    const usable = f.vector(v128.and(f64x2.eq(size, f64x2.floor(size)), f64x2.lt(size, f.doubles(Infinity))));
    this.#fault(v128.andnot(live, usable));
    const [left, square, result] = [v128.and(size, usable), base, one].map((start) => f.vector(start));
    f.while(v128.any(left), () => {
      const half = f.vector(f64x2.mul(left, f.doubles(0.5)));
      f.set(left, f64x2.floor(half));
      f.set(result, v128.bitselect(f64x2.mul(result, square), result, f64x2.ne(half, left)));
      f.set(square, f64x2.mul(square, square));
    });
    const negative = f.vector(f64x2.lt(exponent, zero));
    return f.vector(v128.bitselect(this.#divide(one, result, v128.and(live, negative)), result, negative));
  }
}

const HIGH_HALF = [8, 9, 10, 11, 12, 13, 14, 15, 8, 9, 10, 11, 12, 13, 14, 15];
const EVEN_WORDS = [0, 1, 2, 3, 8, 9, 10, 11, 16, 17, 18, 19, 24, 25, 26, 27];

/** The `pair`th two of sixteen 16-bit lanes, as doubles. */
function doublesOf(f: Body, halves: Code[], pair: number): Code {
  const words = f.vector((pair & 2 ? i32x4.high : i32x4.low)(halves[pair >> 2]));
  return f.vector(f64x2.from(pair & 1 ? i8x16.shuffle(words, words, HIGH_HALF) : words));
}

/** Two vectors of 16-bit masks, or eight of 64-bit masks, as one of byte masks. */
function narrowed(masks: Code[]): Code {
  if (masks.length === 2) return i8x16.narrow(...masks);
  const words = times(4, (i) => i8x16.shuffle(masks[2 * i], masks[2 * i + 1], EVEN_WORDS));
  return narrowWords(words);
}

export function compileCondition(f: Body, tree: Expression, lanes: Lanes): Verdict {
  const isWhole = (part: Expression): boolean => bound(part, lanes.most) <= 32_767;
  const all = f.bytes(255);
  const inHalves = times(
    2,
    (half) => new Compiler(f, true, (part) => (part.kind === "leaf" ? lanes.read(part.name)[half] : undefined)),
  );
  if (isWhole(tree)) return { holds: narrowed(inHalves.map((compiler) => compiler.test(tree, all))) };

  // Even here, the whole parts are worked out eight lanes at a time, and only then made doubles.
  const wholes = new Map<Expression, Code[]>();
  const halvesOf = (part: Expression): Code[] => {
    const halves = wholes.get(part) ?? inHalves.map((compiler) => compiler.value(part, all));
    wholes.set(part, halves);
    return halves;
  };
  const parts = times(8, (pair) => {
    const compiler = new Compiler(f, false, (part) => (isWhole(part) ? doublesOf(f, halvesOf(part), pair) : undefined));
    return { holds: compiler.test(tree, all), faulty: compiler.faulty };
  });
  const faults = parts.flatMap(({ faulty }) => (faulty ? [faulty] : []));
  return { holds: narrowed(parts.map(({ holds }) => holds)), faulty: faults.length ? narrowed(faults) : undefined };
}
