// Puts a new report in its folder: all of it or none, and without losing anything that cannot be had again.
import { copyFileSync, existsSync, linkSync, mkdirSync, readdirSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { RunError } from "../../core/base/errors.ts";
import { messageOf } from "../../core/base/failures.ts";
import { listedBriefly } from "../../core/base/words.ts";
import type { ReportFile } from "../../core/report/file.ts";
import { isRolls, type Reported } from "../../core/report/reported.ts";
import { isReportFile, reportFiles } from "../report/files.ts";
import { renamePatiently } from "../system/write-whole.ts";
import type { Folder } from "./folder.ts";
import { LockLost } from "./lock.ts";
import { fingerprintOf, MANIFEST, manifestText, ownFiles, type ReportKind, readObject } from "./manifest.ts";

/** The new files wait here, and those that they replace stay here until all is in place. */
const [NEW, OLD] = [".dicelab-new", ".dicelab-old"];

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
  discarded: string[];
  shelved: string[];
  /** What the shelved files are. */
  why: string;
}

function kindOf(result: Reported): ReportKind {
  if (isRolls(result)) return "rolls";
  if (result.log) return "recorded-dice";
  return result.games === null ? "exact" : result.complete ? "finished" : "interrupted";
}

/** Whether a report holds games or answers that the next one lacks. */
function outweighs(earlier: unknown, next: ReportKind): boolean {
  return earlier !== next && (next !== "finished" || earlier === "rolls" || earlier === "recorded-dice");
}

function clearanceFor(folder: Folder, arriving: readonly string[], kind: ReportKind): Clearance {
  const present = readdirSync(folder.path).filter(isReportFile);
  const own = ownFiles(folder);
  if (!own && readObject(folder.file("run.json"))?.rows) {
    // Version 1.0 kept no list, so its files cannot be told from the user's.
    return { discarded: [], shelved: present, why: "the report of an earlier version" };
  }
  const ours = present.filter((name) => own?.names.includes(name));
  const inTheWay = arriving.filter((name) => !ours.includes(name) && existsSync(folder.file(name)));
  if (ours.length > 0 && outweighs(own?.kind, kind)) {
    return { discarded: [], shelved: [...ours, ...inTheWay], why: `the ${String(own?.kind)} report that was here` };
  }
  return {
    discarded: ours,
    shelved: inTheWay,
    why: `${listedBriefly(inTheWay)} (not written by dicelab, or changed since)`,
  };
}

/** Renames that can be taken back. */
class Swap {
  readonly #folder: Folder;
  readonly #undo: { name: string; step: () => void }[] = [];

  constructor(folder: Folder) {
    this.#folder = folder;
  }

  /** The old file is kept first, by a second name, so that it is in its place until the new one is. */
  replace({ name, path: from }: Arrival, keepIn: string | undefined): void {
    this.#folder.write(name, (path) => {
      const kept = keepIn && this.#folder.file(join(keepIn, name));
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

  remove(name: string, keepIn: string): void {
    const kept = this.#folder.file(join(keepIn, name));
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
function swapIn(folder: Folder, arrivals: readonly Arrival[], { discarded, shelved }: Clearance): string | undefined {
  const shelf = shelved.length > 0 ? folder.makeShelf() : undefined;
  const keepIn = (name: string): string => (shelf && shelved.includes(name) ? shelf : OLD);
  const swap = new Swap(folder);
  try {
    for (const name of [...discarded, ...shelved]) {
      if (!arrivals.some((arrival) => arrival.name === name)) swap.remove(name, keepIn(name));
    }
    for (const arrival of arrivals)
      swap.replace(arrival, existsSync(folder.file(arrival.name)) ? keepIn(arrival.name) : undefined);
    return shelf;
  } catch (error) {
    if (error instanceof LockLost) throw error;
    const stuck = swap.takeBack();
    if (stuck.length === 0) {
      if (shelf) rmdirSync(folder.file(shelf));
      throw error;
    }
    const where = [OLD, ...(shelf ? [shelf] : [])].map((name) => folder.file(name));
    throw new HalfPublished(
      `${messageOf(error)}; the earlier ${listedBriefly(stuck)} could not be put back, so take them from ${listedBriefly(where)} before the next run`,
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
    const fingerprints = Object.fromEntries(arrivals.map(({ name, path }) => [name, fingerprintOf(path)]));
    const clearance = clearanceFor(folder, Object.keys(fingerprints), kind);
    const shelf = swapIn(
      folder,
      [...arrivals, stage(MANIFEST, manifestText({ kind, files: fingerprints }))],
      clearance,
    );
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
