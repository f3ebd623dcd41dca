// Shell quoting for the commands that are shown for people to paste.
import { printable } from "./words.ts";

export interface Shell {
  /** The command that starts dicelab in this shell. */
  program: string;
  windows: boolean;
}

/** A placeholder in a report page's commands, for a path that the page must not reveal. */
export const UNNAMED_RUN = "PATH/TO/run.json";

const octal = (text: string): string =>
  Array.from(new TextEncoder().encode(text), (byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");

/**
 * Double quotes suit both cmd and PowerShell, but PowerShell expands `$10` in them, so such text gets single quotes.
 */
function forWindows(text: string): string {
  return /[$`]/.test(text) ? `'${text.replace(/['‘’]/g, "$&$&")}'` : `"${text.replaceAll('"', '""')}"`;
}

/** Quotes an argument. Outside Windows, unprintable characters go through printf, so that it can still be pasted. */
export function wordFor({ windows }: Pick<Shell, "windows">, text: string): string {
  if (/^[\w./:=@+,-]+$/.test(text)) return text;
  if (windows) return /^[\w./:\\-]+$/.test(text) ? text : forWindows(text);
  if (printable(text) === text) return `'${text.replaceAll("'", "'\\''")}'`;
  return `"$(printf '${text.replace(/[^\w ]/gu, octal)}')"`;
}

/** A flag with its value. A value that starts with a dash is joined by `=`, or it would be read as another flag. */
export function flagFor(shell: Shell, name: string, value: string): string {
  return `--${name}${value.startsWith("-") ? "=" : " "}${wordFor(shell, value)}`;
}
