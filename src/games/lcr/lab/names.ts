// Shortens players' names for display, and keeps them distinct.

import { printable, shorten } from "../../../lib/base/words.ts";
import type { Seating } from "../play/seating.ts";

const LONGEST_SHOWN = 20;
/** A name that is cut in the middle keeps at least this many letters at its start. */
const START = 3;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Shortens a name to `length`. If it would then look like one of `others`, their shared part is cut instead. */
function toldApart(name: string, others: readonly string[], length: number): string {
  const [plain, letters] = [shorten(name, length), Array.from(name)];
  const kept = letters.slice(0, length - 1).join("");
  const alike = others.filter((other) => other.startsWith(kept)).map((other) => Array.from(other));
  if (plain === name || alike.length === 0) return plain;
  const shared = Math.max(...alike.map((other) => [...letters, ""].findIndex((letter, at) => letter !== other[at])));
  // The end is shown from the start of the word that differs, if there is room.
  const from = Math.max(
    letters.findLastIndex((letter, at) => at <= shared && " -".includes(letter)) + 1,
    Math.min(shared, letters.length - length + START + 1),
    START,
  );
  const start = letters.slice(0, Math.max(START, length - 1 - (letters.length - from)));
  return `${start.join("")}…${shorten(letters.slice(from).join(""), length - start.length - 1)}`;
}

/**
 * Short names that are still distinct. A Hebrew or Arabic name is wrapped in bidi isolates, or it would reorder the
 * figures beside it.
 */
export function shortNames(whole: readonly string[], length = LONGEST_SHOWN): string[] {
  const names = whole.map(printable);
  const short = names.map((name, seat) => toldApart(name, names.toSpliced(seat, 1), length));
  return short
    .map((name, seat) =>
      short.indexOf(name) === short.lastIndexOf(name) ? name : `${seat + 1} ${shorten(name, length - 3)}`,
    )
    .map((name) => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name));
}

export function withShortNames(seating: Seating): Seating {
  return { ...seating, names: shortNames(seating.names) };
}

/** The players' names, shortened to fit round the table. */
export function seatLabels({ lineUp: { players } }: Seating): string[] {
  return shortNames(
    players.map(({ name }) => name),
    players.length > 8 ? 11 : 12,
  );
}
