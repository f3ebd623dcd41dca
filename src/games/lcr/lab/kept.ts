// An LCR game in the browser's store: its start, as the text of a saved game, and the moves played since.

import { fromFormat1, type UrlState } from "../../../app/url-state.ts";
import { type Entry, isSaved, keep, withStorage } from "../../../lab/base/store.ts";
import { InputError } from "../../../lib/base/errors.ts";
import { counted } from "../../../lib/base/numbers.ts";
import { listedBriefly } from "../../../lib/base/words.ts";
import type { MovesPlayed, PlayState } from "../play/play.ts";
import { foundIn, looksSaved, SAVE_FILE, type Saved, saveText, unfinishedIn } from "../play/save-format.ts";
import { describeFound, describeProgress, refusalOf } from "../play/words/saving.ts";
import { shortNames } from "./names.ts";

export { looksSaved };

/** The legacy storage keys that `importLcrGame` migrates: one saved game, and the URL state it was played at. */
const LEGACY_KEYS = ["dicelab.lcr.game", "dicelab.lcr.table"];

export interface KeptLcr extends MovesPlayed {
  start: string;
  /** For a replay that was taken over: how it ended without the person. */
  afterword?: string;
}

type Change = Omit<Entry<KeptLcr>, "url">;

export function entryOf(data: KeptLcr, state: Saved | PlayState, ending?: string): Change {
  const names = listedBriefly(shortNames(state.lineUp.players.map(({ name }) => name)));
  const title = `LCR${data.afterword ? ", taken over" : ""}: ${names}`;
  return {
    kind: "lcr",
    title,
    detail: ending ?? `In ${describeProgress(state)}, after ${counted(state.position.turns, "turn")}`,
    stage: ending ? "over" : "going",
    data,
  };
}

export function entryOfStart(start: Saved, afterword?: string): Change {
  return entryOf({ start: saveText(start), moves: [], steps: 0, afterword }, start);
}

/** The entry for a saved game's text. A save that cannot be restored is kept too, and says why when opened. */
export function entryOfSave(text: string): Entry<KeptLcr> {
  const [found, data] = [foundIn(text, SAVE_FILE), { start: text, moves: [], steps: 0 }];
  const saved = found.kind === "saved" ? found.saved : undefined;
  const url: UrlState = { view: "play", scenario: "game: lcr", seed: saved?.seed ?? "0", game: "1" };
  if (saved) return { ...entryOf(data, saved), url };
  return { kind: "lcr", title: "LCR", detail: "A saved game that cannot be restored", stage: "over", data, url };
}

/** Returns `text` if it is a game that can be resumed, and throws an InputError otherwise. */
export function checkedSave(text: string, file: string): string {
  const found = foundIn(text, file);
  if (found.kind === "refused") throw refusalOf(found.error, file);
  if (!unfinishedIn(found)) throw new InputError(describeFound(found, file, String).join(" "));
  return text;
}

export function importLcrGame(): void {
  withStorage((storage) => {
    const [text, table] = LEGACY_KEYS.map((key) => storage.getItem(key));
    if (text === null) return;
    const entry = entryOfSave(text);
    const [scenario, variant, seed, game] = withStorage(() => JSON.parse(table ?? "")) ?? [];
    const url = seed
      ? fromFormat1({ view: "play", scenario, variant: variant ?? undefined, seed, game: String(game) })
      : entry.url;
    if (isSaved(keep({ ...entry, url }))) for (const key of LEGACY_KEYS) storage.removeItem(key);
  });
}
