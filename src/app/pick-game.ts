// The game that `--game` names: by its number, from a run's record, or by a search of the seed.
import type { Picked, GameSearch, Search } from "../engine/play/game-search.ts";
import { DEFAULT_GAMES } from "../engine/scenario/keys.ts";
import type { Scenario, Variant } from "../engine/scenario/resolve.ts";
import type { Source } from "../engine/scenario/source.ts";
import { findGame, gamesPlayed, SOUGHT } from "../engine/scenario/which-game.ts";
import { searchOf } from "../games/replays.ts";

export interface Asked extends Pick<GameSearch, "seed" | "prepared"> {
  source: Source;
  scenario: Scenario;
  variant: Variant;
}

export function soughtIn(typed: string): GameSearch["sought"] | undefined {
  return SOUGHT.find((name) => name === typed.trim().toLowerCase());
}

export function* pickGame(typed: string, { source, scenario, variant, seed, prepared }: Asked): Search {
  const sought = soughtIn(typed);
  if (!sought) return { game: findGame(typed, source, scenario, variant), prepared };
  const planned = scenario.games ?? DEFAULT_GAMES;
  // Without a run, the first jackpot is the first even if it lies beyond a few games that were planned.
  const unplayed = sought === "jackpot" ? Math.max(planned, DEFAULT_GAMES) : planned;
  const games = gamesPlayed(source, scenario, variant) ?? unplayed;
  return yield* searchOf(variant.model, { sought, seed, games, prepared });
}

/** For a caller with nothing else to do. */
export function pickGameNow(typed: string, asked: Asked): Picked {
  const picking = pickGame(typed, asked);
  for (;;) {
    const step = picking.next();
    if (step.done) return step.value;
  }
}
