import { type Size, wrapped } from "./layout.ts";
import type { Terminal } from "./terminal.ts";

/** Shows a text a screenful at a time under a heading, and waits for a key after each; after the last, if it has a prompt. */
export async function page(
  terminal: Terminal,
  heading: (columns: number) => string,
  text: readonly string[],
  lastPrompt?: string,
): Promise<void> {
  let laidOut = { columns: 0, lines: [""] };
  let [top, next] = [0, 0];
  const view = ({ columns, rows }: Size): string[] => {
    if (laidOut.columns !== columns) laidOut = { columns, lines: text.flatMap((line) => wrapped(line, columns)) };
    next = top + Math.max(1, rows - 1);
    return [heading(columns), ...laidOut.lines.slice(top, next)];
  };
  do {
    top = next;
    terminal.show(view);
    const more = next < laidOut.lines.length;
    const prompt = more ? "Press any key for more, or Q to skip the rest." : lastPrompt;
    if (prompt === undefined || (await terminal.key(prompt)) === "q") return;
  } while (next < laidOut.lines.length);
}
