// Writes games.csv, one row a game, for `--per-game`.

import { closeSync, existsSync, fsyncSync, ftruncateSync, openSync, rmSync, statSync, writeSync } from "node:fs";
import { type Scenario, type Variant, variantsOf } from "../../engine/scenario/resolve.ts";
import { InputError } from "../../lib/base/errors.ts";
import { sum } from "../../lib/base/lists.ts";
import { grouped } from "../../lib/base/numbers.ts";
import { csvOf } from "../../report/tables.ts";
import { startOf } from "../system/files.ts";
import type { Folder } from "./folder.ts";
import type { StagedFile } from "./publish.ts";

export const PER_GAME = "games.csv";
const UNFINISHED = "games.csv.part";
const HUGE_BYTES = 1e9;

export function headerOf(scenario: Scenario): string {
  return csvOf([["variant", "game", ...variantsOf(scenario)[0].model.outline.perGame]]);
}

export function rowStart({ label }: Variant): string {
  return `${csvOf([[label]]).slice(0, -1)},`;
}

export function sizeWarning(scenario: Scenario): string | undefined {
  const { games } = scenario;
  if (games === undefined)
    return `${PER_GAME} gets a row for every game, and precision has no cap on games; it may become huge`;
  const cells = (variant: Variant): number =>
    (variant.model.outline.noun === "session" ? 4 : 2.4) * variant.model.outline.perGame.length;
  const bytes =
    games *
    sum(variantsOf(scenario).map((variant) => rowStart(variant).length + String(games).length + 1 + cells(variant)));
  return bytes > HUGE_BYTES
    ? `${PER_GAME} will be huge: about ${grouped(bytes / 1e9, 1)} GB; press Ctrl-C now if that is too much`
    : undefined;
}

/** games.csv while it is being written. Writes are synchronous, so no games are scheduled meanwhile (back-pressure). */
export class PerGameFile {
  bytes: number;
  readonly #folder: Folder;
  #file: number | undefined;

  /** `resumeAt` is the number of bytes of the interrupted run's file that its checkpoint covers. */
  constructor(folder: Folder, scenario: Scenario, notice: (text: string) => void, resumeAt = 0) {
    const path = folder.file(UNFINISHED);
    if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) < resumeAt) {
      throw new InputError(`${path}: lacks rows that the checkpoint counts; start again with --restart`);
    }
    if (resumeAt === 0) {
      PerGameFile.discard(folder);
      if (existsSync(path)) notice(`${path} is not dicelab's, and was moved to ${folder.setAside(UNFINISHED)}`);
    }
    this.#folder = folder;
    this.#file = folder.write(UNFINISHED, () => openSync(path, resumeAt === 0 ? "wx" : "r+"));
    this.bytes = resumeAt;
    this.#use((file) => ftruncateSync(file, resumeAt));
    if (resumeAt === 0) this.add(Buffer.from(headerOf(scenario)));
  }

  /** Deletes the unfinished file, but only if its header shows that dicelab wrote it. */
  static discard(folder: Folder): void {
    if (startOf(folder.file(UNFINISHED)).startsWith("variant,game,"))
      folder.write(UNFINISHED, (path) => rmSync(path, { force: true }));
  }

  /**
   * Writes at an explicit offset, so a run that loses its lock in mid-write can only repeat the bytes that the run
   * resuming it writes there.
   */
  add(rows: Uint8Array): void {
    this.#use((file) => {
      for (let done = 0; done < rows.length; )
        done += writeSync(file, rows, done, rows.length - done, this.bytes + done);
    });
    this.bytes += rows.length;
  }

  flush(): void {
    this.#use(fsyncSync);
  }

  /** Closes the file, and returns its current path and final name for `publish`. */
  close(): StagedFile {
    if (this.#file !== undefined) closeSync(this.#file);
    this.#file = undefined;
    return { name: PER_GAME, path: this.#folder.file(UNFINISHED) };
  }

  #use(work: (file: number) => void): void {
    const file = this.#file;
    if (file !== undefined) this.#folder.write(PER_GAME, () => work(file));
  }
}
