// Input and output without an interactive terminal: printing many lines, and the `Device` for play through pipes.

import { createInterface, type Interface } from "node:readline";
import { setImmediate } from "node:timers/promises";
import { printable, shorten } from "../../lib/base/words.ts";
import { type Device, InputEnded, type Question } from "./device.ts";
import { FULL_WIDTH, type ScreenView } from "./layout.ts";
import { plain } from "./style.ts";

const CHUNK_LENGTH = 1 << 16;

/** Resolves once standard output has drained or closed. */
function drained(): Promise<void> {
  const { stdout } = process;
  if (!stdout.writableNeedDrain) return setImmediate();
  return new Promise((resolve) => {
    const done = (): void => {
      stdout.off("drain", done).off("close", done);
      resolve();
    };
    stdout.on("drain", done).on("close", done);
  });
}

/** Prints without colour, and no faster than it is read. Lines made before a failure are still printed. */
export async function printLines(lines: Iterable<string>): Promise<void> {
  let chunk = "";
  try {
    for (const line of lines) {
      chunk += `${plain(line)}\n`;
      if (chunk.length < CHUNK_LENGTH) continue;
      process.stdout.write(chunk);
      chunk = "";
      await drained();
    }
  } finally {
    if (chunk) process.stdout.write(chunk);
  }
}

/** Prints screens one after another, and reads one answer from each line. */
export class Pipes implements Device {
  #reader: Interface | undefined;
  #lines: AsyncIterator<string, undefined> | undefined;

  show(view: ScreenView): void {
    const lines = view({ columns: FULL_WIDTH, rows: Infinity }).map((line) => plain(line).trimEnd());
    this.say(`\n${lines.join("\n").replace(/\n{3,}/g, "\n\n")}`);
  }

  say(line: string): void {
    process.stdout.write(`${plain(line)}\n`);
  }

  async answer({ prompt, complaint }: Question): Promise<string> {
    if (complaint) this.say(complaint);
    process.stdout.write(`${plain(prompt)} `);
    this.#reader ??= createInterface({ input: process.stdin, crlfDelay: Infinity });
    this.#lines ??= this.#reader[Symbol.asyncIterator]();
    const { value } = await this.#lines.next();
    // Echo the answer, unless a terminal has already done so.
    if (value === undefined || !(process.stdin.isTTY && process.stdout.isTTY)) {
      this.say(printable(shorten(value ?? "", 100)));
    }
    if (value === undefined) throw new InputEnded();
    return value;
  }

  async key(): Promise<undefined> {
    await drained();
    return undefined;
  }

  close(): void {
    if (!this.#reader) return;
    this.#reader.close();
    // Otherwise a writer that holds the pipe open would keep the process alive.
    process.stdin.destroy();
  }
}
