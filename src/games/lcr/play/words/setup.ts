// Setting a game up, in words.
import { byHost } from "../../../../lib/base/host.ts";
import { groupBy } from "../../../../lib/base/lists.ts";
import { counted } from "../../../../lib/base/numbers.ts";
import { listed, printable, quoted } from "../../../../lib/base/words.ts";
import { describeDeal, describeHouseRules, describeStyle } from "../../report/setting.ts";
import { chipsEach, type Table } from "../../rules/table.ts";
import type { Entrant } from "../../scenario/keys.ts";
import { type Edition, faultInName, FEWEST_PLAYERS, LONGEST_NAME, type NameFault } from "../entrants.ts";
import type { Seating } from "../seating.ts";

export const EDITION_WORDS: Record<Edition, { name: string; about: string }> = {
  classic: { name: "Classic LCR", about: "The game in the box: the dice decide everything." },
  wild: { name: "LCR Wild", about: "A wild robs whom you choose, and three take the pot." },
  full: { name: "The full game", about: "You may pay to reverse, with or without wilds." },
};

export const NO_PERSON = "Computers play every seat, since no player is marked human: true.";

/** At the command line, the faces are shown as a scenario writes them. */
function describeFaces({ faces }: Table): string {
  const words: Record<string, string> = { W: "wild", ".": "dot" };
  const alike = [...groupBy(Array.from(faces), (face) => face)];
  const shown = alike.flatMap(([face, all]) => (face in words ? counted(all.length, words[face]) : all));
  return byHost(`the faces are ${faces}`, `each die has ${listed(shown)}`);
}

/** What a scenario's game is played with. */
export function describeTable(table: Table): string[] {
  return [
    `There are ${describeDeal(table)}, and ${describeFaces(table)}${byHost("", ".")}`,
    ...describeHouseRules(table),
  ];
}

/** What a replay is played with, and who starts. */
export function describeOpening({ names, table }: Seating, starter: number): string[] {
  const each = chipsEach(table);
  const deal =
    each === undefined || table.pot > 0 ? `There are ${describeDeal(table)}` : `Each has ${counted(each, "chip")}`;
  return [`${deal}, ${describeFaces(table)}, and ${names[starter]} starts.`, ...describeHouseRules(table)];
}

/** Who sits where, and how each plays. */
export function describeSeats({ names, table }: Seating): string[] {
  const styles = [...groupBy(names.keys(), (seat) => describeStyle(table, table.seats[seat]))];
  const who = (seats: number[]): string =>
    styles.length === 1 ? "Everyone" : listed(seats.map((seat) => names[seat]));
  return [
    `Seats: ${names.map((name, seat) => `${seat + 1} ${name}`).join(", ")}.`,
    ...styles.flatMap(([style, seats]) => {
      const verb = styles.length === 1 || seats.length === 1 ? "plays" : "play";
      return style ? [`${who(seats)} ${verb} ${table.reverse ? "" : "by "}${printable(style)}.`] : [];
    }),
  ];
}

export function describeNameFault(fault: NameFault, name: string): string {
  if (fault === "length") return `Please type a name of 1 to ${LONGEST_NAME} characters.`;
  return `${quoted(name)} is playing already. Please type another name.`;
}

export function describeTooFew(players: number): string {
  return `LCR needs at least ${FEWEST_PLAYERS} players, and there ${players === 1 ? "is" : "are"} ${players} so far.`;
}

/** Every fault in a form's players. A name that is unchanged from the scenario's, in `given`, is not checked. */
export function describePlayerFaults(players: readonly Entrant[], given?: readonly Entrant[]): string[] {
  const faults = players.flatMap(({ name }, seat) => {
    const fault =
      name !== given?.[seat].name && faultInName(name, given ? players.toSpliced(seat, 1) : players.slice(0, seat));
    return fault ? [`Seat ${seat + 1}: ${describeNameFault(fault, name)}`] : [];
  });
  return !given && players.length < FEWEST_PLAYERS ? [...faults, describeTooFew(players.length)] : faults;
}
