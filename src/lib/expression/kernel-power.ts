// The SIMD version of `power` in tree.ts, for two doubles. It is unrolled or called, never an inline loop, because V8's
// memory use grows with a function's loops times its variables.
import { type Code, f64x2, v128 } from "../wasm/instructions.ts";
import type { Body, FunctionCall, Local, Program } from "../wasm/program.ts";
import type { Expression } from "./tree.ts";

const MOST_SMALL = 16;

export function isSmallPower(tree: Expression): tree is Expression & { left: Expression; right: { value: number } } {
  if (tree.kind !== "binary" || tree.operator !== "**" || tree.right.kind !== "number") return false;
  return tree.right.value >= 0 && tree.right.value <= MOST_SMALL;
}

/** Exponentiation by squaring, unrolled for a constant exponent. */
export function smallPower(f: Body, base: Code, exponent: number): Code {
  let result: Code = f.doubles(1);
  for (let left = exponent, square = f.vector(base); left > 0; left >>= 1) {
    if (left % 2 === 1) result = f.vector(f64x2.mul(result, square));
    if (left > 1) square = f.vector(f64x2.mul(square, square));
  }
  return result;
}

/** The base and the exponent are passed in two memory cells, which then receive the result and the fault mask. */
interface PowerFunction {
  call: FunctionCall;
  cells: [number, number];
}

const DEFINED = new WeakMap<Program, PowerFunction>();

function definePower(program: Program): PowerFunction {
  const cells: [number, number] = [program.reserve(16), program.reserve(16)];
  const call = program.define(0, (f) => {
    const [square, exponent] = cells.map((cell) => f.vector(v128.load(0, cell)));
    const [zero, one] = [f.doubles(0), f.doubles(1)];
    const size = f.vector(f64x2.abs(exponent));
    const usable = f.vector(v128.and(f64x2.eq(size, f64x2.floor(size)), f64x2.lt(size, f.doubles(Infinity))));
    const [left, result] = [v128.and(size, usable), one].map((start) => f.vector(start));
    f.while(v128.any(left), () => {
      const half = f.vector(f64x2.mul(left, f.doubles(0.5)));
      f.set(left, f64x2.floor(half));
      f.set(result, v128.bitselect(f64x2.mul(result, square), result, f64x2.ne(half, left)));
      f.set(square, f64x2.mul(square, square));
    });
    const negative = f.vector(f64x2.lt(exponent, zero));
    f.do(v128.store(0, cells[0], v128.bitselect(f64x2.div(one, result), result, negative)));
    f.do(v128.store(0, cells[1], v128.or(v128.not(usable), v128.and(negative, f64x2.eq(result, zero)))));
    return 0;
  });
  return { call, cells };
}

/** `faulty` masks the lanes with an exponent that is not whole, or a division by zero. */
export function anyPower(f: Body, base: Code, exponent: Code): { value: Local; faulty: Local } {
  const power = DEFINED.get(f.program) ?? definePower(f.program);
  DEFINED.set(f.program, power);
  f.do(v128.store(0, power.cells[0], base));
  f.do(v128.store(0, power.cells[1], exponent));
  f.call(power.call());
  const [value, faulty] = power.cells.map((cell) => f.vector(v128.load(0, cell)));
  return { value, faulty };
}
