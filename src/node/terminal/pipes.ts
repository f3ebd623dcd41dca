// A terminal made of pipes: printed lines go out, and typed words come in.

import { createInterface, type Interface } from "node:readline";
import { setImmediate } from "node:timers/promises";
import { printable, shorten } from "../../lib/base/words.ts";
import { type Device, InputEnded, type Question } from "./device.ts";
import { FULL_WIDTH, type ScreenView } from "./layout.ts";
import { plain } from "./style.ts";

const PIECE = 1 << 16;

/** Resolves once the reader has caught up, or has gone. */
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
  let piece = "";
  try {
    for (const line of lines) {
      piece += `${plain(line)}\n`;
      if (piece.length < PIECE) continue;
      process.stdout.write(piece);
      piece = "";
      await drained();
    }
  } finally {
    if (piece) process.stdout.write(piece);
  }
}

// Play through a pipe: screens follow one another, and answers come one a line.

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
    // Only a terminal echoes by itself.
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
    // A writer that keeps the pipe open must not keep the game alive.
    process.stdin.destroy();
  }
}
