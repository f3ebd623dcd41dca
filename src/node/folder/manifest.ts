// The list of the files that dicelab wrote in a report's folder. No other file there is ever deleted.
import { createHash } from "node:crypto";
import { closeSync, fstatSync, openSync, readFileSync, readSync } from "node:fs";
import { isRecord } from "../../lib/base/lists.ts";
import type { Folder } from "./folder.ts";

export const MANIFEST = ".dicelab-files.json";
const FORMAT = 1;
/** games.csv can be gigabytes, so a fingerprint is a file's size and a hash of this many bytes from each end. */
const END_BYTES = 2 ** 20;

export type ReportKind = "finished" | "interrupted" | "exact" | "recorded-dice" | "rolls";

export interface Manifest {
  kind: ReportKind;
  /** Each file's fingerprint, by its name. */
  files: Record<string, string>;
}

export function fingerprintOf(path: string): string {
  const file = openSync(path, "r");
  try {
    const { size } = fstatSync(file);
    const [hash, end] = [createHash("sha256"), Buffer.alloc(Math.min(size, END_BYTES))];
    for (const start of [0, size - end.length]) hash.update(end.subarray(0, readSync(file, end, 0, end.length, start)));
    return `${size} ${hash.digest("hex")}`;
  } finally {
    closeSync(file);
  }
}

export function manifestText(manifest: Manifest): string {
  return `${JSON.stringify({ format: FORMAT, ...manifest }, null, 1)}\n`;
}

/** A JSON file's object, or undefined if it cannot be read as one. */
export function readObject(path: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(readFileSync(path, "utf8"));
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** The kind of the folder's report, and those of its files that are still as dicelab left them. */
export function ownFiles(folder: Folder): { kind: unknown; names: string[]; intact: boolean } | undefined {
  const { format, kind, files } = readObject(folder.file(MANIFEST)) ?? {};
  if (format !== FORMAT || !isRecord(files)) return undefined;
  const isUnchanged = (name: string): boolean => {
    try {
      return fingerprintOf(folder.file(name)) === files[name];
    } catch {
      return false;
    }
  };
  const names = Object.keys(files).filter(isUnchanged);
  return { kind, names, intact: names.length === Object.keys(files).length };
}
