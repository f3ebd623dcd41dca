// The store's entry for a game of Craps, and the migration of games from the older localStorage key.

import { fromFormat1 } from "../../../../app/url-state.ts";
import { type Entry, isSaved, keep, withStorage } from "../../../../lab/base/store.ts";
import { isRecord } from "../../../../lib/base/lists.ts";
import { counted, signedMoney } from "../../../../lib/base/numbers.ts";
import type { KeptTable } from "../../play/table/kept.ts";
import type { PlayState } from "../../play/table/state.ts";

/** The older localStorage key, which holds the latest five games together. */
const EARLIER_KEY = "dicelab.craps";

export function entryOf(title: string, data: KeptTable, state?: PlayState): Omit<Entry<KeptTable>, "url"> {
  const detail = state ? `Net ${signedMoney(state.table.net)} after ${counted(state.rolls, "roll")}` : "";
  const stage = data.actions.length === 0 ? "blank" : state?.over ? "over" : "going";
  return { kind: "craps", title, detail, stage, data };
}

export function importCrapsGames(): void {
  withStorage((storage) => {
    const { format, games } = JSON.parse(storage.getItem(EARLIER_KEY) ?? "");
    if (format !== 1) return;
    const ids = (games as (KeptTable & { id: string })[]).toReversed().map(({ id, house, actions }, index) => {
      const [seed, game, scenario, variant] = JSON.parse(id);
      const url = fromFormat1({ view: "play", scenario, variant: variant ?? undefined, seed, game: String(game) });
      const electronic = house && { ...house, chip: "0.01", when: "on-win", round: "up" };
      const rolls = actions.filter((action) => isRecord(action) && action.type === "roll").length;
      const entry = entryOf("Craps", { house: electronic, actions, isFormat1: true });
      return keep({ ...entry, url, detail: `After ${counted(rolls, "roll")}` }, `craps-${seed}-${game}-${index}`);
    });
    if (ids.every(isSaved)) storage.removeItem(EARLIER_KEY);
  });
}
