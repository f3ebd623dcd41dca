import type { JSX } from "preact";
import { InputError, messageOf } from "../../lib/base/errors.ts";

/** What the page's forms call the scenario's keys that are not plain words already. */
const LABELS: Record<string, string> = {
  "table.min": "Minimum",
  "table.max": "Maximum",
  "table.odds": "Odds",
  "table.chip": "Smallest chip",
  "stop.win": "Goal",
  "stop.loss": "Loss limit",
  "stop.shooters": "After shooters",
  "stop.hours": "After hours",
  "stop.rolls": "After rolls",
  "dice.srr": "Rolls for each 7",
  reversePrice: "Price of a reverse",
  threeWilds: "Three wilds",
  wildTarget: "A wild robs",
  lastRoll: "Last roll",
};

/** For someone who sees the form, and not the text: with labels for keys, and without a place in the text. */
export function inFormWords(fault: string): string {
  return fault
    .replace(/^[^\n:]+:\d+:\d+: (?<=\.(ya?ml|json):\d+:\d+: )/, "")
    .replace(/\b[a-z]+[.A-Z][a-z]+\b(?!=)/g, (key) => (Object.hasOwn(LABELS, key) ? `“${LABELS[key]}”` : key));
}

/** `isOfText` is for the faults beside the scenario's own text, which keep its keys and their places. */
export function Faults({ error, isOfText }: { error: unknown; isOfText?: boolean }): JSX.Element {
  const all = error instanceof InputError ? error.faults : [messageOf(error)];
  const faults = isOfText ? all : all.map(inFormWords);
  return (
    <div class="faults" role="alert">
      {faults.map((fault) => (
        <p key={fault}>{fault}</p>
      ))}
    </div>
  );
}

export function Waiting({ children }: { children: string }): JSX.Element {
  return (
    <p class="waiting" role="status">
      {children}
    </p>
  );
}
