// Puts a new report in its folder, all or nothing. The report of a different result is backed up first, unless it is of
// an interrupted run that the new run supersedes.

import { copyFileSync, existsSync, linkSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf, RunError } from "../../lib/base/errors.ts";
import { listedBriefly } from "../../lib/base/words.ts";
import { isRolls, type Reported } from "../../report/reported.ts";
import type { ReportFile } from "../../report/tables.ts";
import { isReportFile, reportFiles } from "../report/files.ts";
import { renamePatiently } from "../system/files.ts";
import type { Folder } from "./folder.ts";
import { LockLost } from "./lock.ts";
import { fingerprintOf, MANIFEST, manifestText, ownFiles, readObject, type ReportKind } from "./manifest.ts";

/** New files are staged in NEW. The files that they replace are kept in OLD until the swap is complete. */
const [NEW, OLD] = [".dicelab-new", ".dicelab-old"];
/** run.json is removed first and added last, so a folder that has one holds a complete report. */
const RECORD = "run.json";

/** A failure that could not be rolled back, leaving files of both the old report and the new. */
class HalfPublished extends RunError {}

export interface PublishOptions {
  charts: boolean;
  notice: (text: string) => void;
  /** Files of the report that are on the disk already, under other names. */
  ready?: readonly StagedFile[];
  /** Extra files that cannot be derived from the result. */
  more?: readonly ReportFile[];
}

export interface StagedFile {
  name: string;
  path: string;
}

/** What to do with the files already in the folder. Files that are not listed here are left alone. */
interface Cleanup {
  /** Files of another report. All are removed before any new file is added, so the folder never mixes two reports. */
  leaving: string[];
  /** Files that are first copied to a `previous` folder. `why` describes them to the user. */
  backedUp: string[];
  why: string;
  /** Files of the same result that are not written again, with their fingerprints. */
  staying: Record<string, string>;
}

function kindOf(result: Reported): ReportKind {
  if (isRolls(result)) return "rolls";
  if (result.log) return "recorded-dice";
  return result.games === null ? "exact" : result.complete ? "finished" : "interrupted";
}

/** The result in a run.json, as text to compare. It leaves out the engine, the threads and the timing. */
function resultIn(path: string): string {
  const { scenario, log, rows, complete } = readObject(path) ?? {};
  return JSON.stringify([scenario, log, rows, complete]);
}

function cleanupFor(folder: Folder, staged: readonly StagedFile[], kind: ReportKind): Cleanup {
  const present = readdirSync(folder.path).filter(isReportFile);
  const own = ownFiles(folder);
  if (!own && readObject(folder.file(RECORD))?.rows) {
    // Version 1.0 wrote no manifest, so its files cannot be distinguished from the user's.
    return { leaving: present, backedUp: present, why: "the report of an earlier version", staying: {} };
  }
  const ours = present.filter((name) => own?.names.includes(name));
  const stagedNames = staged.map(({ name }) => name);
  const inTheWay = stagedNames.filter((name) => !ours.includes(name) && existsSync(folder.file(name)));
  const foreign = { backedUp: inTheWay, why: `${listedBriefly(inTheWay)} (not written by dicelab, or changed since)` };
  const record = staged.find(({ name }) => name === RECORD)?.path ?? "";
  if (ours.includes(RECORD) && resultIn(folder.file(RECORD)) === resultIn(record)) {
    const staying = ours
      .filter((name) => !stagedNames.includes(name))
      .map((name) => [name, fingerprintOf(folder.file(name))]);
    return { ...foreign, leaving: [], staying: Object.fromEntries(staying) };
  }
  const leaving = [...ours, ...inTheWay];
  const isSuperseded = own?.kind === "interrupted" && (kind === "finished" || kind === "interrupted");
  if (ours.length === 0 || isSuperseded) return { ...foreign, leaving, staying: {} };
  return { leaving, backedUp: [...leaving, MANIFEST], why: "the report that was here", staying: {} };
}

/** A series of renames that can be rolled back. */
class Swap {
  readonly #folder: Folder;
  readonly #undo: { name: string; step: () => void }[] = [];

  constructor(folder: Folder) {
    this.#folder = folder;
  }

  /** The old file is first linked or copied into OLD, so that its name exists until the new file replaces it. */
  replace({ name, path: from }: StagedFile): void {
    this.#folder.write(name, (path) => {
      const kept = existsSync(path) && this.#folder.file(join(OLD, name));
      if (kept) duplicate(path, kept);
      try {
        renamePatiently(from, path);
      } catch (error) {
        if (kept) rmSync(kept, { force: true });
        throw error;
      }
      const step = (): void => {
        renamePatiently(path, from);
        if (kept) renamePatiently(kept, path);
      };
      this.#undo.push({ name, step });
    });
  }

  remove(name: string): void {
    const kept = this.#folder.file(join(OLD, name));
    this.#folder.write(name, (path) => {
      renamePatiently(path, kept);
      this.#undo.push({ name, step: () => renamePatiently(kept, path) });
    });
  }

  /** Returns the files that could not be put back. */
  rollBack(): string[] {
    return this.#undo.toReversed().flatMap(({ name, step }) => {
      try {
        step();
        return [];
      } catch {
        return [name];
      }
    });
  }
}

function duplicate(from: string, to: string): void {
  try {
    linkSync(from, to);
  } catch {
    // Not every file system has hard links.
    copyFileSync(from, to);
  }
}

function tidy(folder: Folder, name: string): void {
  try {
    folder.write(name, (path) => rmSync(path, { recursive: true, force: true, maxRetries: 3 }));
  } catch {
    // The leftover folder holds nothing of value, and the next run clears NEW and OLD anyway.
  }
}

/** Returns the name of the backup folder, if one was needed. */
function swapIn(folder: Folder, staged: readonly StagedFile[], { leaving, backedUp }: Cleanup): string | undefined {
  const backup = backedUp.length > 0 ? folder.makeBackupFolder() : undefined;
  const isRecord = (name: string): number => Number(name === RECORD);
  const swap = new Swap(folder);
  try {
    for (const name of backedUp) folder.write(name, (path) => duplicate(path, folder.file(join(backup ?? "", name))));
    for (const name of leaving.toSorted((a, b) => isRecord(b) - isRecord(a))) swap.remove(name);
    for (const file of staged.toSorted((a, b) => isRecord(a.name) - isRecord(b.name))) swap.replace(file);
    return backup;
  } catch (error) {
    if (error instanceof LockLost) throw error;
    const stuck = swap.rollBack();
    if (stuck.length === 0) {
      if (backup) tidy(folder, backup);
      throw error;
    }
    throw new HalfPublished(
      `${messageOf(error)}; the earlier ${listedBriefly(stuck)} could not be put back, so take them from ${folder.file(OLD)} before the next run`,
    );
  }
}

export async function publish(
  folder: Folder,
  result: Reported,
  { charts, notice, ready = [], more = [] }: PublishOptions,
): Promise<void> {
  const kind = kindOf(result);
  const files = [...more, ...(await reportFiles(result, charts, folder.path))];
  const stage = (name: string, content: string | Uint8Array): StagedFile => {
    const path = folder.file(join(NEW, name));
    folder.write(name, () => writeFileSync(path, content, { flush: true }));
    return { name, path };
  };
  let keepOld = false;
  try {
    for (const name of [NEW, OLD]) {
      tidy(folder, name);
      folder.write(name, (path) => mkdirSync(path, { recursive: true }));
    }
    const staged = [...ready, ...files.map(({ name, content }) => stage(name, content))];
    const cleanup = cleanupFor(folder, staged, kind);
    const fingerprints = Object.fromEntries(staged.map(({ name, path }) => [name, fingerprintOf(path)]));
    const manifest = stage(MANIFEST, manifestText({ kind, files: { ...cleanup.staying, ...fingerprints } }));
    const backup = swapIn(folder, [manifest, ...staged], cleanup);
    if (backup) notice(`moved ${cleanup.why} to ${folder.file(backup)}`);
  } catch (error) {
    keepOld = error instanceof HalfPublished;
    if (keepOld || error instanceof LockLost || !(error instanceof RunError)) throw error;
    throw new RunError(`${error.message}; any earlier report is as it was`);
  } finally {
    tidy(folder, NEW);
    if (!keepOld) tidy(folder, OLD);
  }
}
