// Setting a game up, or finding a saved one, in words.
import { listedBriefly, quoted } from "../../base/words.ts";
import { FEWEST_PLAYERS, LONGEST_NAME, type NameFault } from "../../play/lcr/entrants.ts";
import type { Saved } from "../../play/lcr/save-format.ts";
import { setsIn } from "../../play/lcr/seating.ts";
import { roundOf } from "../../play/lcr/turns.ts";

export function describeNameFault(fault: NameFault, name: string): string {
  if (fault === "length") return `Please type a name of 1 to ${LONGEST_NAME} characters.`;
  return `${quoted(name)} is playing already. Please type another name.`;
}

export function describeTooFew(players: number): string {
  return `LCR needs at least ${FEWEST_PLAYERS} players, and there ${players === 1 ? "is" : "are"} ${players} so far.`;
}

/** Who plays, and how far they have come. */
export function describeSaved(names: readonly string[], { lineUp, results, position }: Saved): string {
  const set = lineUp.match ? ` of set ${results.length + 1}/${setsIn(lineUp)}` : "";
  return `${listedBriefly(names)}, in round ${roundOf(position)}${set}`;
}
