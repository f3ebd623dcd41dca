// Downloads a file from the page, and reads a file that the user has opened.

import { textOf } from "../../lib/base/text.ts";

/** How long a download's object URL lives: long enough for the browser to have begun the download. */
const KEPT_MS = 60_000;

export function saveFile(name: string, content: string | Uint8Array): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/** Reads a file as the command line does: in any encoding and line ending, and refused if over `limit` bytes. */
export async function textOfFile(file: File, limit: number): Promise<string> {
  return textOf(new Uint8Array(await file.slice(0, limit + 1).arrayBuffer()), file.name, limit);
}
