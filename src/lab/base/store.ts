// All that the lab keeps in the browser: games, and runs that were stopped or took long. Each has a key of its own in
// localStorage, so that nothing has to make room for another, and two tabs never write over each other's.

import { useEffect, useMemo, useState } from "preact/hooks";
import type { UrlState } from "../../app/url-state.ts";
import { isRecord } from "../../lib/base/lists.ts";
import { freshSeed } from "../../lib/dice/seed.ts";
import type { ViewProps } from "./view.ts";

const PREFIX = "dicelab.kept.";
const FORMAT = 1;
/** A game that was set up and never played is forgotten after this long. */
const BLANK_MS = 24 * 3600 * 1000;

export interface Entry<Data = unknown> {
  kind: "craps" | "lcr" | "run";
  /** Where it is taken up again. */
  url: UrlState;
  title: string;
  /** How it stands. */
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

/** By id: what the browser would not take. It lasts until the page is left. */
const unsaved = new Map<string, string>();
const listeners = new Set<() => void>();

/** A browser may refuse storage, or have it full. */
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

/** Without a text, it is deleted. */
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

/** Whether it would outlast a reload. */
export const isSaved = (id: string): boolean => !unsaved.has(id);

export function keep({ url, ...entry }: Entry, id = freshId()): string {
  const kept = { format: FORMAT, ...entry, url: { ...url, kept: undefined }, changed: Date.now() };
  writeKept(id, JSON.stringify(kept));
  return id;
}

/** For a file that is opened: opening it again adds no second entry. */
export function keepOnce(entry: Entry): string {
  const data = JSON.stringify(entry.data);
  return keep(entry, keptItems().find((own) => isKeptAt(own, entry.url) && JSON.stringify(own.data) === data)?.id);
}

/** Undefined also if it is damaged, or of a newer format. Its `data` is for its own view to check. */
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

/** The latest first. */
export function keptItems(): Kept[] {
  return keptIds()
    .flatMap((id) => keptItem(id) ?? [])
    .sort((a, b) => b.changed - a.changed);
}

/** Whether this is what the place leads to. An address may have been edited, and still have its id. */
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

/** Keeps one game or run as it changes. If another tab has changed it meanwhile, it goes on as a copy, under a new `id`. */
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

/** Draws the component again whenever this tab or another changes what is kept. */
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
  /** Keeps the game that the place names, as it now stands. */
  update(this: void, change: Change<Data>): void;
  /** Goes to another game, and leaves this one as it is. `parts` are where its place differs. */
  startAnother(this: void, change: Change<Data>, parts?: Partial<ViewProps["url"]>): void;
  /** False once the browser has refused it. */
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
