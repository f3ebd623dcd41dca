import type { GameViews } from "../contract.ts";
import { Play } from "./table/play.tsx";
import { Watch } from "./watch/watch.tsx";

export const CRAPS_VIEWS: GameViews = { Watch, Play };
