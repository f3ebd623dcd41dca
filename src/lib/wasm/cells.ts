// Variables that live in a kernel's memory, so that its functions can share them.

import { times } from "../base/lists.ts";
import { roundedUp } from "../base/numbers.ts";
import { type Code, f64, f64x2, i32, i64, type Operand, v128 } from "./instructions.ts";
import type { Body, Program } from "./program.ts";

const KINDS = {
  /** An i32 from 0 to 255. */
  byte: { size: 1, load: i32.load8, store: i32.store8, add: i32.add },
  i32: { size: 4, load: i32.load, store: i32.store, add: i32.add },
  /** An i64 from 0 to 2^32 − 1. */
  short: { size: 4, load: i64.load32, store: i64.store32, add: i64.add },
  i64: { size: 8, load: i64.load, store: i64.store, add: i64.add },
  /** A double, which is read into both lanes of a vector and written from its first. */
  double: {
    size: 8,
    load: f64x2.loadSplat,
    store: (address: Operand, offset: number, value: Operand) => f64.store(address, offset, f64x2.lane(value, 0)),
    add: f64x2.add,
  },
  pair: { size: 16, load: v128.load, store: v128.store, add: f64x2.add },
};

export class MemoryCell {
  readonly address: number;
  readonly size: number;
  readonly value: Code;
  readonly #kind: (typeof KINDS)[keyof typeof KINDS];

  /** Reserves new memory if `place` is a program. Otherwise `place` is the cell's address. */
  constructor(place: Program | number, kind: keyof typeof KINDS) {
    this.#kind = KINDS[kind];
    this.size = this.#kind.size;
    this.address = typeof place === "number" ? place : place.reserve(this.#kind.size, this.#kind.size);
    this.value = this.#kind.load(0, this.address);
  }

  /** The cell's `index`th group of eight bytes, as an i64 cell. */
  word(index = 0): MemoryCell {
    return new MemoryCell(this.address + 8 * index, "i64");
  }

  set(f: Body, value: Operand): void {
    f.do(this.#kind.store(0, this.address, value));
  }

  add(f: Body, value: Operand): void {
    this.set(f, this.#kind.add(this.value, value));
  }

  /** The cell's value in the copy of `block` at `address`. */
  valueIn(block: Block, address: Operand): Code {
    return this.#kind.load(address, this.address - block.address);
  }

  setIn(f: Body, block: Block, address: Operand, value: Operand): void {
    f.do(this.#kind.store(address, this.address - block.address, value));
  }
}

/** A range of memory that is copied as a unit. Its size is a multiple of 16 bytes. */
export interface Block {
  address: number;
  size: number;
}

/** Lays out the cells that `make` creates as one contiguous block. */
export function together<T extends object>(program: Program, make: () => T): T & Block {
  const address = program.reserve(0, 64);
  const cells = make();
  return { ...cells, address, size: roundedUp(program.reserve(0, 16) - address, 16) };
}

/** Copies up to this size are unrolled, because `memory.copy` calls out of WebAssembly. */
const SMALL = 1024;

export function copy(f: Body, to: Operand, from: Operand, size: number): void {
  if (size > SMALL) f.do(i32.copy(to, from, size));
  else for (let at = 0; at < size; at += 16) f.do(v128.store(to, at, v128.load(from, at)));
}

/** Whether a block differs from the one at another address. */
export function blocksDiffer({ address, size }: Block, other: number): Code {
  const differences = times(size / 16, (at) => v128.xor(v128.load(16 * at, address), v128.load(16 * at, other)));
  return v128.any(differences.reduce((a, b) => v128.or(a, b)));
}
