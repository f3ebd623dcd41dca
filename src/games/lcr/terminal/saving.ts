// The prompts to save and restore a game. Neither a file nor the current game is discarded without confirmation.
import { existsSync, statSync } from "node:fs";
import { causeOf, InputError } from "../../../lib/base/errors.ts";
import { LIMITS } from "../../../lib/base/limits.ts";
import { printable } from "../../../lib/base/words.ts";
import { readText, writeWhole } from "../../../node/system/files.ts";
import { cut } from "../../../node/terminal/layout.ts";
import type { Terminal } from "../../../node/terminal/terminal.ts";
import { type Found, foundIn, type Saved, saveText, unfinishedIn } from "../play/save-format.ts";
import { describeFound, describeHeld, describeSaved, refusalOf } from "../play/words/saving.ts";
import { noteView } from "./opening.ts";

function foundAt(path: string): Found {
  if (!existsSync(path)) return { kind: "nothing" };
  // Reading a pipe or a device could wait for ever.
  if (!statSync(path).isFile()) return { kind: "foreign", why: `${path} is not a file` };
  try {
    return foundIn(readText(path, LIMITS.fileBytes), path);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { kind: "foreign", why: error.message };
  }
}

const shortName = (name: string): string => cut(printable(name), 20);

export async function offerRestore(terminal: Terminal, path: string): Promise<Saved | undefined> {
  const found = foundAt(path);
  if (terminal.interactive) terminal.show(noteView([]));
  for (const line of describeFound(found, path, shortName)) terminal.say(line);
  if (found.kind !== "refused" && !unfinishedIn(found)) return undefined;
  if (!(await terminal.confirm("Restore it:"))) return undefined;
  if (found.kind === "refused") throw refusalOf(found.error, path);
  return unfinishedIn(found);
}

/** Marks the file's game as finished, unless the file now holds another game. Returns any warning to print. */
export function markFinished(path: string, start: Saved): string[] {
  const found = foundAt(path);
  if (found.kind !== "saved" || saveText(found.saved) !== saveText(start)) return [];
  try {
    writeWhole(path, saveText({ ...start, finished: true }));
    return [];
  } catch (error) {
    return [printable(`${path} could not be marked as finished, and will be offered again: ${causeOf(error)}.`)];
  }
}

/** Whether the file may be overwritten unasked: it holds a finished game, or the save that was restored. */
function isReplaceable(found: Found, restored: Saved | undefined): boolean {
  return (
    found.kind === "saved" &&
    (found.saved.finished === true || saveText(found.saved) === (restored && saveText(restored)))
  );
}

/** Resolves to whether the game is now in that file. */
async function saveTo(terminal: Terminal, path: string, saved: Saved, restored: Saved | undefined): Promise<boolean> {
  const found = foundAt(path);
  const name = printable(path);
  if (found.kind !== "nothing" && !statSync(path).isFile()) {
    terminal.say(`The game cannot be saved in ${name}: it is not a file.`);
    return false;
  }
  if (found.kind !== "nothing" && !isReplaceable(found, restored)) {
    terminal.say(describeHeld(found, path));
    if (!(await terminal.confirm("Overwrite it:"))) return false;
  }
  try {
    writeWhole(path, saveText(saved));
    return true;
  } catch (error) {
    terminal.say(printable(`The game could not be saved in ${path}: ${causeOf(error)}.`));
    return false;
  }
}

/** Resolves to the file that holds the game, or to what the player chose instead. */
export async function offerSave(
  terminal: Terminal,
  path: string,
  saved: Saved,
  restored: Saved | undefined,
): Promise<{ file: string } | "no" | "back"> {
  if (terminal.interactive) terminal.show(noteView([`Leaving the game of ${describeSaved(saved, shortName)}.`]));
  const question = `Save it in ${cut(printable(path), 30)}:`;
  for (;;) {
    const choice = await terminal.choose(question, ["yes", "no", "back"], { labels: { back: "back to the game" } });
    if (choice !== "yes") return choice;
    for (let file = path; file; ) {
      if (await saveTo(terminal, file, saved, restored)) return { file };
      file = await terminal.ask("Another file to save it in, or Enter for none:", (value) => ({ value }));
    }
  }
}
