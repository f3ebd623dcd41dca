// The screens that `play` opens with: the title, the rules, and the page on which setup shows its answers.
import { existsSync } from "node:fs";
import { LIMITS } from "../../../lib/base/limits.ts";
import { printable } from "../../../lib/base/words.ts";
import { bundled, readText } from "../../../node/system/files.ts";
import { banner, centred, clipped, FULL_WIDTH, type ScreenView, wrapped } from "../../../node/terminal/layout.ts";
import { accent } from "../../../node/terminal/style.ts";
import type { Terminal } from "../../../node/terminal/terminal.ts";
import { page } from "../../../node/terminal/viewer.ts";
import { TITLE } from "./board.ts";

const LETTERS = [
  "***            *********    ********** ",
  "***           ***     ***   ***     ***",
  "***           ***           ***     ***",
  "***           ***           ********** ",
  "***           ***           ***   ***  ",
  "***           ***     ***   ***    *** ",
  "***********    *********    ***     ***",
];
const TITLE_MILLISECONDS = 1500;

function drawTitle(columns: number): string[] {
  const line = (text: string): string => (text ? accent(centred(text, Math.min(columns, FULL_WIDTH)).trimEnd()) : "");
  return ["", ...LETTERS, "", TITLE].map(line);
}

/** The title closes by itself, so that frequent players need no extra key press. */
export async function showTitle(terminal: Terminal): Promise<void> {
  terminal.show(({ columns }) => drawTitle(columns));
  await terminal.key("", TITLE_MILLISECONDS);
}

const RULES_FILE = "LCRDiceRules.txt";

export async function showRules(terminal: Terminal, path: string | undefined, seed: string): Promise<void> {
  const text = readText(
    path ?? (existsSync(RULES_FILE) ? RULES_FILE : bundled("assets", RULES_FILE)),
    LIMITS.fileBytes,
  );
  const lines = text.trimEnd().replaceAll("\t", "    ").split("\n").map(printable);
  await page(
    terminal,
    (columns) => banner(TITLE, printable(`seed ${seed}`), columns),
    lines,
    "Press any key to begin.",
  );
}

/** Text under the title, or under the banner if the title does not fit. Overlong text loses its first lines. */
export function noteView(text: readonly string[]): ScreenView {
  return ({ columns, rows }) => {
    const lines = text.flatMap((line) => wrapped(line, columns));
    const title = drawTitle(columns);
    // Leave some rows free for the prompts below the text.
    const fits = columns > LETTERS[0].length && title.length + lines.length + 4 <= rows;
    return [
      ...(fits ? title : [banner(TITLE, "", columns)]),
      "",
      ...clipped(lines.reverse(), Math.max(2, rows - 2)).reverse(),
    ];
  };
}
