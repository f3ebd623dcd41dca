// The LCR kernel: 16 games at once, one in each byte lane of a SIMD vector. The lanes play a round together; then each
// lane whose game is over stores its outcome and takes the next game of the batch.

import { assertFair, HandOvers, type Kernel, SLOTS } from "../../../engine/contract/engines.ts";
import { Kind, type Spares } from "../../../engine/contract/spares.ts";
import { times } from "../../../lib/base/lists.ts";
import type { Key } from "../../../lib/dice/stream.ts";
import { GIVEN_BYTES, withGivenNumbers, writeGiven } from "../../../lib/expression/given-numbers.ts";
import type { Written } from "../../../lib/expression/tree.ts";
import { i16x8, i32, i8x16, v128 } from "../../../lib/wasm/instructions.ts";
import { type Body, type Local, Program } from "../../../lib/wasm/program.ts";
import { chipsEach, hasWilds, needsPolicy, type Seat, type Table, totalChips } from "../rules/table.ts";
import { countHolders } from "../rules/turn.ts";
import { LAYOUT, type Outcomes, outcomesIn } from "../simulation/outcomes.ts";
import { policyIn } from "../strategy/policy.ts";
import { calledConditionsOf } from "./choice.ts";
import { Generators } from "./generators.ts";
import { PolicyLookUp } from "./look-up.ts";
import { type Ring, ringOf } from "./ring.ts";
import { bySeat, MOST_CHIPS, passLeft, type Round } from "./round.ts";
import { playTurn } from "./turn.ts";

/** Reserves memory for the values that each lane keeps from one round to the next. */
function laneMemory(program: Program): Record<"index" | "first" | "position" | "jackpot" | "turns" | "throws", number> {
  const [index, turns, throws, first, position, jackpot] = [64, 32, 32, 16, 16, 16].map((size) =>
    program.reserve(size),
  );
  return { index, turns, throws, first, position, jackpot };
}
type Lanes = ReturnType<typeof laneMemory>;

/** Deals the starting chips in the lanes that begin a new game. */
function beginRound(round: Round, ring: Ring, lanes: Lanes): void {
  const { f, table, playing } = round;
  f.set(round.seat, v128.load(0, lanes.first));
  const [each, dealt] = [chipsEach(table), table.seats.map(({ chips }) => chips)];
  // Where the seats start unequal, a position's chips depend on who started.
  const seat = f.vector(round.seat);
  const equal = each === undefined ? undefined : f.vector(v128.andnot(f.bytes(each), playing));
  ring.each((view) => {
    view.set(0, v128.or(v128.and(view.get(0), playing), equal ?? v128.andnot(bySeat(f, seat, dealt), playing)));
    if (!equal) passLeft(round, seat);
  });
  f.set(round.holders, v128.bitselect(round.holders, f.bytes(countHolders(dealt)), playing));
  for (const counted of [round.turns, round.throws, round.jackpot, round.handedOver]) f.set(counted, f.bytes(0));
  f.set(playing, f.bytes(255));
}

/**
 * Stores each lane's turns, throws and (valid once its game is over) winner. `carried` masks the games that began in an
 * earlier round.
 */
function endRound(round: Round, ring: Ring, lanes: Lanes, carried: Local): void {
  const { f, table } = round;
  const [turns] = (["turns", "throws"] as const).map((length) =>
    [i16x8.low, i16x8.high].map((widen, half) => {
      const keep = i8x16.shuffle(
        carried,
        carried,
        times(16, (byte) => 8 * half + (byte >> 1)),
      );
      const address = lanes[length] + 16 * half;
      const total = f.vector(i16x8.add(v128.and(v128.load(0, address), keep), widen(round[length])));
      f.do(v128.store(0, address, total));
      return total;
    }),
  );
  // Lengths have 16 bits. A game that reaches the sign bit is left to the reference engine.
  f.set(round.handedOver, v128.or(round.handedOver, i8x16.gt(f.bytes(0), i8x16.narrow(...turns))));

  // The winner's position is the count of players without chips before the first with any: all, if nobody won.
  const [position, emptySoFar, most] = [0, 255, 0].map((start) => f.vector(f.bytes(start)));
  ring.each((view) => {
    f.set(emptySoFar, v128.and(emptySoFar, i8x16.eq(view.get(0), f.bytes(0))));
    f.set(position, i8x16.sub(position, emptySoFar));
    if (totalChips(table) > MOST_CHIPS) f.set(most, i8x16.maxUnsigned(most, view.get(0)));
  });
  if (totalChips(table) > MOST_CHIPS)
    f.set(round.handedOver, v128.or(round.handedOver, i8x16.gt(most, f.bytes(MOST_CHIPS))));
  if (hasWilds(table) && table.threeWilds === "win") {
    f.set(position, v128.bitselect(i8x16.sub(round.turns, f.bytes(1)), position, round.jackpot));
    f.do(v128.store(0, lanes.jackpot, v128.and(round.jackpot, f.bytes(1))));
  }
  f.do(v128.store(0, lanes.position, position));
  f.set(round.playing, v128.andnot(round.playing, round.handedOver));
}

function storeOutcome(f: Body, lanes: Lanes, lane: Local, base: number): void {
  const index = f.let("i32", i32.load(i32.shl(lane, 2), lanes.index));
  for (const byte of ["position", "jackpot"] as const)
    f.do(i32.store8(index, base + LAYOUT[byte], i32.load8(lane, lanes[byte])));
  for (const length of ["turns", "throws"] as const) {
    f.do(i32.store(i32.shl(index, 2), base + LAYOUT[length], i32.load16(i32.shl(lane, 1), lanes[length])));
  }
}

type LcrKernel = (numbers: readonly number[]) => Kernel<Outcomes>;

function buildKernel(table: Table, key: Key, solved: Uint8Array | undefined, numberCount: number): LcrKernel {
  const program = new Program();
  const base = program.reserve(LAYOUT.size);
  const handOvers = new HandOvers(program);
  const generators = new Generators(program, table);
  const given = program.reserve(GIVEN_BYTES * numberCount);
  const called = calledConditionsOf(program, table, given);
  const lanes = laneMemory(program);
  const policy = needsPolicy(table) ? new PolicyLookUp(program, policyIn(table, solved)) : undefined;
  const seed = program.define(3, (f, ...batch) => {
    generators.seed(f, key, batch, base + LAYOUT.first, handOvers);
    return 0;
  });

  program.define(3, (f, low, high, count) => {
    f.let("i32", seed(low, high, count));
    const ring = ringOf(f, table.seats.length);
    const [seat, holders, turns, throws, playing, jackpot, handedOver] = times(7, () => f.local("v128"));
    const round: Round = {
      f,
      table,
      generators,
      called,
      given,
      policy,
      seat,
      holders,
      turns,
      throws,
      playing,
      jackpot,
      handedOver,
    };
    // The first pass stores a dummy outcome for every lane, in a spare slot. Once the batch runs out of games, a lane
    // is cleared from `active`: it plays on, but its results are ignored.
    for (let group = 0; group < 64; group += 16) f.do(v128.store(group, lanes.index, f.words(SLOTS - 1)));
    const active = f.let("i32", 0xffff);
    const next = f.let("i32", 0);

    f.block((finish) =>
      f.loop((again) => {
        f.forBits(i32.and(i32.xor(i8x16.bitmask(playing), 0xffff), active), (lane) => {
          storeOutcome(f, lanes, lane, base);
          f.do(i32.store(i32.shl(lane, 2), lanes.index, next));
          f.do(i32.store8(lane, lanes.first, i32.load8(next, base + LAYOUT.first)));
          generators.load(f, lane, next);
          f.set(active, i32.xor(active, i32.shl(i32.ge(next, count), lane)));
          f.set(next, i32.add(next, 1));
        });
        finish(i32.eqz(active));
        generators.drawRound(f);
        const carried = f.vector(playing);
        beginRound(round, ring, lanes);
        ring.each((view) => playTurn(round, view));
        endRound(round, ring, lanes, carried);
        f.forBits(i32.and(i8x16.bitmask(handedOver), active), (lane) =>
          handOvers.mark(f, i32.load(i32.shl(lane, 2), lanes.index)),
        );
        again();
      }),
    );
    return 0;
  });
  const { run, memory } = program.start();
  return (numbers) => {
    writeGiven(memory, given, numbers);
    return { run, memory, handOvers, outcomes: outcomesIn(memory, base) };
  };
}

const KERNELS = new Kind<LcrKernel>();

/** Tables that differ only in the numbers of their conditions share a kernel, unless a policy was solved for them. */
export function kernelFor(table: Table, key: Key, solved: Uint8Array | undefined, spares: Spares): Kernel<Outcomes> {
  assertFair(table.chances);
  const [numbers, byText] = [[] as number[], new Map<string, Written>()];
  const seats = table.seats.map((seat): Seat => {
    const { when } = seat.strategy;
    if (when && !byText.has(when.text))
      byText.set(when.text, { text: String(byText.size), tree: withGivenNumbers(when.tree, numbers) });
    return { ...seat, name: "", strategy: { ...seat.strategy, name: "", when: when && byText.get(when.text) } };
  });
  const shape = { ...table, seats };
  // The dice are fair, and their list is long.
  const name = JSON.stringify([{ ...shape, chances: undefined }, key, solved && numbers]);
  return spares.take(KERNELS, name, () => buildKernel(shape, key, solved, numbers.length))(numbers);
}
