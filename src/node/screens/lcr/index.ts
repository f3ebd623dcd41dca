import type { LineUp } from "../../../core/games/lcr/schema.ts";
import { seat } from "../../../core/play/lcr/seating.ts";
import type { Screens } from "../screens.ts";
import { playAtTerminal } from "./play.ts";
import { replayFrames } from "./replay.ts";

export function lcrScreens(lineUp: LineUp): Screens {
  return {
    replay: (source) => replayFrames(seat(lineUp), source),
    play: (terminal, options) => playAtTerminal(terminal, lineUp, options),
  };
}
