// Converts between bytes and text, allowing for the encodings and line endings that people's files have.

import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "./errors.ts";
import { sum } from "./lists.ts";
import { grouped } from "./numbers.ts";

const ENCODER = new TextEncoder();

export function utf8(text: string): Uint8Array {
  return ENCODER.encode(text);
}

export function joined(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(sum(parts.map(({ length }) => length)));
  let end = 0;
  for (const part of parts) {
    whole.set(part, end);
    end += part.length;
  }
  return whole;
}

/** A lenient decoder for peeking at the start of a file. Invalid bytes become replacement characters. */
export const decode = (bytes: Uint8Array): string => legacyHookDecode(bytes, "utf-8");

/** Decodes strictly, as UTF-8 unless a byte-order mark names another encoding. */
function decodeWhole(bytes: Uint8Array, path: string): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`${path}: is not text in UTF-8; open it in an editor or a spreadsheet, and save it as UTF-8`);
  }
}

/** Decodes a file and normalises its line endings. `path` names the file in error messages. */
export function textOf(bytes: Uint8Array, path: string, limit: number): string {
  if (bytes.length > limit) throw new InputError(`${path}: is larger than the limit of ${grouped(limit / 2 ** 20)} MB`);
  const text = decodeWhole(bytes, path);
  if (text.includes("\0") || text.startsWith("{\\rtf")) {
    throw new InputError(`${path}: is not a plain text file; save it as plain text in UTF-8, or a spreadsheet as CSV`);
  }
  // 0x1A is the end-of-file mark that old DOS tools append.
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/^\ufeff/, "")
    .slice(0, text.endsWith("\x1a") ? -1 : undefined);
}
