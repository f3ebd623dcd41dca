import { closeSync, fstatSync, fsyncSync, ftruncateSync, openSync, rmSync, writeFileSync } from "node:fs";
import { InputError } from "../base/errors.ts";
import { sum } from "../base/lists.ts";
import { grouped } from "../base/numbers.ts";
import { csvOf } from "../report/tables.ts";
import { type Scenario, type Variant, variantsOf } from "../scenario/resolve.ts";
import type { Folder } from "./folder.ts";

const NAME = "games.csv";
const UNFINISHED = "games.csv.part";
const HUGE_BYTES = 1e9;

export function rowStart({ label }: Variant): string {
  return `${csvOf([[label]]).slice(0, -1)},`;
}

export function sizeWarning(scenario: Scenario): string | undefined {
  const { games } = scenario;
  if (games === undefined)
    return `${NAME} gets a row for every game, and precision has no cap on games; it may become huge`;
  const cells = (variant: Variant): number => (variant.model.net ? 4 : 2.4) * variant.model.perGame.length;
  const bytes =
    games *
    sum(variantsOf(scenario).map((variant) => rowStart(variant).length + String(games).length + 1 + cells(variant)));
  return bytes > HUGE_BYTES
    ? `${NAME} will be huge: about ${grouped(bytes / 1e9, 1)} GB; press Ctrl-C now if that is too much`
    : undefined;
}

/** games.csv while it grows. Writes block, and no new games are handed out meanwhile: that is the back-pressure. */
export class PerGameFile {
  bytes: number;
  readonly #folder: Folder;
  #file: number | undefined;

  /** `resumeAt` is how much of an earlier process's file its checkpoint covers. */
  constructor(folder: Folder, scenario: Scenario, resumeAt = 0) {
    const file = folder.write(UNFINISHED, (path) => openSync(path, "a"));
    this.#folder = folder;
    this.#file = file;
    this.bytes = resumeAt;
    if (fstatSync(file).size < resumeAt) {
      this.close();
      throw new InputError(
        `${folder.file(UNFINISHED)}: lacks rows that the checkpoint counts; start again with --restart`,
      );
    }
    // Windows cannot truncate a file that is open for appending.
    folder.write(UNFINISHED, (path) => {
      const whole = openSync(path, "r+");
      ftruncateSync(whole, resumeAt);
      closeSync(whole);
    });
    if (resumeAt === 0) this.add(Buffer.from(csvOf([["variant", "game", ...variantsOf(scenario)[0].model.perGame]])));
  }

  static discard(folder: Folder): void {
    folder.write(UNFINISHED, (path) => rmSync(path, { force: true }));
  }

  add(rows: Uint8Array): void {
    this.#use((file) => writeFileSync(file, rows));
    this.bytes += rows.length;
  }

  flush(): void {
    this.#use(fsyncSync);
  }

  /** Closes it, and says what to rename to what. */
  close(): { name: string; path: string } {
    this.#use(closeSync);
    this.#file = undefined;
    return { name: NAME, path: this.#folder.file(UNFINISHED) };
  }

  #use(work: (file: number) => void): void {
    const file = this.#file;
    if (file !== undefined) this.#folder.write(NAME, () => work(file));
  }
}
