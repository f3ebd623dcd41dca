// A run's entry in the store. It holds the tallies, from which the run can be shown again at once, or resumed.

import type { UrlState } from "../../app/url-state.ts";
import type { StoredProgress } from "../../engine/schedule/scheduler.ts";
import { sum } from "../../lib/base/lists.ts";
import { counted } from "../../lib/base/numbers.ts";
import { type Entry, isKeptAt, keptItem } from "../base/store.ts";

export function entryOfRun(url: UrlState, title: string, data: StoredProgress): Entry<StoredProgress> {
  const games = counted(sum(data.points.flatMap(({ tallies }) => tallies.map((tally) => tally.games))), "game");
  const isOver = data.points.every(({ done }) => done);
  const detail = isOver ? `A run of ${games}` : `A run, stopped after ${games}`;
  return { kind: "run", url, title, detail, stage: isOver ? "over" : "going", data };
}

export function progressAt(url: UrlState): StoredProgress | undefined {
  const kept = keptItem<StoredProgress>(url.kept);
  return kept && isKeptAt(kept, url) && !url.exact && !url.search ? kept.data : undefined;
}
