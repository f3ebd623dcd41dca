// Works out whether an opened file is a saved game, a run.json, a scenario or a log of dice, and reads it.

import { partsOf, type UrlState } from "../../../app/url-state.ts";
import { resolveScenario } from "../../../engine/scenario/resolve.ts";
import { looksLikeRecord, type Source, sourceFromText } from "../../../engine/scenario/source.ts";
import type { StoredProgress } from "../../../engine/schedule/scheduler.ts";
import { InputError } from "../../../lib/base/errors.ts";
import { LIMITS } from "../../../lib/base/limits.ts";
import { isRecord } from "../../../lib/base/lists.ts";
import { decode } from "../../../lib/base/text.ts";
import { capitalised } from "../../../lib/base/words.ts";
import { onSkipped } from "../../../report/words/skipped.ts";
import { textOfFile } from "../../base/files.ts";
import { checkedSave, looksSaved } from "../../games.ts";

export interface Opened {
  parts: Omit<UrlState, "view">;
  /** The progress of a run that was stopped. */
  progress?: StoredProgress;
  /** The text of a saved game. */
  save?: string;
}

const START_BYTES = 64 * 1024;

/** Whether most lines hold only numbers, which is never so in a scenario. */
function hasRolls(start: string): boolean {
  const lines = start.split(/[\r\n]+/).filter((line) => /^\s*[^\s#]/.test(line));
  return (
    2 * lines.filter((line) => /^(\p{L}+:)?[\d\s,;|-]+$/u.test(line) && /\d\D+\d|^\s*\d/.test(line)).length >=
    lines.length
  );
}

/** Guesses what the command line is told by its arguments: a file is a log unless its name or text says otherwise. */
function isScenario(name: string, start: string): boolean {
  // A log in JSON is a list.
  const isNamedSo = /\.ya?ml(\.txt)?$/i.test(name) || (/\.jsonc?$/i.test(name) && !/^\s*[[\d]/m.test(start));
  return (
    isNamedSo ||
    /^\s*\{/.test(start) ||
    (/^[\s"']*game["']?\s*[:=]\s*["'“]?(craps|lcr)\b/im.test(start) && !hasRolls(start))
  );
}

function openedRun(source: Source): Opened {
  const { log, stopped, notable } = source;
  const progress = isRecord(stopped?.progress) ? (stopped.progress as StoredProgress) : undefined;
  // A run interrupted at the command line has its tallies in a separate checkpoint, so its games are played again.
  const games = stopped && !progress ? String(stopped.games) : undefined;
  const parts = partsOf(resolveScenario(source, "replay", { games }));
  const notes = [
    // The rolls that a run.json keeps no longer show what was skipped.
    ...(log ? onSkipped(log) : []),
    ...(games ? [`this run was interrupted, and games is set to as many as it played`] : []),
  ].map((text) => `# ${capitalised(text).replace(/\s/g, " ")}.\n`);
  const exact = Array.isArray(notable) && notable.length === 0 ? "yes" : undefined;
  return {
    parts: { ...parts, scenario: [...notes, parts.scenario].join(""), exact, search: source.finalists && "yes" },
    progress,
  };
}

export async function opened(file: File): Promise<Opened> {
  const { name } = file;
  const start = decode(new Uint8Array(await file.slice(0, START_BYTES).arrayBuffer()));
  if (looksSaved(start)) return { parts: {}, save: checkedSave(await textOfFile(file, LIMITS.fileBytes), name) };
  if (looksLikeRecord(start)) return openedRun(sourceFromText(await textOfFile(file, LIMITS.runBytes), name));
  if (isScenario(name, start)) return { parts: { scenario: await textOfFile(file, LIMITS.fileBytes), file: name } };
  if (/^variant,(metric|unit|net_low|roll|game)\b|^metric,a,b,/.test(start))
    throw new InputError(
      `${name}: is a table of results, and no log of rolls; to see its run again, open its run.json`,
    );
  return { parts: { dice: await textOfFile(file, LIMITS.diceFileBytes), diceFile: name, unshared: {} } };
}
