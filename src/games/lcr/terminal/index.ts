import type { Screens } from "../../../node/terminal/screens.ts";
import { seat } from "../play/seating.ts";
import type { LineUp } from "../scenario/keys.ts";
import { playAtTerminal } from "./play.ts";
import { replayFrames } from "./replay.ts";

export function lcrScreens(lineUp: LineUp): Screens {
  return {
    replay: (source, options = {}) => replayFrames(seat(lineUp, options.prepared), source, options),
    play: (terminal, options) => playAtTerminal(terminal, lineUp, options),
  };
}
