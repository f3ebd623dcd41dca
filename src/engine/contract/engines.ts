import { inGame } from "../../lib/base/failures.ts";
import { areFair, type Chances } from "../../lib/dice/chances.ts";
import type { Exported } from "../../lib/wasm/program.ts";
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

/** A kernel that hands over nearly all of so many games only adds to their time, and is not asked again. */
const HOPELESS = { games: 64, share: 0.9 };

export function kernelEngine<O>(playOne: PlayOne<O>, { run, memory, outcomes, handOvers }: Kernel<O>): Engine<O> {
  let played = 0;
  return {
    handedOver: 0,
    play(first, count) {
      const handOver = (index: number): void => {
        this.handedOver++;
        playInto(playOne, first + index, outcomes, index);
      };
      if (played >= HOPELESS.games && this.handedOver > HOPELESS.share * played) {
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

/** For a kernel that works the dice out from a throw's number. */
export function whyNotFair(chances: Chances): string | undefined {
  return areFair(chances) ? undefined : "its kernel throws only fair dice";
}

/** Such a kernel would play fair dice whatever it was given, so a model that forgot `beyondKernel` must not pass. */
export function assertFair(chances: Chances): void {
  const why = whyNotFair(chances);
  if (why) throw new Error(why);
}
