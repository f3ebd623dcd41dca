// Commands that are shown for people to paste.
import { printable } from "./words.ts";

export interface Shell {
  /** How dicelab is started there. */
  program: string;
  windows: boolean;
}

/** Stands in a page's commands for a path that the page must not give away. */
export const UNNAMED_RUN = "PATH/TO/run.json";

const octal = (text: string): string =>
  Array.from(new TextEncoder().encode(text), (byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");

/** Double quotes suit both cmd and PowerShell, but in those PowerShell would take `$10` for a variable. */
function forWindows(text: string): string {
  return /[$`]/.test(text) ? `'${text.replace(/['‘’]/g, "$&$&")}'` : `"${text.replaceAll('"', '""')}"`;
}

/** An argument as a shell needs it. What cannot be printed is left to printf, so that the word can be pasted. */
export function wordFor({ windows }: Pick<Shell, "windows">, text: string): string {
  if (/^[\w./:=@+,-]+$/.test(text)) return text;
  if (windows) return /^[\w./:\\-]+$/.test(text) ? text : forWindows(text);
  if (printable(text) === text) return `'${text.replaceAll("'", "'\\''")}'`;
  return `"$(printf '${text.replace(/[^\w ]/gu, octal)}')"`;
}

/** A value that starts with a dash would be taken for another flag. */
export function flagFor(shell: Shell, name: string, value: string): string {
  return `--${name}${value.startsWith("-") ? "=" : " "}${wordFor(shell, value)}`;
}
