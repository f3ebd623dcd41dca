// Shows error messages, and the notice that something is loading.

import type { JSX } from "preact";
import { InputError, messageOf } from "../../lib/base/errors.ts";

/** The form's labels for those scenario keys that are not plain words already. */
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

/** Rewords a message for someone who sees only the form: labels replace keys, and the file position is dropped. */
export function inFormWords(fault: string): string {
  return fault
    .replace(/^[^\n:]+:\d+:\d+: (?<=\.(ya?ml|json):\d+:\d+: )/, "")
    .replace(/\b[a-z]+[.A-Z][a-z]+\b(?!=)/g, (key) => (Object.hasOwn(LABELS, key) ? `“${LABELS[key]}”` : key));
}

/** With `isOfText`, the faults refer to a text that the user can see, so they keep their keys and positions. */
export function Faults({ error, keepsPositions }: { error: unknown; keepsPositions?: boolean }): JSX.Element {
  const all = error instanceof InputError ? error.faults : [messageOf(error)];
  const faults = keepsPositions ? all : all.map(inFormWords);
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
