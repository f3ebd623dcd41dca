// Builds the line-up of a game that is set up by questions, and not by a scenario.
import { type HouseRules, STANDARD_RULES } from "../rules/turn.ts";
import { CLASSIC_FACES, type Entrant, type LineUp, withWild } from "../scenario/keys.ts";

export const FEWEST_PLAYERS = 3;
export const LONGEST_NAME = 100;

/** The games that setup offers. Only the full game asks whether to play with wilds. */
export const EDITIONS = {
  classic: { ...STANDARD_RULES, reverse: false },
  wild: { ...STANDARD_RULES, reverse: false, faces: withWild(CLASSIC_FACES), threeWilds: "pot" },
  full: STANDARD_RULES,
} satisfies Record<string, HouseRules>;

export type Edition = keyof typeof EDITIONS;

export type NameFault = "length" | "taken";

/** Normalises a name, so that accents compare equal however they were typed. */
export function nameFrom(typed: string): string {
  return typed.trim().normalize("NFC");
}

export function faultInName(name: string, players: readonly Entrant[]): NameFault | undefined {
  if (!name || Array.from(name).length > LONGEST_NAME) return "length";
  return players.some((player) => player.name.toLowerCase() === name.toLowerCase()) ? "taken" : undefined;
}

/** A person's `strategy` is never played: it is only what an `optimal` computer assumes of them. */
export function person(name: string): Entrant {
  return { name, human: true, strategy: "never", wildTarget: "richest" };
}

export function nextComputer(players: readonly Entrant[]): Entrant {
  let number = 1;
  while (faultInName(`Computer ${number}`, players)) number++;
  return { name: `Computer ${number}`, human: false, strategy: "random", wildTarget: "richest" };
}

export function isComputerName(name: string): boolean {
  return /^Computer \d+$/.test(name);
}

export interface Setup {
  edition: Edition;
  match: boolean;
  chips: number;
  /** Adds a wild to an edition that has none. */
  wilds: boolean;
}

export function lineUpOf(players: Entrant[], { edition, match, chips, wilds }: Setup): LineUp {
  const rules = EDITIONS[edition];
  const faces = wilds ? withWild(rules.faces) : rules.faces;
  return { ...rules, faces, players, pot: 0, chips, first: "random", match };
}

/** The line-up with a person in a seat that was a computer's. */
export function withPerson(lineUp: LineUp, seat: number, name: string): LineUp {
  return { ...lineUp, players: lineUp.players.with(seat, { ...lineUp.players[seat], name, human: true }) };
}
