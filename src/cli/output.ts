// Findings go to standard output; progress, warnings and errors to standard error.
import stringWidth from "fast-string-width";
import { printable } from "../core/base/words.ts";

type Stream = NodeJS.WriteStream;

function paint(stream: Stream, code: number, text: string): string {
  const colours = stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  return colours ? `\x1b[${code}m${text}\x1b[0m` : text;
}

export const bold = (text: string): string => paint(process.stdout, 1, text);
export const dim = (text: string): string => paint(process.stdout, 2, text);

/** How the user started dicelab, for the commands that it suggests. */
export function program(): string {
  return process.env.DICELAB_COMMAND ?? (process.env.npm_command === "exec" ? "npx dicelab" : "dicelab");
}

export function print(lines: readonly string[]): void {
  process.stdout.write(`${lines.join("\n")}\n`);
}

const printableLines = (text: string): string => text.split("\n").map(printable).join("\n");

export function note(text: string): void {
  process.stderr.write(`note: ${printable(text)}\n`);
}

export function warn(text: string): void {
  process.stderr.write(`${paint(process.stderr, 33, "warning:")} ${printable(text)}\n`);
}

export function complain(text: string): void {
  process.stderr.write(`${paint(process.stderr, 31, printableLines(text))}\n`);
}

/** Users' text made safe and, on a terminal, broken between words. Leading spaces indent it. */
export function paragraph(text: string, indent = ""): string[] {
  const lead = indent + (/^ */.exec(text)?.[0] ?? "");
  const width = process.stdout.isTTY ? Math.min(process.stdout.columns || 80, 110) - 1 : Infinity;
  const lines: string[] = [];
  // A margin stays with its figure.
  for (const word of printable(text)
    .trimStart()
    .split(/(?<!±) (?!±)/)) {
    const last = lines.at(-1);
    if (last !== undefined && stringWidth(`${last} ${word}`) <= width) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(lead + (last === undefined ? "" : "  ") + word);
  }
  return lines;
}

/** Columns of figures are aligned right. On a narrow terminal, those that do not fit are left out. */
export function table(header: readonly string[], rows: readonly string[][], mayDrop = false): string[] {
  const cells = [header, ...rows].map((row) => row.map(printable));
  const widths = header.map((_, column) => Math.max(...cells.map((row) => stringWidth(row[column]))));
  const room = mayDrop && process.stdout.isTTY ? process.stdout.columns || 80 : Infinity;
  while (widths.length > 2 && widths.reduce((total, width) => total + width + 2, 0) > room) widths.pop();
  const numeric = widths.map((_, column) =>
    rows.every((row) => /^(-?\$?\d|$|within the noise|the same)/.test(row[column])),
  );
  const [head, ...body] = cells.map((row) =>
    widths
      .map((width, column) => {
        const padding = " ".repeat(width - stringWidth(row[column]));
        return `  ${numeric[column] ? padding + row[column] : row[column] + padding}`;
      })
      .join("")
      .trimEnd(),
  );
  return [dim(head), ...body];
}
