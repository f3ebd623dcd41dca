import type { Model } from "../engine/contract/game.ts";
import type { GameKind } from "../engine/contract/worker.ts";
import { decisionScreens, sessionScreens } from "../games/craps/terminal/screens.ts";
import { lcrScreens } from "../games/lcr/terminal/play.ts";
import type { Screens } from "../node/terminal/screens.ts";

const BY_KIND: Record<GameKind, (playing: never) => Screens> = {
  "craps-decisions": decisionScreens,
  "craps-sessions": sessionScreens,
  lcr: lcrScreens,
};

export function screensFor({ job, playing }: Model): Screens {
  return BY_KIND[job.kind](playing as never);
}
