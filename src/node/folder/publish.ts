// Puts a new report in its folder: all of it or none, and without deleting a result that it does not write again.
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

/** The new files wait here, and those that they replace stay here until all is in place. */
const [NEW, OLD] = [".dicelab-new", ".dicelab-old"];
/** It leaves first and arrives last, so a folder that has it has the whole of its report. */
const RECORD = "run.json";

/** A failure after which the folder holds some of each report. */
class HalfPublished extends RunError {}

export interface Publishing {
  charts: boolean;
  notice: (text: string) => void;
  /** Files of the report that are on the disk already, under other names. */
  ready?: readonly Arrival[];
  /** Files that the result alone does not give. */
  more?: readonly ReportFile[];
}

export interface Arrival {
  name: string;
  path: string;
}

/** What becomes of the files that are there now. Any others stay as they are. */
interface Clearance {
  /** Those of another report. They all leave before any new one arrives, so that the folder never holds some of each. */
  leaving: string[];
  /** Those that are first copied to a `previous` folder, and what they are. */
  shelved: string[];
  why: string;
  /** Those of this very result that are not written again, with their fingerprints. */
  staying: Record<string, string>;
}

function kindOf(result: Reported): ReportKind {
  if (isRolls(result)) return "rolls";
  if (result.log) return "recorded-dice";
  return result.games === null ? "exact" : result.complete ? "finished" : "interrupted";
}

/** What a run.json holds of its result, without how the work went. */
function resultIn(path: string): string {
  const { scenario, log, rows, complete } = readObject(path) ?? {};
  return JSON.stringify([scenario, log, rows, complete]);
}

function clearanceFor(folder: Folder, arrivals: readonly Arrival[], kind: ReportKind): Clearance {
  const present = readdirSync(folder.path).filter(isReportFile);
  const own = ownFiles(folder);
  if (!own && readObject(folder.file(RECORD))?.rows) {
    // Version 1.0 kept no list, so its files cannot be told from the user's.
    return { leaving: present, shelved: present, why: "the report of an earlier version", staying: {} };
  }
  const ours = present.filter((name) => own?.names.includes(name));
  const arriving = arrivals.map(({ name }) => name);
  const inTheWay = arriving.filter((name) => !ours.includes(name) && existsSync(folder.file(name)));
  const foreign = { shelved: inTheWay, why: `${listedBriefly(inTheWay)} (not written by dicelab, or changed since)` };
  const record = arrivals.find(({ name }) => name === RECORD)?.path ?? "";
  if (ours.includes(RECORD) && resultIn(folder.file(RECORD)) === resultIn(record)) {
    const staying = ours
      .filter((name) => !arriving.includes(name))
      .map((name) => [name, fingerprintOf(folder.file(name))]);
    return { ...foreign, leaving: [], staying: Object.fromEntries(staying) };
  }
  const leaving = [...ours, ...inTheWay];
  const isOutdone = own?.kind === "interrupted" && (kind === "finished" || kind === "interrupted");
  if (ours.length === 0 || isOutdone) return { ...foreign, leaving, staying: {} };
  return { leaving, shelved: [...leaving, MANIFEST], why: "the report that was here", staying: {} };
}

/** Renames that can be taken back. */
class Swap {
  readonly #folder: Folder;
  readonly #undo: { name: string; step: () => void }[] = [];

  constructor(folder: Folder) {
    this.#folder = folder;
  }

  /** The old file is kept first, by a second name, so that it is in its place until the new one is. */
  replace({ name, path: from }: Arrival): void {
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
  takeBack(): string[] {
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
    // It holds nothing of value, and the next run clears it.
  }
}

/** Returns the folder that the shelved files went to. */
function swapIn(folder: Folder, arrivals: readonly Arrival[], { leaving, shelved }: Clearance): string | undefined {
  const shelf = shelved.length > 0 ? folder.makeShelf() : undefined;
  const isRecord = (name: string): number => Number(name === RECORD);
  const swap = new Swap(folder);
  try {
    for (const name of shelved) folder.write(name, (path) => duplicate(path, folder.file(join(shelf ?? "", name))));
    for (const name of leaving.toSorted((a, b) => isRecord(b) - isRecord(a))) swap.remove(name);
    for (const arrival of arrivals.toSorted((a, b) => isRecord(a.name) - isRecord(b.name))) swap.replace(arrival);
    return shelf;
  } catch (error) {
    if (error instanceof LockLost) throw error;
    const stuck = swap.takeBack();
    if (stuck.length === 0) {
      if (shelf) tidy(folder, shelf);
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
  { charts, notice, ready = [], more = [] }: Publishing,
): Promise<void> {
  const kind = kindOf(result);
  const files = [...more, ...(await reportFiles(result, charts, folder.path))];
  const stage = (name: string, content: string | Uint8Array): Arrival => {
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
    const arrivals = [...ready, ...files.map(({ name, content }) => stage(name, content))];
    const clearance = clearanceFor(folder, arrivals, kind);
    const fingerprints = Object.fromEntries(arrivals.map(({ name, path }) => [name, fingerprintOf(path)]));
    const manifest = stage(MANIFEST, manifestText({ kind, files: { ...clearance.staying, ...fingerprints } }));
    const shelf = swapIn(folder, [manifest, ...arrivals], clearance);
    if (shelf) notice(`moved ${clearance.why} to ${folder.file(shelf)}`);
  } catch (error) {
    keepOld = error instanceof HalfPublished;
    if (keepOld || error instanceof LockLost || !(error instanceof RunError)) throw error;
    throw new RunError(`${error.message}; any earlier report is as it was`);
  } finally {
    tidy(folder, NEW);
    if (!keepOld) tidy(folder, OLD);
  }
}
