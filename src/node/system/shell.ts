// Helps to print commands that users can paste: the program's name, and quoting for their shell.

import { flagFor, type Shell, wordFor } from "../../lib/base/shell.ts";

/** How the user started dicelab, for the commands that it suggests. */
export function program(): string {
  return process.env.DICELAB_COMMAND ?? (process.env.npm_command === "exec" ? "npx dicelab" : "dicelab");
}

export const ownShell = (): Shell => ({ program: program(), windows: process.platform === "win32" });
export const shellWord = (text: string): string => wordFor(ownShell(), text);
export const shellFlag = (name: string, value: string): string => flagFor(ownShell(), name, value);
