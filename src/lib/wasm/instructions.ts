// WebAssembly instructions as functions from operands to bytes.
// Opcodes: WebAssembly Core Specification 2.0, section 5.4.

/** Bytes, nested so that building an expression copies nothing. */
export type Code = readonly (number | Code)[];
/** A number stands for an i32 constant. */
export type Operand = Code | number;
export type Instruction = (...operands: Operand[]) => Code;
/** Reads or writes at `address + offset`, where the offset is fixed. */
type Load = (address: Operand, offset?: number) => Code;
type Store = (address: Operand, offset: number, value: Operand) => Code;

export function unsigned(value: number): number[] {
  return value < 128 ? [value] : [(value & 127) | 128, ...unsigned(value >>> 7)];
}

function signed(value: bigint): number[] {
  const low = Number(value & 127n);
  return value >= -64n && value < 64n ? [low] : [low | 128, ...signed(value >> 7n)];
}

export function code(operand: Operand): Code {
  if (typeof operand !== "number") return operand;
  return operand >= 0 && operand < 64 ? [0x41, operand] : [0x41, signed(BigInt(operand | 0))];
}

const op =
  (...opcode: Code): Instruction =>
  (...operands) => [operands.map(code), opcode];
const simd = (opcode: number): Instruction => op(0xfd, unsigned(opcode));
const load =
  (...opcode: number[]): Load =>
  (address, offset = 0) => [code(address), opcode, 0, unsigned(offset)];
const store =
  (...opcode: number[]): Store =>
  (address, offset, value) => [code(address), code(value), opcode, 0, unsigned(offset)];

/** `select(a, b, condition)` is `condition ? a : b`, without a branch. */
export const select = op(0x1b);

export const i32 = {
  load: load(0x28),
  load8: load(0x2d),
  load16: load(0x2f),
  store: store(0x36),
  store8: store(0x3a),
  store16: store(0x3b),
  eqz: op(0x45),
  eq: op(0x46),
  ne: op(0x47),
  lt: op(0x48),
  ltUnsigned: op(0x49),
  gt: op(0x4a),
  ge: op(0x4e),
  ctz: op(0x68),
  popcnt: op(0x69),
  add: op(0x6a),
  sub: op(0x6b),
  mul: op(0x6c),
  and: op(0x71),
  or: op(0x72),
  xor: op(0x73),
  shl: op(0x74),
  shr: op(0x76),
  rotl: op(0x77),
  /** `copy(to, from, bytes)` */
  copy: op(0xfc, 10, 0, 0),
};

export const i64 = {
  constant: (value: number | bigint): Code => [0x42, signed(BigInt(value))],
  load: load(0x29),
  load32: load(0x35),
  store: store(0x37),
  store32: store(0x3e),
  eqz: op(0x50),
  eq: op(0x51),
  ne: op(0x52),
  lt: op(0x53),
  gt: op(0x55),
  gtUnsigned: op(0x56),
  le: op(0x57),
  ge: op(0x59),
  add: op(0x7c),
  sub: op(0x7d),
  mul: op(0x7e),
  /** Unsigned. */
  div: op(0x80),
  and: op(0x83),
  or: op(0x84),
  xor: op(0x85),
  shr: op(0x88),
  rotl: op(0x89),
  from: op(0xac),
  low: op(0xa7),
};

/** The maximum and minimum of two i64s. Each operand is evaluated twice, so pass variables. */
export const larger = (a: Code, b: Code): Code => select(a, b, i64.gt(a, b));
export const smaller = (a: Code, b: Code): Code => select(a, b, i64.lt(a, b));

export const f64 = {
  constant(value: number): Code {
    const bytes = new Uint8Array(8);
    new DataView(bytes.buffer).setFloat64(0, value, true);
    return [0x44, ...bytes];
  },
  load: load(0x2b),
  store: store(0x39),
  ge: op(0x66),
  add: op(0xa0),
  sub: op(0xa1),
  mul: op(0xa2),
  div: op(0xa3),
  fromWord: op(0xb7),
  from: op(0xb9),
};

export const v128 = {
  load: load(0xfd, 0),
  store: store(0xfd, 11),
  zero: [0xfd, 12, Array<number>(16).fill(0)],
  not: simd(77),
  and: simd(78),
  /** a & ~b */
  andnot: simd(79),
  or: simd(80),
  xor: simd(81),
  /** `bitselect(a, b, mask)` is `mask ? a : b`. */
  bitselect: simd(82),
  any: simd(83),
};

export const i8x16 = {
  shuffle: (a: Code, b: Code, lanes: readonly number[]): Code => [a, b, 0xfd, 13, lanes],
  /** `swizzle(table, indices)`; an index past 15 gives 0. */
  swizzle: simd(14),
  relaxedSwizzle: simd(256),
  splat: simd(15),
  eq: simd(35),
  gt: simd(39),
  bitmask: simd(100),
  narrow: simd(101),
  add: simd(110),
  sub: simd(113),
  minUnsigned: simd(119),
  maxUnsigned: simd(121),
  narrowUnsigned: simd(102),
};

export const i16x8 = {
  eq: simd(45),
  ne: simd(46),
  lt: simd(47),
  gt: simd(49),
  le: simd(51),
  ge: simd(53),
  narrow: simd(133),
  low: simd(137),
  high: simd(138),
  shl: simd(139),
  shr: simd(141),
  add: simd(142),
  sub: simd(145),
  mul: simd(149),
  min: simd(150),
  max: simd(152),
};

export const i32x4 = {
  splat: simd(17),
  eq: simd(55),
  gt: simd(59),
  bitmask: simd(164),
  /** `low` and `high` sign-extend the low or high four 16-bit lanes. */
  low: simd(167),
  high: simd(168),
  shl: simd(171),
  shr: simd(173),
  add: simd(174),
  sub: simd(177),
  mul: simd(181),
  minUnsigned: simd(183),
};

export const i64x2 = {
  splat: simd(18),
  add: simd(206),
  low: (vector: Code): Code => [vector, 0xfd, 29, 0],
  withHigh: (vector: Code, whole: Code): Code => [vector, whole, 0xfd, 30, 1],
};

export const f64x2 = {
  loadSplat: load(0xfd, 10),
  eq: simd(71),
  ne: simd(72),
  lt: simd(73),
  gt: simd(74),
  le: simd(75),
  ge: simd(76),
  ceil: simd(116),
  floor: simd(117),
  trunc: simd(122),
  abs: simd(236),
  add: simd(240),
  sub: simd(241),
  mul: simd(242),
  div: simd(243),
  min: simd(244),
  max: simd(245),
  /** `pmax`: faster than `max`, for operands that are never NaN. */
  plainMax: simd(247),
  /** Converts the two low i32 lanes to doubles. */
  from: simd(254),
  lane: (vector: Operand, lane: number): Code => [code(vector), 0xfd, 33, lane],
};

/** Packs four vectors of 32-bit lanes into one of bytes. It saturates, so masks and signs are preserved. */
export function narrowWords(words: readonly Code[]): Code {
  return i8x16.narrow(i16x8.narrow(words[0], words[1]), i16x8.narrow(words[2], words[3]));
}
