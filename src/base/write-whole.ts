import { renameSync, rmSync, writeFileSync } from "node:fs";

/**
 * Writes a file whole or not at all. Not by write-file-atomic: it ignores a short write, so on a nearly full
 * disk it would put a truncated file in place of a good one.
 */
export function writeWhole(path: string, text: string): void {
  const aside = `${path}.dicelab-new`;
  try {
    writeFileSync(aside, text, { flush: true });
    renameSync(aside, path);
  } finally {
    rmSync(aside, { force: true });
  }
}
