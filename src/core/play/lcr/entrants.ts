// The line-up of a game that is set up by questions, and not by a scenario.
import { STANDARD_RULES } from "../../games/lcr/rules.ts";
import { CLASSIC_FACES, type Entrant, type LineUp, withWild } from "../../games/lcr/schema.ts";

export const FEWEST_PLAYERS = 3;
export const LONGEST_NAME = 100;

export type NameFault = "length" | "taken";

export function faultInName(name: string, players: readonly Entrant[]): NameFault | undefined {
  if (!name || Array.from(name).length > LONGEST_NAME) return "length";
  return players.some((player) => player.name.toLowerCase() === name.toLowerCase()) ? "taken" : undefined;
}

/** A person's strategy only serves to work out the chances. */
export function person(name: string): Entrant {
  return { name, human: true, strategy: "never", wildTarget: "richest" };
}

export function nextComputer(players: readonly Entrant[]): Entrant {
  let number = 1;
  while (faultInName(`Computer ${number}`, players)) number++;
  return { name: `Computer ${number}`, human: false, strategy: "random", wildTarget: "richest" };
}

export function lineUpOf(
  players: Entrant[],
  { match, chips, wilds }: { match: boolean; chips: number; wilds: boolean },
): LineUp {
  return {
    ...STANDARD_RULES,
    players,
    pot: 0,
    faces: wilds ? withWild(CLASSIC_FACES) : CLASSIC_FACES,
    chips,
    first: "random",
    match,
  };
}
