// A browser may refuse storage, or have it full. The game then goes on without.

import { type KeptGame, keptGames, withGameKept } from "../../../../core/play/craps/table/kept.ts";

const KEY = "dicelab.craps";

export function gamesKept(): KeptGame[] {
  try {
    return keptGames(localStorage.getItem(KEY));
  } catch {
    return [];
  }
}

/** False if it could not be kept. */
export function keep(game: KeptGame): boolean {
  try {
    localStorage.setItem(KEY, withGameKept(localStorage.getItem(KEY), game));
    return true;
  } catch {
    return false;
  }
}
