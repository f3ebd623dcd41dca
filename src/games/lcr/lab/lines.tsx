import type { JSX } from "preact";

/** The core's sentences, a paragraph each. As on a terminal, one that is indented belongs to the one before. */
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
