// Takes the numbers out of a kernel's conditions and keeps them in its memory, so that one kernel serves all the
// conditions that differ only in their numbers.

import { type Code, v128 } from "../wasm/instructions.ts";
import { leaf } from "./functions.ts";
import { type Expression, type Leaf, withNumbers } from "./tree.ts";

const GIVEN = "given number";
/** Each number is kept as a vector of 16-bit integers, and then as a vector of doubles. */
export const GIVEN_BYTES = 32;
/** Code in 16-bit lanes depends on how large a whole number may be. A number beyond the last of these needs doubles. */
const BOUNDS = [15, 255];

/** The tree with a leaf for each number, which is added to `numbers`. An exponent stays, since its code depends on it. */
export function withGivenNumbers(tree: Expression, numbers: number[]): Expression {
  return withNumbers(tree, (own, parent) => {
    if (parent?.kind === "binary" && parent.operator === "**") return own;
    const bound = BOUNDS.find((most) => Number.isInteger(own.value) && Math.abs(own.value) <= most) ?? Infinity;
    return leaf(GIVEN, [String(numbers.push(own.value) - 1), String(bound)]);
  });
}

export const isGiven = ({ name }: Leaf): boolean => name === GIVEN;

/** The largest size that a given number can have in this kernel; Infinity if it may not be whole. */
export const boundOfGiven = ({ subjects }: Leaf): number => Number(subjects[1]);

/** `address` is where the kernel's numbers begin. */
export function readGiven({ subjects }: Leaf, address: number, as: "whole" | "double"): Code {
  return v128.load(0, address + GIVEN_BYTES * Number(subjects[0]) + (as === "whole" ? 0 : 16));
}

export function writeGiven(memory: ArrayBuffer, address: number, numbers: readonly number[]): void {
  numbers.forEach((value, index) => {
    new Int16Array(memory, address + GIVEN_BYTES * index, 8).fill(value);
    new Float64Array(memory, address + GIVEN_BYTES * index + 16, 2).fill(value);
  });
}
