import { i32, type Operand } from "../../lib/wasm/instructions.ts";
import type { Body, Program } from "../../lib/wasm/program.ts";
import { BATCH } from "./worker.ts";

/** Kernels play a few games past the end of a batch, to fill their vectors. Arrays have room for them. */
export const SLOTS = BATCH + 32;

/**
 * The games of a batch that a kernel leaves to the reference engine: those too rare to be worth fast code,
 * and those that end in an error, which the reference engine then words.
 */
export class HandOvers {
  readonly #any: number;
  readonly #marks: number;

  constructor(program: Program) {
    this.#any = program.reserve(1);
    this.#marks = program.reserve(SLOTS);
  }

  mark(f: Body, index: Operand): void {
    f.do(i32.store8(index, this.#marks, 1));
    f.do(i32.store8(0, this.#any, 1));
  }

  /** After a batch: calls `play` for each handedOver game, in order. */
  settle(memory: ArrayBuffer, count: number, play: (index: number) => void): void {
    if (new Uint8Array(memory, this.#any, 1)[0] === 0) return;
    const marks = new Uint8Array(memory, this.#marks, SLOTS);
    const handedOver = marks.slice(0, count);
    marks.fill(0);
    new Uint8Array(memory, this.#any, 1)[0] = 0;
    for (let index = handedOver.indexOf(1); index >= 0; index = handedOver.indexOf(1, index + 1)) play(index);
  }
}
