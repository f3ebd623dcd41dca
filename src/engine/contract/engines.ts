// The two kinds of engine: the reference engine, which plays the plain rules, and a WebAssembly kernel that can hand
// single games over to it.

import { inGame } from "../../lib/base/errors.ts";
import { areFair, type Chances } from "../../lib/dice/chances.ts";
import { i32, type Operand } from "../../lib/wasm/instructions.ts";
import type { Body, Exported, Program } from "../../lib/wasm/program.ts";
import { BATCH, type Engine } from "./worker.ts";

/** The length of a per-game array. Kernels play a few games past the end of a batch, to fill their SIMD vectors. */
export const SLOTS = BATCH + 32;

/**
 * Marks the games of a batch that a kernel leaves to the reference engine: cases too rare to be worth fast code, and
 * games that end in an error, for which the reference engine has the message.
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

  /** After a batch: calls `play` for each marked game, in order, and clears the marks. */
  settle(memory: ArrayBuffer, count: number, play: (index: number) => void): void {
    if (new Uint8Array(memory, this.#any, 1)[0] === 0) return;
    const marks = new Uint8Array(memory, this.#marks, SLOTS);
    const handedOver = marks.slice(0, count);
    marks.fill(0);
    new Uint8Array(memory, this.#any, 1)[0] = 0;
    for (let index = handedOver.indexOf(1); index >= 0; index = handedOver.indexOf(1, index + 1)) play(index);
  }
}

/** Plays one game on the pure rules, and writes its outcome at `index`. */
export type PlayOne<Outcomes> = (game: number, outcomes: Outcomes, index: number) => void;

/** `run` takes the low and high words of the first game's number, and the count of games. */
export interface Kernel<Outcomes> {
  run: Exported;
  memory: ArrayBuffer;
  outcomes: Outcomes;
  handOvers: HandOvers;
}

function playInto<O>(playOne: PlayOne<O>, game: number, outcomes: O, index: number): void {
  try {
    playOne(game, outcomes, index);
  } catch (error) {
    throw inGame(game, error);
  }
}

export function referenceEngine<O>(playOne: PlayOne<O>, outcomes: O): Engine<O> {
  return {
    handedOver: 0,
    play(first, count) {
      for (let index = 0; index < count; index++) playInto(playOne, first + index, outcomes, index);
      return outcomes;
    },
  };
}

/** A kernel is bypassed once it has handed over more than `share` of at least `games` games: it only adds time. */
const BYPASS_KERNEL = { games: 64, share: 0.9 };

export function kernelEngine<O>(playOne: PlayOne<O>, { run, memory, outcomes, handOvers }: Kernel<O>): Engine<O> {
  let played = 0;
  return {
    handedOver: 0,
    play(first, count) {
      const handOver = (index: number): void => {
        this.handedOver++;
        playInto(playOne, first + index, outcomes, index);
      };
      if (played >= BYPASS_KERNEL.games && this.handedOver > BYPASS_KERNEL.share * played) {
        for (let index = 0; index < count; index++) handOver(index);
      } else {
        run(first | 0, Math.floor(first / 2 ** 32), count);
        handOvers.settle(memory, count, handOver);
      }
      played += count;
      return outcomes;
    },
  };
}

/** The `beyondKernel` reason for a kernel that derives the dice from a throw's index, and so needs fair dice. */
export function whyNotFair(chances: Chances): string | undefined {
  return areFair(chances) ? undefined : "its kernel throws only fair dice";
}

/** Guards against a model that forgot `beyondKernel`: a fair-dice kernel would silently ignore any weights. */
export function assertFair(chances: Chances): void {
  const why = whyNotFair(chances);
  if (why) throw new Error(why);
}
