// Commands that are printed for people to paste.
import { printable } from "../../core/base/words.ts";

/** How the user started dicelab, for the commands that it suggests. */
export function program(): string {
  return process.env.DICELAB_COMMAND ?? (process.env.npm_command === "exec" ? "npx dicelab" : "dicelab");
}

const octal = (text: string): string =>
  Array.from(new TextEncoder().encode(text), (byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");

/** An argument as a shell needs it. What cannot be printed is left to printf, so that the word can be pasted. */
export function shellWord(text: string): string {
  if (/^[\w./:=@+,-]+$/.test(text)) return text;
  if (process.platform === "win32") return /^[\w./:\\-]+$/.test(text) ? text : `"${text.replaceAll('"', '""')}"`;
  if (printable(text) === text) return `'${text.replaceAll("'", "'\\''")}'`;
  return `"$(printf '${text.replace(/[^\w ]/gu, octal)}')"`;
}

/** A value that starts with a dash would be taken for another flag. */
export function shellFlag(name: string, value: string): string {
  return `--${name}${value.startsWith("-") ? "=" : " "}${shellWord(value)}`;
}
