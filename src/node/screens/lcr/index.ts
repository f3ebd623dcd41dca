import type { LineUp } from "../../../core/games/lcr/schema.ts";
import type { Screens } from "../screens.ts";
import { seat } from "./line-up.ts";
import { playLcr } from "./play.ts";
import { replayLcr } from "./replay.ts";

export function screensOf(lineUp: LineUp): Screens {
  return {
    replay: (source, policy) => replayLcr(seat(lineUp, policy), source),
    play: (terminal, options) => playLcr(terminal, lineUp, options),
  };
}
