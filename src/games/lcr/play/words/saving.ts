// A saved game, or whatever is in its place, in words.
import { InputError } from "../../../../lib/base/errors.ts";
import { listedBriefly, printable } from "../../../../lib/base/words.ts";
import { describeHouseRules } from "../../report/setting.ts";
import { tableFor } from "../../scenario/keys.ts";
import type { Found, Held, Saved } from "../save-format.ts";
import { setsIn } from "../seating.ts";
import { roundOf } from "../turns.ts";

/** Makes a player's name fit the screen. */
type Shortener = (name: string) => string;

const HELD: Record<Held["kind"], string> = {
  foreign: "something that is not a saved game",
  refused: "a save that cannot be restored here",
  saved: "another saved game",
};

export function describeProgress({ lineUp, results, position }: Saved): string {
  return `round ${roundOf(position)}${lineUp.match ? ` of set ${results.length + 1}/${setsIn(lineUp)}` : ""}`;
}

/** Who plays, and how far they have come. */
export function describeSaved(saved: Saved, short: Shortener): string {
  return `${listedBriefly(saved.lineUp.players.map(({ name }) => short(name)))}, in ${describeProgress(saved)}`;
}

/** Describes what was found, before offering to restore it. No line if nothing was found. */
export function describeFound(found: Found, path: string, short: Shortener): string[] {
  if (found.kind === "nothing") return [];
  if (found.kind === "foreign")
    return [printable(`${found.why}, so there is nothing to restore. It is left as it is.`)];
  const there = `There is a saved game in ${printable(path)}`;
  if (found.kind === "refused") return [`${there}, but something is wrong with it.`];
  const { saved } = found;
  if (saved.finished) {
    return [printable(`The game saved in ${path} has been played to its end, so there is nothing to restore.`)];
  }
  return [`${there}: ${describeSaved(saved, short)}.`, ...describeHouseRules(tableFor(saved.lineUp))];
}

export function refusalOf({ faults }: InputError, path: string): InputError {
  return new InputError(...faults, `${path} cannot be restored, and is left as it is.`);
}

/** Describes what a file holds, before asking whether to overwrite it. */
export function describeHeld({ kind }: Held, path: string): string {
  return `${printable(path)} holds ${HELD[kind]}.`;
}
