// Why a search chose a game.
import type { HowFound } from "../engine/play/game-search.ts";
import { grouped } from "../lib/base/numbers.ts";

export function describeFind(game: number, { sought, searched, games, satOut = 0 }: HowFound): string {
  if (sought === "jackpot") return `Game ${game} is the first that is won by three wilds.`;
  const short = searched < games ? ` The search stops there, short of all ${grouped(games)}.` : "";
  return `Game ${game} is the greatest comeback of games 1 to ${grouped(searched)}: its winner has no chips on ${grouped(satOut)} of their own turns.${short}`;
}
