// The WebAssembly kernel for pass-line decisions, one game to each of four SIMD lanes. A first pass plays every game's
// first two rolls. The undecided games are packed together, and further passes play two rolls each until none is left.

import { assertFair, HandOvers, type Kernel, SLOTS } from "../../../engine/contract/engines.ts";
import { times } from "../../../lib/base/lists.ts";
import { type Chances, FAIR_DICE } from "../../../lib/dice/chances.ts";
import { fourGames, SpeculativeDraws, nextWord, opener } from "../../../lib/dice/kernel.ts";
import { DICE_LANE, type Key } from "../../../lib/dice/stream.ts";
import { type Code, i16x8, i32, i32x4, i8x16, v128 } from "../../../lib/wasm/instructions.ts";
import { type Body, type Local, Program, swizzleWithin } from "../../../lib/wasm/program.ts";
import { callOf, OFF, totalOf } from "../rules/pass-line.ts";
import type { Shooter } from "../rules/shooter.ts";
import type { DecisionTerms } from "./model.ts";
import { codeOf, type Outcomes, ROLL } from "./outcomes.ts";

/** Two rolls for each of four games. A lane's low half holds the first total less 2, and its high half the second. */
function fairTotals(f: Body, state: Local[], onRejected: (lanes: Local) => void): Local {
  const draws = new SpeculativeDraws(f, FAIR_DICE.throws.length);
  const [first, second] = [draws.draw(state), draws.draw(state)];
  const rejected = f.let("i32", i32x4.bitmask(draws.rejected()));
  f.if(rejected, () => onRejected(rejected));
  const throws = f.vector(
    i16x8.shr(
      i8x16.shuffle(
        i32x4.shr(first, 16),
        second,
        times(16, (b) => (b & 2 ? 16 + b : b)),
      ),
      8,
    ),
  );
  // Division by multiplication. A throw is o = 36a + 6b + c, with the dice a and b from 0 to 5. Below 216,
  // o × 171 >> 10 is o / 6 = 6a + b, and o × 57 >> 11 is o / 36 = a. The result is a + b.
  const both = i16x8.shr(i16x8.mul(throws, f.shorts(171)), 10);
  return f.vector(i16x8.sub(both, i16x8.mul(i16x8.shr(i16x8.mul(throws, f.shorts(57)), 11), f.shorts(5))));
}

/**
 * As `fairTotals`, for weighted dice. Throws are sorted by total, so the total less 2 is the number of bounds between
 * totals that the random word has reached.
 */
function weightedTotals(f: Body, state: Local[], rolls: readonly Chances[]): Local {
  const [first, second] = rolls.map(({ throws, weighted }) => {
    // With the top bit flipped, unsigned words compare correctly as signed ones.
    const word = f.vector(v128.xor(nextWord(fourGames(f), state), f.words(2 ** 31)));
    const bounds = times(
      10,
      (index) => weighted?.bounds[throws.findLastIndex((dice) => totalOf(dice) === index + 2)] ?? 0,
    );
    const passed = bounds.filter((bound) => bound === 0).length;
    const reached = bounds
      .filter((bound) => bound > 0 && bound < 2 ** 32)
      .map((bound) => i32x4.gt(word, f.words(bound - 1 - 2 ** 31)));
    return f.vector(reached.reduce<Code>((total, mask) => i32x4.sub(total, mask), f.words(passed)));
  });
  return f.vector(v128.or(first, i32x4.shl(second, 16)));
}

// The passes over a batch of games.

/**
 * A ticket tracks a game in a lane: the high half is twice its index in the batch, and the low half its code so far.
 */
const ticketFor = (index: number): number => index << 17;
/** The ticket of a lane that only pads a vector. */
const SPARE = ticketFor(SLOTS - 1);

/** For each mask of four lanes, the swizzle that moves those lanes to the front. */
const PACKINGS = Uint8Array.from(
  times(16, (mask) => {
    const kept = [0, 1, 2, 3].filter((lane) => mask & (1 << lane));
    return times(16, (byte) => 4 * (kept[byte >> 2] ?? 0) + (byte & 3));
  }).flat(),
);

interface Memory {
  codes: number;
  /** The undecided games: four arrays of generator state, then their tickets. */
  waiting: number[];
  packings: number;
  played: number;
  handOvers: HandOvers;
}

/**
 * `first` gives the chances of the first roll. A game that draws a rejected word falls back to the reference engine.
 */
function rollTwice(f: Body, state: Local[], ticket: Code, memory: Memory, first: Chances, { onPoint }: Shooter): Local {
  if (onPoint.weighted) return weightedTotals(f, state, [first, onPoint]);
  return fairTotals(f, state, (rejected) => {
    f.do(v128.store(0, memory.played, ticket));
    f.forBits(rejected, (lane) => memory.handOvers.mark(f, i32.shr(i32.load(i32.shl(lane, 2), memory.played), 17)));
  });
}

/** Plays one roll in the `live` lanes, which are on a point. Returns the lanes that are still live. */
function rollForPoint(f: Body, ticket: Local, point: Code, total: Code, live?: Code): Local {
  const made = f.vector(i32x4.eq(total, point));
  const gain = i32x4.sub(f.words(ROLL), made);
  f.set(ticket, i32x4.add(ticket, live ? v128.and(gain, live) : gain));
  return f.vector(v128.andnot(live ?? f.words(-1), v128.or(made, i32x4.eq(total, f.words(7 - 2)))));
}

/** Appends the live lanes to the undecided games, at `end`. */
function keep(f: Body, vectors: Code[], live: Code, end: Local, memory: Memory): void {
  const mask = f.let("i32", i32x4.bitmask(live));
  const packing = f.vector(v128.load(i32.shl(mask, 4), memory.packings));
  for (const [i, vector] of vectors.entries()) f.do(v128.store(end, memory.waiting[i], swizzleWithin(vector, packing)));
  f.set(end, i32.add(end, i32.shl(i32.popcnt(mask), 2)));
}

/** Seeds every game's generator. In one loop with the rolls, V8 would put them between Threefry's rounds and stall. */
function seed(f: Body, key: Key, [low, high, count]: Local[], memory: Memory): number {
  const open = opener(fourGames(f), key, high, DICE_LANE);
  const games = f.vector(i32x4.add(i32x4.splat(low), f.constant(Uint32Array.of(0, 1, 2, 3))));
  f.for(i32.shl(count, 2), 32, (offset) => {
    for (const [half, state] of open(games, i32x4.add(games, f.words(4))).entries()) {
      for (const [word, value] of state.entries()) f.do(v128.store(offset, memory.waiting[word] + 16 * half, value));
    }
    f.set(games, i32x4.add(games, f.words(8)));
  });
  return 0;
}

function comeOut(f: Body, count: Local, memory: Memory, { shooter, crapless }: DecisionTerms): Local {
  const table = (entry: (total: number) => number): Code => f.constant(Uint8Array.from(times(16, (i) => entry(i + 2))));
  const isPoint = (total: number): boolean => callOf(OFF, total, crapless) === "point";
  const codes = table((total) => codeOf(1, isPoint(total) ? total : OFF, callOf(OFF, total, crapless) === "win"));
  const places = f.vector(f.constant(Uint32Array.from([0, 1, 2, 3], ticketFor)));
  const end = f.let("i32", 0);

  f.for(i32.shl(count, 2), 16, (offset) => {
    const state = times(4, (word) => f.vector(v128.load(offset, memory.waiting[word])));
    const totals = rollTwice(f, state, places, memory, shooter.comeOut, shooter);
    const code = f.vector(v128.and(swizzleWithin(codes, totals), f.words(0xff)));
    const onPoint = f.vector(i32x4.gt(code, f.words(codeOf(1, OFF, true))));
    const live = rollForPoint(f, code, v128.and(totals, f.words(0xffff)), i32x4.shr(totals, 16), onPoint);
    keep(f, [...state, v128.or(places, code)], live, end, memory);
    f.do(v128.store(i32.shr(offset, 1), memory.codes, i16x8.narrow(code, code)));
    f.set(places, i32x4.add(places, f.words(ticketFor(4))));
  });
  return end;
}

/** One more pass over the undecided games, which end at byte `waiting`. Returns where the survivors end. */
function rollOn(f: Body, waiting: Local, memory: Memory, { shooter }: DecisionTerms): Local {
  const tickets = memory.waiting[4];
  f.do(v128.store(waiting, tickets, f.words(SPARE)));
  const end = f.let("i32", 0);
  f.for(waiting, 16, (offset) => {
    const [ticket, ...state] = [4, 0, 1, 2, 3].map((i) => f.vector(v128.load(offset, memory.waiting[i])));
    const totals = rollTwice(f, state, ticket, memory, shooter.onPoint, shooter);
    const point = f.vector(i32x4.sub(v128.and(i32x4.shr(ticket, 1), f.words(15)), f.words(2)));
    const between = rollForPoint(f, ticket, point, f.vector(v128.and(totals, f.words(0xffff))));
    const live = rollForPoint(f, ticket, point, f.vector(i32x4.shr(totals, 16)), between);
    // Every game's code is written, decided or not, which is cheaper than a branch.
    f.do(v128.store(0, memory.played, ticket));
    for (let lane = memory.played; lane < memory.played + 16; lane += 4) {
      f.do(i32.store16(i32.load16(0, lane + 2), memory.codes, i32.load16(0, lane)));
    }
    keep(f, [...state, ticket], live, end, memory);
  });
  // Drop the lanes that padded the last vector, which come last among the survivors too.
  const lastIsSpare = i32.eq(i32.load16(end, tickets - 2), SPARE >>> 16);
  f.while(i32.and(i32.gt(end, 0), lastIsSpare), () => f.set(end, i32.sub(end, 4)));
  return end;
}

export function buildKernel(terms: DecisionTerms, key: Key): Kernel<Outcomes> {
  if (!terms.shooter.weighting) assertFair(terms.shooter.onPoint);
  const program = new Program();
  const memory: Memory = {
    codes: program.reserve(2 * SLOTS),
    waiting: times(5, () => program.reserve(4 * SLOTS)),
    packings: program.data(PACKINGS),
    played: program.reserve(16),
    handOvers: new HandOvers(program),
  };
  const seeding = program.define(3, (f, ...batch) => seed(f, key, batch, memory));
  const firstPass = program.define(1, (f, count) => comeOut(f, count, memory, terms));
  const laterPass = program.define(1, (f, waiting) => rollOn(f, waiting, memory, terms));
  program.define(3, (f, ...batch) => {
    f.let("i32", seeding(...batch));
    const waiting = f.let("i32", firstPass(batch[2]));
    f.while(waiting, () => f.set(waiting, laterPass(waiting)));
    return 0;
  });
  const started = program.start();
  return { ...started, handOvers: memory.handOvers, outcomes: new Uint16Array(started.memory, memory.codes, SLOTS) };
}
