import type { GameViews } from "../../../lab/base/game-views.ts";
import { Play } from "./table/play.tsx";
import { Watch } from "./watch/replay.tsx";

export const CRAPS_VIEWS: GameViews = { Watch, Play };
