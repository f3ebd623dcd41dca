import type { GameViews } from "../../../lab/base/game-views.ts";
import { Play } from "./play.tsx";
import { Watch } from "./watch.tsx";

export const LCR_VIEWS: GameViews = { Watch, Play };
