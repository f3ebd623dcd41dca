// What a file that is opened or dropped turns out to be.

import { LIMITS } from "../../../core/base/limits.ts";
import { decode } from "../../../core/base/text.ts";
import { capitalised } from "../../../core/base/words.ts";
import { type Place, partsOf } from "../../../core/play/place.ts";
import { resolveScenario } from "../../../core/scenario/resolve.ts";
import { looksLikeRecord, type Source, sourceFromText } from "../../../core/scenario/source.ts";
import { onSkipped } from "../../../core/wording/skipped.ts";
import { textOfFile } from "../../base/files.ts";

export type Parts = Omit<Place, "view">;

const START_BYTES = 64 * 1024;

/** The command line is told which is which. Here a file is a log unless its name or its text says otherwise. */
function isScenario(name: string, start: string): boolean {
  // A log in JSON is a list.
  const isNamedSo = /\.ya?ml(\.txt)?$/i.test(name) || (/\.jsonc?$/i.test(name) && !/^\s*[[\d]/m.test(start));
  return isNamedSo || /^\s*\{/.test(start) || /\bgame["']?\s*[:=]\s*["'“]?(craps|lcr)\b/i.test(start);
}

function partsOfRun(source: Source): Parts {
  const parts = partsOf(resolveScenario(source, "replay"));
  // The rolls that a run.json keeps no longer show what was skipped.
  const skipped = source.log
    ? onSkipped(source.log).map((text) => `# ${capitalised(text).replace(/\s/g, " ")}.\n`)
    : [];
  const wasSolved = Array.isArray(source.notable) && source.notable.length === 0;
  return { ...parts, scenario: [...skipped, parts.scenario].join(""), exact: wasSolved ? "yes" : undefined };
}

export async function partsIn(file: File): Promise<Parts> {
  const { name } = file;
  const start = decode(new Uint8Array(await file.slice(0, START_BYTES).arrayBuffer()));
  if (looksLikeRecord(start)) return partsOfRun(sourceFromText(await textOfFile(file, LIMITS.runBytes), name));
  if (isScenario(name, start)) return { scenario: await textOfFile(file, LIMITS.fileBytes), file: name };
  return { dice: await textOfFile(file, LIMITS.diceFileBytes), diceFile: name };
}
