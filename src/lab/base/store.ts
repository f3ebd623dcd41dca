// The lab's store of games and systems, and of runs that were stopped or took long. Each entry has its own key in localStorage, so
// that no entry is evicted for another, and two tabs never overwrite each other's.

import { useEffect, useMemo, useState } from "preact/hooks";
import type { UrlState } from "../../app/url-state.ts";
import { isRecord } from "../../lib/base/lists.ts";
import { freshSeed } from "../../lib/dice/seed.ts";
import type { ViewProps } from "./view.ts";

const PREFIX = "dicelab.kept.";
const FORMAT = 1;
/** A game that was set up but never played is deleted after this long. */
const BLANK_MS = 24 * 3600 * 1000;

export interface Entry<Data = unknown> {
  kind: "craps" | "lcr" | "run" | "system";
  /** The URL state that resumes the game or run. */
  url: UrlState;
  title: string;
  /** A one-line status, for the list of games. */
  detail: string;
  /** A blank game has had no move yet, and is not listed. */
  stage: "blank" | "going" | "over";
  data: Data;
}

export interface Kept<Data = unknown> extends Entry<Data> {
  id: string;
  /** In milliseconds since 1970. */
  changed: number;
}

/** The in-memory fallback, by id, for entries that localStorage refused. It lasts until the page is left. */
const unsaved = new Map<string, string>();
const listeners = new Set<() => void>();

/** Returns undefined if `use` throws, as it does when storage is disabled or full. */
export function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export const freshId = freshSeed;

export function textOfKept(id: string): string | undefined {
  return unsaved.get(id) ?? withStorage((storage) => storage.getItem(PREFIX + id)) ?? undefined;
}

/** Writes an entry's JSON, or deletes the entry if `text` is undefined. */
export function writeKept(id: string, text: string | undefined): void {
  const isSaved = withStorage((storage) => {
    if (text === undefined) storage.removeItem(PREFIX + id);
    else storage.setItem(PREFIX + id, text);
    return true;
  });
  if (isSaved || text === undefined) unsaved.delete(id);
  else unsaved.set(id, text);
  for (const listener of listeners) listener();
}

/** Whether the entry would survive a reload. */
export const isSaved = (id: string): boolean => !unsaved.has(id);

export function keep({ url, ...entry }: Entry, id = freshId()): string {
  const kept = { format: FORMAT, ...entry, url: { ...url, kept: undefined }, changed: Date.now() };
  writeKept(id, JSON.stringify(kept));
  return id;
}

/** Stores an entry from an opened file. Opening the same file again reuses the entry. */
export function keepOnce(entry: Entry): string {
  const data = JSON.stringify(entry.data);
  return keep(entry, keptItems().find((own) => isKeptAt(own, entry.url) && JSON.stringify(own.data) === data)?.id);
}

/** Undefined if the entry is missing, corrupt or of a newer format. The caller must validate its `data`. */
export function keptItem<Data>(id: string | undefined): Kept<Data> | undefined {
  try {
    const item = JSON.parse(textOfKept(id ?? "") ?? "");
    const isSound = item.format === FORMAT && isRecord(item.url) && isRecord(item.data);
    return isSound ? { ...item, id, title: String(item.title), detail: String(item.detail) } : undefined;
  } catch {
    return undefined;
  }
}

export function keptIds(): string[] {
  const keys = withStorage((storage) => Object.keys(storage)) ?? [];
  const saved = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return [...new Set([...saved, ...unsaved.keys()])];
}

/** Every readable entry, most recently changed first. */
export function keptItems(): Kept[] {
  return keptIds()
    .flatMap((id) => keptItem(id) ?? [])
    .sort((a, b) => b.changed - a.changed);
}

/** Whether the entry belongs to this URL state. The id is not enough, since the address may have been edited. */
export function isKeptAt({ url: own }: Kept, url: UrlState): boolean {
  const isSameLog = own.dice === url.dice || own.unshared?.rolls === url.dice;
  return (
    isSameLog &&
    (["view", "scenario", "seed", "variant", "game", "step"] as const).every((part) => own[part] === url[part])
  );
}

export function forgetBlanks(): void {
  for (const { id, stage, changed } of keptItems())
    if (stage === "blank" && changed < Date.now() - BLANK_MS) writeKept(id, undefined);
}

/** Saves one game or run as it changes. If another tab has changed the entry, saves a copy under a new `id`. */
export class Keeper {
  id: string;
  #lastSeen: string | undefined;

  constructor(id = freshId()) {
    this.id = id;
    this.#lastSeen = textOfKept(id);
  }

  keep(entry: Entry): void {
    const now = textOfKept(this.id);
    this.id = keep(entry, now === undefined || now === this.#lastSeen ? this.id : freshId());
    this.#lastSeen = textOfKept(this.id);
  }
}

/** Renders the component again whenever this tab or another changes the store. */
export function useStore(): void {
  const [, setChanges] = useState(0);
  useEffect(() => {
    const listener = (): void => setChanges((count) => count + 1);
    listeners.add(listener);
    addEventListener("storage", listener);
    return () => {
      listeners.delete(listener);
      removeEventListener("storage", listener);
    };
  }, []);
}

type Change<Data> = Omit<Entry<Data>, "url">;

export interface Keeping<Data> {
  /** Saves the current state of the game that the URL names. */
  update(this: void, change: Change<Data>): void;
  /** Goes to a new game, and leaves this one stored. `parts` are the changes to the URL state. */
  startAnother(this: void, change: Change<Data>, parts?: Partial<ViewProps["url"]>): void;
  /** False if the browser refused to store the game. */
  isSafe: boolean;
}

export function useKeeper<Data>({ url, go }: Pick<ViewProps, "url" | "go">): Keeping<Data> {
  const keeper = useMemo(() => new Keeper(url.kept), []);
  const [isSafe, setSafe] = useState(() => isSaved(keeper.id));
  return {
    isSafe,
    update(change) {
      keeper.keep({ ...change, url });
      setSafe(isSaved(keeper.id));
      if (keeper.id !== url.kept) go({ ...url, kept: keeper.id }, "replace");
    },
    startAnother(change, parts) {
      const next = { ...url, ...parts };
      go({ ...next, kept: keep({ ...change, url: next }) });
    },
  };
}
