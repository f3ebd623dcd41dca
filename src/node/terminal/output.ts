import { setImmediate } from "node:timers/promises";
import { plain } from "./style.ts";

const PIECE = 1 << 16;

/** Resolves once the reader has caught up, or has gone. */
export function drained(): Promise<void> {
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
