import type { Model } from "../../core/contract/game.ts";
import type { GameKind } from "../../core/contract/worker.ts";
import { decisionScreens, sessionScreens } from "./craps/index.ts";
import { lcrScreens } from "./lcr/index.ts";
import type { Screens } from "./screens.ts";

const BY_KIND: Record<GameKind, (playing: never) => Screens> = {
  "craps-decisions": decisionScreens,
  "craps-sessions": sessionScreens,
  lcr: lcrScreens,
};

export function screensFor({ job, playing }: Model): Screens {
  return BY_KIND[job.kind](playing as never);
}
