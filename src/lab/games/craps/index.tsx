import type { GameViews } from "../contract.ts";
import { Play } from "./table/play.tsx";
import { Watch } from "./watch/replay.tsx";

export const CRAPS_VIEWS: GameViews = { Watch, Play };
