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
  // A worker fails to start if it inherits flags such as --eval, which describe how the main script was supplied.
  const inline = process.execArgv.some((flag) => /^(-e|-p|--eval|--print|--input-type)/.test(flag));
  return { filename: require.resolve(name), execArgv: inline ? [] : undefined };
}

/** Reads in chunks, so that `limit` also applies to a pipe or a device, whose size is unknown. */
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

/** The first few characters of a regular file. Empty for a pipe, which can only be read once. */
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

/** The error codes that Windows gives while a spreadsheet, an indexer or a virus scanner has a file open. */
const BLOCKED = ["EPERM", "EBUSY", "EACCES"];
const PATIENCE_MS = 3000;

/** Retries for up to `patienceMs` while another program has the file open. */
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
 * Writes a file atomically. The write-file-atomic package is unsuitable: it ignores a short write, so on a nearly
 * full disk it would put a truncated file in place of a good one.
 */
export function writeWhole(path: string, text: string, patienceMs?: number): void {
  const temporary = `${path}.dicelab-new`;
  try {
    writeFileSync(temporary, text, { flush: true });
    renamePatiently(temporary, path, patienceMs);
  } finally {
    rmSync(temporary, { force: true });
  }
}
