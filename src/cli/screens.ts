// Picks the terminal screens for each kind of game.

import type { Model } from "../engine/contract/game.ts";
import type { GameKind, PlayingOf } from "../engine/contract/worker.ts";
import { decisionScreens, sessionScreens } from "../games/craps/terminal/screens.ts";
import { lcrScreens } from "../games/lcr/terminal/play.ts";
import type { Screens } from "../node/terminal/screens.ts";

const SCREENS: { [K in GameKind]: (playing: PlayingOf<K>) => Screens } = {
  "craps-decisions": decisionScreens,
  "craps-sessions": sessionScreens,
  lcr: lcrScreens,
};

export function screensFor<K extends GameKind>({ job, playing }: Model<K>): Screens {
  return SCREENS[job.kind](playing);
}
