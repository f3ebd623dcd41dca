import type { Game } from "../contract/game.ts";
import { craps } from "./craps/index.ts";
import { lcr } from "./lcr/index.ts";

/** A new game is a folder beside these, and one more entry here. */
export const GAMES: readonly Game[] = [craps, lcr];
