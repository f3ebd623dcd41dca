// The chances in the middle of a game, in words.
import { roughly } from "../../base/numbers.ts";
import { printable } from "../../base/words.ts";
import type { NoChances, WinChances } from "../../play/lcr/chances.ts";

export function describeNoChances(none: NoChances): string {
  if (none.why === "fault") return `The chances cannot be worked out: ${printable(none.message)}.`;
  return `This table is too large to work out the chances while you wait: it has ${roughly(none.states)} states. They are shown for up to 6 players with 3 chips, or 5 with more.`;
}

export function chancesHeading(name: string): string {
  return `Each player's chance to win, by what ${name} chooses on this turn:`;
}

export function describeBetterChoice(names: readonly string[], mover: number, { normal, reverse }: WinChances): string {
  const name = names[mover];
  if (!reverse) return `${name} has too few chips to reverse.`;
  const gain = reverse[mover] - normal[mover];
  const points = Math.abs(100 * gain).toFixed(2);
  if (Number(points) === 0) return `For ${name} there is next to nothing in it.`;
  return `${gain > 0 ? "Reverse" : "Normal"} is better for ${name}, by ${points} percentage points.`;
}
