// The lab's registry of games: each one's views, worker calls and form.

import type { GameKind } from "../engine/contract/worker.ts";
import { CRAPS_BUILDER } from "../games/craps/lab/build/builder.tsx";
import { CRAPS_CALLS } from "../games/craps/lab/calls.ts";
import { CRAPS_FORM } from "../games/craps/lab/form.ts";
import { importCrapsGames } from "../games/craps/lab/table/kept.ts";
import { Play as PlayCraps } from "../games/craps/lab/table/play.tsx";
import { Watch as WatchCraps } from "../games/craps/lab/watch/replay.tsx";
import { LCR_BUILDER } from "../games/lcr/lab/build/builder.tsx";
import { LCR_CALLS } from "../games/lcr/lab/calls.ts";
import { LCR_FORM } from "../games/lcr/lab/form.ts";
import { checkedSave, entryOfSave, importLcrGame, looksSaved } from "../games/lcr/lab/kept.ts";
import { Play as PlayLcr } from "../games/lcr/lab/play.tsx";
import { Watch as WatchLcr } from "../games/lcr/lab/watch.tsx";
import type { GameBuilder } from "./base/builder.ts";
import type { GameViews } from "./base/game.ts";
import type { CardLink } from "./widgets/links.tsx";

const CRAPS_VIEWS = { Watch: WatchCraps, Play: PlayCraps };

export const GAME_VIEWS: { [K in GameKind]: GameViews<K> } = {
  "craps-decisions": CRAPS_VIEWS,
  "craps-sessions": CRAPS_VIEWS,
  lcr: { Watch: WatchLcr, Play: PlayLcr },
};

export const GAME_CALLS = { craps: CRAPS_CALLS, lcr: LCR_CALLS };

/** Migrates games from the older localStorage keys into the store. */
export function importEarlierGames(): void {
  importCrapsGames();
  importLcrGame();
}

export { checkedSave, entryOfSave, looksSaved };

/** By the game's name in a scenario. */
export const FORMS = { craps: CRAPS_FORM, lcr: LCR_FORM };
export type GameName = keyof typeof FORMS;

export const BUILDERS: Record<GameName, GameBuilder> = { craps: CRAPS_BUILDER, lcr: LCR_BUILDER };

/** The questions that are answered by building a system. */
export const STARTERS: CardLink[] = Object.values(BUILDERS).flatMap(({ starters }) =>
  starters.map(({ scenario, ...words }) => ({ ...words, url: { view: "build", scenario } })),
);
