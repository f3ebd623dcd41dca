// The random generators for the dice and coins of the 16 SIMD lanes. A whole round's random words are drawn ahead, four
// lanes at a time, so that each generator's state stays in registers while it runs.

import { type HandOvers, SLOTS } from "../../../engine/contract/engines.ts";
import { times } from "../../../lib/base/lists.ts";
import { FAIR_DICE } from "../../../lib/dice/chances.ts";
import { below, fourGames, SpeculativeDraws, nextWord, opener } from "../../../lib/dice/kernel.ts";
import { COIN_LANE, DICE_LANE, type Key } from "../../../lib/dice/stream.ts";
import {
  type Code,
  i16x8,
  i32,
  i32x4,
  i8x16,
  narrowWords,
  type Operand,
  v128,
} from "../../../lib/wasm/instructions.ts";
import type { Body, FunctionCall, Local, Program } from "../../../lib/wasm/program.ts";
import { type Table, tossesCoin } from "../rules/table.ts";
import { eachPosition } from "./ring.ts";

/** `Generators.dice` computes the dice from a throw's number, so this kernel supports only fair dice. */
const THROWS = FAIR_DICE.throws.length;

/** Addresses for one lane of the dice stream (dice or coins). Each of a state's four words has its own array. */
interface StreamMemory {
  lane: number;
  /** The generator's state at the start of each game of the batch. */
  seeded: number;
  /** The generator's current state in each of the 16 SIMD lanes. */
  running: number;
  /** The round's draws: for each group of four lanes, a vector for each position. */
  drawn: number;
}

export class Generators {
  readonly #table: Table;
  readonly #streams: StreamMemory[];
  readonly #redraw: FunctionCall;

  constructor(program: Program, table: Table) {
    const players = table.seats.length;
    this.#table = table;
    this.#streams = (tossesCoin(table) ? [DICE_LANE, COIN_LANE] : [DICE_LANE]).map((lane) => ({
      lane,
      seeded: program.reserve(16 * SLOTS),
      running: program.reserve(16 * 16),
      drawn: program.reserve(64 * players),
    }));
    const { running, drawn } = this.#streams[DICE_LANE];
    // The scalar fallback for a group of lanes in which a random word was rejected, as 4 in a million are.
    this.#redraw = program.define(1, (f, group) => {
      f.for(16, 4, (lane) => {
        const at = f.let("i32", i32.add(group, lane));
        const state = times(4, (word) => f.let("i32", i32.load(at, running + 64 * word)));
        const start = f.let("i32", i32.add(i32.mul(group, players), lane));
        f.for(16 * players, 16, (offset) => f.do(i32.store(i32.add(start, offset), drawn, below(f, state, THROWS))));
        for (const [word, value] of state.entries()) f.do(i32.store(at, running + 64 * word, value));
      });
      return 0;
    });
  }

  /** Opens the streams of a whole batch, and writes who starts each game to `starters`. */
  seed(f: Body, key: Key, [low, high, count]: Local[], starters: number, handOvers: HandOvers): void {
    const { first, seats } = this.#table;
    for (const stream of this.#streams) {
      const open = opener(fourGames(f), key, high, stream.lane);
      const games = f.vector(i32x4.add(i32x4.splat(low), f.constant(Uint32Array.of(0, 1, 2, 3))));
      // Seed 16 extra games for the lanes that run past the batch's end: an all-zero state would reject every word.
      f.for(i32.add(count, 16), 8, (index) => {
        const states = open(games, i32x4.add(games, f.words(4)));
        f.set(games, i32x4.add(games, f.words(8)));
        if (stream.lane === DICE_LANE) {
          const drawn = states.map((state, half) => {
            const draws = new SpeculativeDraws(f, seats.length);
            const starter = i32x4.shr(draws.draw(state), 24);
            f.forBits(i32x4.bitmask(draws.rejected()), (lane) =>
              handOvers.mark(f, i32.add(index, i32.add(lane, 4 * half))),
            );
            return starter;
          });
          f.do(v128.store(index, starters, first === undefined ? narrowWords([...drawn, ...drawn]) : f.bytes(first)));
        }
        for (const [half, state] of states.entries()) {
          for (const [word, value] of state.entries()) {
            f.do(v128.store(i32.shl(index, 2), stream.seeded + 4 * SLOTS * word + 16 * half, value));
          }
        }
      });
    }
  }

  /** Loads the generator states of game `index` of the batch into a SIMD lane. */
  load(f: Body, lane: Local, index: Local): void {
    const [to, from] = [lane, index].map((place) => f.let("i32", i32.shl(place, 2)));
    for (const { seeded, running } of this.#streams) {
      for (let word = 0; word < 4; word++) {
        f.do(i32.store(to, running + 64 * word, i32.load(from, seeded + 4 * SLOTS * word)));
      }
    }
  }

  drawRound(f: Body): void {
    const players = this.#table.seats.length;
    for (const { lane, running, drawn } of this.#streams) {
      for (let group = 0; group < 64; group += 16) {
        const state = times(4, (word) => f.vector(v128.load(group, running + 64 * word)));
        const draws = lane === DICE_LANE ? new SpeculativeDraws(f, THROWS).prepare() : undefined;
        eachPosition(f, players, (offset) => {
          const value = draws ? i32x4.shr(draws.draw(state), 24) : nextWord(fourGames(f), state);
          f.do(v128.store(offset, drawn + group * players, value));
        });
        const commit = (): void => {
          for (const [word, value] of state.entries()) f.do(v128.store(group, running + 64 * word, value));
        };
        if (draws) f.if(v128.any(draws.rejected()), () => f.let("i32", this.#redraw(group)), commit);
        else commit();
      }
    }
  }

  #drawn(lane: number, offset: Operand): Code[] {
    return times(4, (group) => v128.load(offset, this.#streams[lane].drawn + 16 * group * this.#table.seats.length));
  }

  /** The three dice of this position's throw, each from 0 to 5 in a byte. */
  dice(f: Body, offset: Operand): Code[] {
    const words = this.#drawn(DICE_LANE, offset);
    const halves = [0, 2].map((i) => f.vector(i16x8.narrow(words[i], words[i + 1])));
    // For a throw's number n < 216, n × 171 >> 10 is n / 6, and n × 57 >> 11 is n / 36.
    const over = (factor: number, shift: number): Local =>
      f.vector(i8x16.narrowUnsigned(...halves.map((half) => i16x8.shr(i16x8.mul(half, f.shorts(factor)), shift))));
    const [whole, sixes, thirtySixes] = [i8x16.narrowUnsigned(...halves), over(171, 10), over(57, 11)];
    // No product reaches 256, so a 16-bit multiplication does two bytes at once.
    const less = (value: Code, quotient: Code): Code => i8x16.sub(value, i16x8.mul(quotient, f.shorts(6)));
    return [thirtySixes, less(sixes, thirtySixes), less(whole, sixes)];
  }

  /** One lane's coin at this position. */
  coin(offset: Operand, lane: Local): Code {
    const group = i32.mul(i32.shr(lane, 2), 16 * this.#table.seats.length);
    const address = i32.add(i32.add(offset, group), i32.shl(i32.and(lane, 3), 2));
    return i32.shr(i32.load(address, this.#streams[COIN_LANE].drawn), 8);
  }

  /** A mask of the lanes whose coin is below the threshold. */
  heads(f: Body, offset: Operand, threshold: number): Code {
    const words = this.#drawn(COIN_LANE, offset);
    // A fair coin needs only the word's sign bit, which narrowing to bytes preserves.
    if (threshold === 2 ** 23) return i8x16.gt(narrowWords(words), f.bytes(-1));
    return narrowWords(words.map((word) => i32x4.gt(f.words(threshold), i32x4.shr(word, 8))));
  }
}
