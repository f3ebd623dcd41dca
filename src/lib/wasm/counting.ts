// Counts 16-bit values in WebAssembly. JavaScript's checks on each array access would triple the cost.

import { type Code, i32 } from "./instructions.ts";
import { Program } from "./program.ts";

export interface Counting {
  /** How often each value has been added. */
  counts: Int32Array;
  add(values: Uint16Array, count: number): void;
}

/** `most` is the largest number of values in one call of `add`. */
export function counting(most: number): Counting {
  const program = new Program();
  const [from, into] = [program.reserve(2 * most + 8), program.reserve(4 << 16)];
  program.define(1, (f, count) => {
    const countAt = (offset: Code, steps: number[]): void => {
      const bins = steps.map((step) => f.let("i32", i32.shl(i32.load16(offset, from + step), 2)));
      for (const bin of bins) f.do(i32.store(bin, into, i32.add(i32.load(bin, into), 1)));
    };
    const eights = f.let("i32", i32.shl(i32.and(count, -8), 1));
    f.for(eights, 16, (offset) => countAt(offset, [0, 2, 4, 6, 8, 10, 12, 14]));
    f.for(i32.shl(i32.and(count, 7), 1), 2, (offset) => countAt(i32.add(eights, offset), [0]));
    return 0;
  });
  const { run, memory } = program.start();
  const copy = new Uint16Array(memory, from, most);
  return {
    counts: new Int32Array(memory, into, 1 << 16),
    add(values, count) {
      copy.set(values.subarray(0, count));
      run(count);
    },
  };
}
