import type { Model } from "../../core/contract/game.ts";
import type { GameKind } from "../../core/contract/worker.ts";
import { SCREENS } from "./craps/decisions.ts";
import { screensOf as sessionScreens } from "./craps/sessions.ts";
import { screensOf as lcrScreens } from "./lcr/index.ts";
import type { Screens } from "./screens.ts";

const BY_KIND: Record<GameKind, (playing: never) => Screens> = {
  "craps-decisions": () => SCREENS,
  "craps-sessions": ({ plan, stopGiven }) => sessionScreens(plan, stopGiven),
  lcr: lcrScreens,
};

export function screensFor({ job, playing }: Model): Screens {
  return BY_KIND[job.kind](playing as never);
}
