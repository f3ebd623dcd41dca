import type { LineUp } from "../../../core/games/lcr/schema.ts";
import { seat } from "../../../core/play/lcr/seating.ts";
import type { Screens } from "../screens.ts";
import { playAtTerminal } from "./play.ts";
import { replayFrames } from "./replay.ts";

export function lcrScreens(lineUp: LineUp): Screens {
  return {
    replay: (source, options = {}) => replayFrames(seat(lineUp, options.prepared), source, options),
    play: (terminal, options) => playAtTerminal(terminal, lineUp, options),
  };
}
