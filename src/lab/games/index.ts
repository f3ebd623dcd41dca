import type { GameKind } from "../../core/contract/worker.ts";
import type { GameViews } from "./contract.ts";
import { CRAPS_ERRANDS } from "./craps/errands.ts";
import { CRAPS_VIEWS } from "./craps/index.tsx";
import { importCrapsGames } from "./craps/table/kept.ts";
import { LCR_ERRANDS } from "./lcr/errands.ts";
import { LCR_VIEWS } from "./lcr/index.tsx";
import { checkedSave, entryOfSave, importLcrGame, looksSaved } from "./lcr/kept.ts";

export const GAME_VIEWS: Record<GameKind, GameViews> = {
  "craps-decisions": CRAPS_VIEWS,
  "craps-sessions": CRAPS_VIEWS,
  lcr: LCR_VIEWS,
};

export const GAME_ERRANDS = { craps: CRAPS_ERRANDS, lcr: LCR_ERRANDS };

/** Moves into the store what the lab kept before it had one. */
export function importEarlierGames(): void {
  importCrapsGames();
  importLcrGame();
}

export { checkedSave, entryOfSave, looksSaved };
