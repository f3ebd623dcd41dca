import { renameSync, rmSync, writeFileSync } from "node:fs";
import { codeOf } from "../../lib/base/failures.ts";

/** What Windows answers while a spreadsheet, an indexer or a virus scanner has a file open. */
const BLOCKED = ["EPERM", "EBUSY", "EACCES"];
const PATIENCE_MS = 3000;

/** Tries again for a while if another program is in the way. */
export function renamePatiently(from: string, to: string, patienceMs = PATIENCE_MS): void {
  const deadline = performance.now() + patienceMs;
  for (let pause = 10; ; pause = Math.min(2 * pause, 200)) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      if (!BLOCKED.includes(codeOf(error) ?? "") || performance.now() >= deadline) throw error;
    }
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
  }
}

/**
 * Writes a file whole or not at all. Not by write-file-atomic: it ignores a short write, so on a nearly full
 * disk it would put a truncated file in place of a good one.
 */
export function writeWhole(path: string, text: string, patienceMs?: number): void {
  const aside = `${path}.dicelab-new`;
  try {
    writeFileSync(aside, text, { flush: true });
    renamePatiently(aside, path, patienceMs);
  } finally {
    rmSync(aside, { force: true });
  }
}
