// The one game that the browser keeps, as the text of the terminal's game.txt. A browser may refuse any of this.
import { type Found, foundIn, SAVE_FILE } from "../../../core/play/lcr/found.ts";

const GAME = "dicelab.lcr.game";
/** Where in the lab it was last played. A reload there goes straight on with it. */
const TABLE = "dicelab.lcr.table";

/** What messages call it, in place of a file's name. */
export const BROWSER = "this browser";

function read(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

export const keptText = (): string | undefined => read(GAME);
export const keptTable = (): string | undefined => read(TABLE);

export function foundInBrowser(text: string | undefined): Found {
  return text === undefined ? { kind: "nothing" } : foundIn(text, SAVE_FILE);
}

/** Returns whether the browser took it. Without a text, the game that was kept is forgotten. */
export function keep(text: string | undefined, table: string): boolean {
  try {
    if (text === undefined) localStorage.removeItem(GAME);
    else localStorage.setItem(GAME, text);
    localStorage.setItem(TABLE, table);
    return true;
  } catch {
    return false;
  }
}
