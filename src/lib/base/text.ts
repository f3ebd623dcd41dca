// Bytes, and text files as people save them.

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

// Text files as people save them.

function encodingOf(bytes: Uint8Array): string {
  if (bytes.length < 2) return "utf-8";
  if ((bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] !== 0 && bytes[1] === 0)) return "utf-16le";
  if ((bytes[0] === 0xfe && bytes[1] === 0xff) || (bytes[0] === 0 && bytes[1] !== 0)) return "utf-16be";
  return "utf-8";
}

export function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    // What Notepad and Excel call ANSI. Node.js 20 only applies its table, not Latin-1's, when streaming.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}

/** Any byte-order mark, UTF-16 or ANSI, and any line ending. `path` names the file in a refusal. */
export function textOf(bytes: Uint8Array, path: string, limit: number): string {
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
