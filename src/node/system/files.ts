// Reading and writing whole files, and finding those that ship with dicelab.

import { closeSync, openSync, readSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { causeOf, codeOf, InputError } from "../../lib/base/errors.ts";
import { decode, textOf } from "../../lib/base/text.ts";

const require = createRequire(import.meta.url);
const manifest = require.resolve("#package");

/** A file that ships with dicelab. */
export function bundled(...path: string[]): string {
  return join(manifest, "..", ...path);
}

/** A file of a dependency, found from the file that the package's name resolves to. */
export function besideModule(name: string, ...path: string[]): string {
  return join(require.resolve(name), "..", ...path);
}

/** How to start a thread on one of the entries in `workers`. */
export function threadEntry(name: "#worker" | "#painter"): { filename: string; execArgv: string[] | undefined } {
  // A worker cannot start with the flags that describe how the main script was given.
  const inline = process.execArgv.some((flag) => /^(-e|-p|--eval|--print|--input-type)/.test(flag));
  return { filename: require.resolve(name), execArgv: inline ? [] : undefined };
}

/** Reads in pieces, so that a pipe or a device is held to the limit like a file. */
function readBytes(path: string, limit: number): Buffer {
  const pieces: Buffer[] = [];
  const file = openSync(path, "r");
  try {
    for (let size = 0; size <= limit; ) {
      const piece = Buffer.allocUnsafe(1 << 16);
      const read = readSync(file, piece);
      if (read === 0) break;
      pieces.push(piece.subarray(0, read));
      size += read;
    }
  } finally {
    closeSync(file);
  }
  return Buffer.concat(pieces);
}

/** The first few characters of an ordinary file. Nothing for a pipe, which can only be read once. */
export function startOf(path: string, bytes = 200): string {
  try {
    return statSync(path).isFile() ? decode(readBytes(path, 0).subarray(0, bytes)) : "";
  } catch {
    return "";
  }
}

export function readText(path: string, limit: number): string {
  let bytes: Buffer;
  try {
    bytes = readBytes(path, limit);
  } catch (error) {
    throw new InputError(`${path}: cannot be read: ${causeOf(error)}`);
  }
  return textOf(bytes, path, limit);
}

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
