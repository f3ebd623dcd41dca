// The registry of the games that a scenario can name.

import type { Game } from "../engine/contract/game.ts";
import { craps } from "./craps/scenario/game.ts";
import { lcr } from "./lcr/scenario/game.ts";

/** A new game is a folder beside these, and one more entry here. */
export const GAMES: readonly Game[] = [craps, lcr];
