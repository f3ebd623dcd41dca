// Renders the lines of text that the lab shares with the terminal.

import type { JSX } from "preact";

/** A paragraph for each line. As on a terminal, an indented line is a note on the line before. */
export function Lines({ lines, class: kind }: { lines: readonly string[]; class?: string }): JSX.Element {
  return (
    <>
      {lines
        .filter((line) => line !== "")
        .map((line, index) => (
          <p key={index} class={line.startsWith(" ") ? "note lcr-aside" : kind}>
            {line.trim()}
          </p>
        ))}
    </>
  );
}
