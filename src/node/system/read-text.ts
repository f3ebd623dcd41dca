import { closeSync, openSync, readSync, statSync } from "node:fs";
import { InputError } from "../../lib/base/errors.ts";
import { causeOf } from "../../lib/base/failures.ts";
import { decode, textOf } from "../../lib/base/text.ts";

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
