import type { Screens } from "../../../game/screens.ts";
import { type LineUp, seat } from "./line-up.ts";
import { playLcr } from "./play.ts";
import { replayLcr } from "./replay.ts";

export function screensOf(lineUp: LineUp): Screens {
  return {
    replay: (source, policy) => replayLcr(seat(lineUp, policy), source),
    play: (terminal, options) => playLcr(terminal, lineUp, options),
  };
}
