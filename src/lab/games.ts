import type { GameKind } from "../engine/contract/worker.ts";
import { CRAPS_CALLS } from "../games/craps/lab/calls.ts";
import { CRAPS_VIEWS } from "../games/craps/lab/index.tsx";
import { importCrapsGames } from "../games/craps/lab/table/kept.ts";
import { LCR_CALLS } from "../games/lcr/lab/calls.ts";
import { LCR_VIEWS } from "../games/lcr/lab/index.tsx";
import { checkedSave, entryOfSave, importLcrGame, looksSaved } from "../games/lcr/lab/kept.ts";
import type { GameViews } from "./base/game-views.ts";

export const GAME_VIEWS: Record<GameKind, GameViews> = {
  "craps-decisions": CRAPS_VIEWS,
  "craps-sessions": CRAPS_VIEWS,
  lcr: LCR_VIEWS,
};

export const GAME_CALLS = { craps: CRAPS_CALLS, lcr: LCR_CALLS };

/** Moves into the store what the lab kept before it had one. */
export function importEarlierGames(): void {
  importCrapsGames();
  importLcrGame();
}

export { checkedSave, entryOfSave, looksSaved };
