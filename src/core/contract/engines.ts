import { inGame } from "../base/failures.ts";
import type { Exported } from "../wasm/program.ts";
import type { HandOvers } from "./hand-overs.ts";
import type { Engine } from "./worker.ts";

/** Plays one game on the pure rules, and writes its outcome at `index`. */
export type PlayOne<Outcomes> = (game: number, outcomes: Outcomes, index: number) => void;

/** `run` takes the low and high words of the first game's number, and the count of games. */
export interface Kernel<Outcomes> {
  run: Exported;
  memory: ArrayBuffer;
  outcomes: Outcomes;
  handOvers: HandOvers;
}

export function referenceEngine<O>(playOne: PlayOne<O>, outcomes: O): Engine<O> {
  return (first, count) => {
    let index = 0;
    try {
      for (; index < count; index++) playOne(first + index, outcomes, index);
    } catch (error) {
      throw inGame(first + index, error);
    }
    return outcomes;
  };
}

export function kernelEngine<O>(playOne: PlayOne<O>, { run, memory, outcomes, handOvers }: Kernel<O>): Engine<O> {
  return (first, count) => {
    run(first | 0, Math.floor(first / 2 ** 32), count);
    handOvers.settle(memory, count, (index) => {
      try {
        playOne(first + index, outcomes, index);
      } catch (error) {
        throw inGame(first + index, error);
      }
    });
    return outcomes;
  };
}
