// What is found where a game may have been saved: in a file, or in a browser.
import { InputError } from "../../../lib/base/errors.ts";
import { looksSaved, parseSave, type Saved } from "./save-format.ts";

export const SAVE_FILE = "game.txt";

export type Held =
  { kind: "foreign"; why: string } | { kind: "refused"; error: InputError } | { kind: "saved"; saved: Saved };

export type Found = Held | { kind: "nothing" };

/** `path` names the text in any fault. */
export function foundIn(text: string, path: string): Held {
  if (!looksSaved(text)) return { kind: "foreign", why: `${path} is not a saved game` };
  try {
    return { kind: "saved", saved: parseSave(text, path) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { kind: "refused", error };
  }
}

/** The game that can be restored, if there is one. */
export function unfinishedIn(found: Found): Saved | undefined {
  return found.kind === "saved" && !found.saved.finished ? found.saved : undefined;
}
