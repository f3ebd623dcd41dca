import { closeSync, openSync, readSync, statSync } from "node:fs";
import { InputError } from "./errors.ts";
import { causeOf } from "./failures.ts";
import { grouped } from "./numbers.ts";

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

function encodingOf(bytes: Buffer): string {
  if (bytes.length < 2) return "utf-8";
  if ((bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] !== 0 && bytes[1] === 0)) return "utf-16le";
  if ((bytes[0] === 0xfe && bytes[1] === 0xff) || (bytes[0] === 0 && bytes[1] !== 0)) return "utf-16be";
  return "utf-8";
}

function decode(bytes: Buffer): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    // What Notepad and Excel call ANSI. Node.js 20 only applies its table, not Latin-1's, when streaming.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}

/** The first few characters of an ordinary file. Nothing for a pipe, which can only be read once. */
export function startOf(path: string): string {
  try {
    return statSync(path).isFile() ? decode(readBytes(path, 0).subarray(0, 200)) : "";
  } catch {
    return "";
  }
}

/** A text file as people save it: any byte-order mark, UTF-16 or ANSI, and any line ending. */
export function readText(path: string, limit: number): string {
  let bytes: Buffer;
  try {
    bytes = readBytes(path, limit);
  } catch (error) {
    throw new InputError(`${path}: cannot be read: ${causeOf(error)}`);
  }
  if (bytes.length > limit) throw new InputError(`${path}: is larger than the limit of ${grouped(limit / 2 ** 20)} MB`);
  const text = decode(bytes);
  if (text.includes("\0") || text.startsWith("{\\rtf")) {
    throw new InputError(`${path}: is not a plain text file; save it as plain text, or a spreadsheet as CSV`);
  }
  // 0x1A is the end-of-file mark that old DOS tools append.
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/^\ufeff/, "")
    .slice(0, text.endsWith("\x1a") ? -1 : undefined);
}
