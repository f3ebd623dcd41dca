// The commands' output. Findings go to standard output; progress, warnings and errors to standard error.

import type { ChildProcess } from "node:child_process";
import { resolve } from "node:path";
import widthOf from "fast-string-width";
import { causeOf, codeOf } from "../lib/base/errors.ts";
import { printable, wrap } from "../lib/base/words.ts";
import { failure, faint, suitedTo, warning } from "../node/terminal/style.ts";

function writeLine(stream: NodeJS.WriteStream, text: string): void {
  stream.write(`${suitedTo(stream, text)}\n`);
}

export function print(lines: readonly string[]): void {
  writeLine(process.stdout, lines.join("\n"));
}

const printableLines = (text: string): string => text.split("\n").map(printable).join("\n");

export function note(text: string): void {
  writeLine(process.stderr, `note: ${printable(text)}`);
}

export function warn(text: string): void {
  writeLine(process.stderr, `${warning("warning:")} ${printable(text)}`);
}

export function complain(text: string): void {
  writeLine(process.stderr, failure(printableLines(text)));
}

/** Makes text safe to print and, on a terminal, wraps it between words. Leading spaces indent every line. */
export function paragraph(text: string, indent = ""): string[] {
  const lead = indent + (/^ */.exec(text)?.[0] ?? "");
  const width = process.stdout.isTTY ? Math.min(process.stdout.columns || 80, 110) - 1 : Infinity;
  // Never break a line around "±".
  const words = printable(text)
    .trimStart()
    .split(/(?<!±) (?!±)/);
  return wrap(words, { width, measure: widthOf, begin: (word, row) => [lead + (row === 0 ? "" : "  ") + word] });
}

/** Numeric columns are right-aligned. With `mayDrop`, columns that do not fit the terminal are left out. */
export function table(header: readonly string[], rows: readonly string[][], mayDrop = false): string[] {
  const cells = [header, ...rows].map((row) => row.map(printable));
  const widths = header.map((_, column) => Math.max(...cells.map((row) => widthOf(row[column]))));
  const room = mayDrop && process.stdout.isTTY ? process.stdout.columns || 80 : Infinity;
  while (widths.length > 2 && widths.reduce((total, width) => total + width + 2, 0) > room) widths.pop();
  const numeric = widths.map(
    (_, column) =>
      !(column === 0 && rows.some(([name]) => /[a-z]{3}/i.test(name))) &&
      rows.filter((row) => /^[-+]?\$?\d/.test(row[column])).length * 2 >= rows.filter((row) => row[column]).length,
  );
  const [head, ...body] = cells.map((row) =>
    widths
      .map((width, column) => {
        const padding = " ".repeat(width - widthOf(row[column]));
        return `  ${numeric[column] ? padding + row[column] : row[column] + padding}`;
      })
      .join("")
      .trimEnd(),
  );
  return [faint(head), ...body];
}

/** A launcher that finds no browser exits at once. If it is still running after this delay, a browser has started. */
const LAUNCH_MS = 2000;

function started(launcher: ChildProcess): Promise<boolean> {
  if (launcher.exitCode !== null) return Promise.resolve(launcher.exitCode === 0);
  return new Promise((settle) => {
    const timer = setTimeout(() => settle(true), LAUNCH_MS);
    launcher.once("exit", (status) => {
      clearTimeout(timer);
      settle(status === 0);
    });
  });
}

export async function openPage(path: string): Promise<void> {
  const opened = await import("open").then(({ default: open }) => open(resolve(path))).then(started, () => false);
  if (!opened) warn(`no browser could be started; open ${path} yourself`);
}

/** Write errors that are not failures: the pipe's reader, such as `head`, has exited, or the terminal has closed. */
const READER_GONE = ["EPIPE", "EIO", "ECONNRESET", "ERR_STREAM_DESTROYED"];

let leavesFiles = false;

/** Keeps the process running if standard output closes, for commands whose main job is to write files. */
export function outliveReader(): void {
  leavesFiles = true;
}

export function watchStreams(): void {
  process.stderr.on("error", () => {});
  process.stdout.on("error", (error) => {
    if (!READER_GONE.includes(codeOf(error) ?? "")) {
      complain(`standard output cannot be written: ${causeOf(error)}`);
      process.exitCode = 1;
    }
    if (!leavesFiles) process.exit();
  });
  // Node.js undoes nohup's ignoring of SIGHUP at start-up, so nohup is inferred from output that is not a terminal.
  if (isDetached()) process.on("SIGHUP", () => {});
}

export function isDetached(): boolean {
  return !process.stdout.isTTY && !process.stderr.isTTY;
}
