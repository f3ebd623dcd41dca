import { type Code, i8x16, v128 } from "./instructions.ts";
import { type Body, Program } from "./program.ts";

function compiles(vector: (f: Body) => Code): boolean {
  try {
    const program = new Program();
    program.define(0, (f) => v128.any(vector(f)));
    return program.start().run() === 1;
  } catch {
    return false;
  }
}

/** False on processors without SSE4.1 or NEON. */
export function hasSimd(): boolean {
  return compiles((f) => f.bytes(1));
}

let relaxed: boolean | undefined;

/** A swizzle whose indices are all below 16. Both forms then give the same, and the relaxed one saves a clamp. */
export function swizzleWithin(table: Code, indices: Code): Code {
  relaxed ??= compiles((f) => i8x16.relaxedSwizzle(f.bytes(1), f.bytes(0)));
  return (relaxed ? i8x16.relaxedSwizzle : i8x16.swizzle)(table, indices);
}
