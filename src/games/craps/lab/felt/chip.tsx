import type { JSX } from "preact";
import { money } from "../../../../lib/base/numbers.ts";

/** In cents, with the colours that casinos give them. */
export const CHIPS = { 100: "white", 500: "red", 2500: "green", 10000: "black", 50000: "purple", 500000: "orange" };

export function Chip({ cents }: { cents: number }): JSX.Element {
  const colour = Object.entries(CHIPS).findLast(([least]) => Number(least) <= cents)?.[1] ?? "white";
  return <span class={`craps-chip craps-${colour}`}>{money(cents)}</span>;
}
