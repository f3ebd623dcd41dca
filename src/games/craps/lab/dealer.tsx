import type { JSX } from "preact";
import type { JournalEntry } from "../play/journal.ts";
import { describeEntry } from "../play/words/dealer.ts";

function toneOf(entry: JournalEntry): string | undefined {
  if (entry.event === "short") return "caution";
  return entry.event === "decided" ? { won: "gain", lost: "loss", pushed: undefined }[entry.result] : undefined;
}

/** Lists of what became of the bets, each under its title. Empty ones are left out. */
export function Entries({ lists }: { lists: Record<string, readonly JournalEntry[] | undefined> }): JSX.Element {
  const filled = Object.entries(lists).filter(([, entries]) => entries?.length);
  return (
    <div class="craps-entries">
      {filled.map(([title, entries]) => (
        <div key={title}>
          <h3>{title}</h3>
          <ul>
            {entries?.map((entry, index) => (
              <li key={index} class={toneOf(entry)}>
                {describeEntry(entry)}
              </li>
            ))}
          </ul>
        </div>
      ))}
      {filled.length === 0 && <p class="note">Nothing to settle.</p>}
    </div>
  );
}

export function Lines({ lines, look }: { lines: readonly string[]; look?: string }): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <div class={look}>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}
