// Builds WebAssembly modules at run time. Kernels are TypeScript that emits code, so each is specialised for one table
// and one seed: loops over seats unroll, and rules that the table does not use cost nothing.

import { times } from "../base/lists.ts";
import { utf8 } from "../base/text.ts";
import { type Code, code, i32, i8x16, type Operand, unsigned, v128 } from "./instructions.ts";

const TYPES = { i32: 0x7f, i64: 0x7e, f64: 0x7c, v128: 0x7b };
export type Type = keyof typeof TYPES;
/** Reads a variable when used as code. */
export type Local = Code & { readonly index: number };
export type Jump = (condition?: Operand) => void;
/** Emits a call to a function, which returns one i32. */
export type FunctionCall = (...args: Operand[]) => Code;
export type Exported = (...args: number[]) => number;

/** Flattens code ten times as fast as `flat(Infinity)`, which matters in a sweep of large tables. */
function bytesOf(nested: Code, bytes: number[] = []): number[] {
  for (let at = 0; at < nested.length; at++) {
    const part = nested[at];
    if (typeof part === "number") bytes.push(part);
    else bytesOf(part, bytes);
  }
  return bytes;
}
const list = (items: readonly Code[]): Code => [unsigned(items.length), items];
const sized = (nested: Code): Code => {
  const bytes = bytesOf(nested);
  return [unsigned(bytes.length), bytes];
};
const section = (id: number, items: readonly Code[]): Code => [id, sized(list(items))];
const name = (text: string): Code => sized([...utf8(text)]);

/** The statements of one function, in the order in which they are added. */
export class Body {
  readonly program: Program;
  readonly params: Local[];
  /** Whether vector constants are loaded once, into variables. Without loops, loading at each use is faster. */
  keepsConstants = true;
  readonly #types: Type[] = [];
  readonly #prologue: Code[] = [];
  readonly #statements: Code[] = [];
  readonly #constants = new Map<number, Local>();
  #depth = 0;

  constructor(program: Program, params: readonly Type[]) {
    this.program = program;
    this.params = params.map((type) => this.local(type));
  }

  get localCount(): number {
    return this.#types.length;
  }

  /** A new variable, zero at first. */
  local(type: Type): Local {
    const index = this.#types.push(type) - 1;
    return Object.assign([0x20, unsigned(index)], { index });
  }

  let(type: Type, value: Operand): Local {
    const local = this.local(type);
    this.set(local, value);
    return local;
  }

  /** Short for `let("v128", value)`. */
  vector(value: Code): Local {
    return this.let("v128", value);
  }

  set(local: Local, value: Operand): void {
    this.do([code(value), 0x21, unsigned(local.index)]);
  }

  do(statement: Code): void {
    this.#statements.push(statement);
  }

  /** Makes a call for its side effects, and drops its result. */
  call(call: Code): void {
    this.do([call, 0x1a]);
  }

  /** A constant vector, loaded once: V8 would rebuild a `v128.const` from two halves at every use. */
  constant(lanes: ArrayBufferView): Code {
    const address = this.program.constant(lanes);
    if (!this.keepsConstants) return v128.load(0, address);
    let local = this.#constants.get(address);
    if (!local) {
      local = this.local("v128");
      this.#prologue.push([v128.load(0, address), 0x21, unsigned(local.index)]);
      this.#constants.set(address, local);
    }
    return local;
  }

  bytes(value: number): Code {
    return this.constant(new Uint8Array(16).fill(value));
  }

  shorts(value: number): Code {
    return this.constant(new Uint16Array(8).fill(value));
  }

  words(value: number): Code {
    return this.constant(new Uint32Array(4).fill(value));
  }

  doubles(value: number): Code {
    return this.constant(new Float64Array(2).fill(value));
  }

  #nest(opening: Code, inside: (jump: Jump) => void): void {
    this.do([opening, 0x40]);
    const depth = ++this.#depth;
    inside((condition) => {
      const label = unsigned(this.#depth - depth);
      this.do(condition === undefined ? [0x0c, label] : [code(condition), 0x0d, label]);
    });
    this.#depth--;
    this.do([0x0b]);
  }

  if(condition: Operand, then: () => void, otherwise?: () => void): void {
    this.#nest([code(condition), 0x04], () => {
      then();
      if (!otherwise) return;
      this.do([0x05]);
      otherwise();
    });
  }

  block(inside: (leave: Jump) => void): void {
    this.#nest([0x02], inside);
  }

  /** Runs `inside` once, and repeats it whenever it jumps to `again`. */
  loop(inside: (again: Jump) => void): void {
    this.#nest([0x03], inside);
  }

  while(condition: Code, inside: () => void): void {
    this.if(condition, () =>
      this.loop((again) => {
        inside();
        again(condition);
      }),
    );
  }

  /**
   * Runs the case that `index` names. The cases are tested in order, so put the likeliest first. The processor then
   * mispredicts just once, and predicts later branches better than it would after a jump table.
   */
  switch(index: Code, cases: readonly (() => void)[]): void {
    this.block((leave) => {
      const nest = (count: number, jumps: readonly Jump[]): void => {
        if (count === 0) {
          for (const [at, jump] of jumps.entries()) jump(at < jumps.length - 1 ? i32.eq(index, at) : undefined);
          return;
        }
        this.block((jump) => nest(count - 1, [jump, ...jumps]));
        cases[count - 1]();
        leave();
      };
      nest(cases.length, []);
    });
  }

  /** Counts from 0 up to `end`, in steps. */
  for(end: Operand, step: number, inside: (index: Local) => void): void {
    const index = this.let("i32", 0);
    this.while(i32.lt(index, end), () => {
      inside(index);
      this.set(index, i32.add(index, step));
    });
  }

  /** Runs `inside` with the index of each set bit, lowest first. */
  forBits(mask: Code, inside: (bit: Local) => void): void {
    const left = this.let("i32", mask);
    this.while(left, () => {
      inside(this.let("i32", i32.ctz(left)));
      this.set(left, i32.and(left, i32.sub(left, 1)));
    });
  }

  encode(result: Operand): Code {
    const locals = this.#types.slice(this.params.length).map((type) => [1, TYPES[type]]);
    return sized([list(locals), this.#prologue, this.#statements, code(result), 0x0b]);
  }
}

interface Entry {
  params: readonly Type[];
  body?: Code;
  callback?: Exported;
}

const words = (count: number): Type[] => times(count, () => "i32");

/** A module under construction. Its memory is allocated in the order in which it is reserved. */
export class Program {
  readonly #functions: Entry[] = [];
  readonly #data: [number, Uint8Array][] = [];
  readonly #constants = new Map<string, number>();
  #size = 0;

  /** Reserves zeroed memory and returns its address, aligned to a cache line unless it is small. */
  reserve(bytes: number, alignment = bytes > 16 ? 64 : 16): number {
    const address = Math.ceil(this.#size / alignment) * alignment;
    this.#size = address + bytes;
    return address;
  }

  /** The address of a copy of the values. */
  data(values: ArrayBufferView): number {
    const address = this.reserve(values.byteLength);
    this.#data.push([address, new Uint8Array(values.buffer, values.byteOffset, values.byteLength)]);
    return address;
  }

  /** The address of a vector that is never written. */
  constant(lanes: ArrayBufferView): number {
    const key = new Uint32Array(lanes.buffer, lanes.byteOffset, 4).join();
    const address = this.#constants.get(key) ?? this.data(lanes);
    this.#constants.set(key, address);
    return address;
  }

  #add(entry: Entry): FunctionCall {
    const index = this.#functions.push(entry) - 1;
    return (...args) => [args.map(code), 0x10, unsigned(index)];
  }

  /** Imports a JavaScript function for the kernel to call. Add all callbacks before the first `define`. */
  callback(callback: Exported): FunctionCall {
    return this.#add({ params: words(callback.length), callback });
  }

  /** Defines a function. `takes` is the types of its parameters, or a count of i32s. */
  define(takes: number | readonly Type[], write: (body: Body, ...params: Local[]) => Operand): FunctionCall {
    const params = typeof takes === "number" ? words(takes) : takes;
    const body = new Body(this, params);
    return this.#add({ params, body: body.encode(write(body, ...body.params)) });
  }

  /** Compiles the module. `run` is the function that was defined last. */
  start(): { run: Exported; memory: ArrayBuffer } {
    const all = this.#functions.map((entry, index) => ({ ...entry, index }));
    const callbacks = all.filter((entry) => entry.callback);
    const defined = all.filter((entry) => entry.body);
    const imports = callbacks.map(({ index }) => [name("js"), name(String(index)), 0, unsigned(index)]);
    const bytes = bytesOf([
      [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
      section(
        1,
        all.map(({ params }) => [0x60, list(params.map((type) => [TYPES[type]])), 1, TYPES.i32]),
      ),
      section(2, [[name("js"), name("memory"), 2, 0, 0], ...imports]),
      section(
        3,
        defined.map(({ index }) => unsigned(index)),
      ),
      section(7, [[name("run"), 0, unsigned(all.length - 1)]]),
      section(
        10,
        defined.map(({ body }) => body ?? []),
      ),
    ]);
    const memory = new WebAssembly.Memory({ initial: Math.ceil(this.#size / 65_536) });
    for (const [address, values] of this.#data) new Uint8Array(memory.buffer).set(values, address);
    const js = { memory, ...Object.fromEntries(callbacks.map(({ index, callback }) => [index, callback])) };
    const instance = new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(bytes)), { js });
    return { run: instance.exports.run as Exported, memory: memory.buffer };
  }
}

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

/** A swizzle for indices that are all below 16. Uses relaxed SIMD if available: the same result, without a clamp. */
export function swizzleWithin(table: Code, indices: Code): Code {
  relaxed ??= compiles((f) => i8x16.relaxedSwizzle(f.bytes(1), f.bytes(0)));
  return (relaxed ? i8x16.relaxedSwizzle : i8x16.swizzle)(table, indices);
}
