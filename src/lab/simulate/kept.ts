// A run as the store keeps it: its tallies, from which it can be shown again at once, and go on.

import type { Place } from "../../app/url-state.ts";
import type { StoredProgress } from "../../engine/schedule/scheduler.ts";
import { sum } from "../../lib/base/lists.ts";
import { counted } from "../../lib/base/numbers.ts";
import { type Entry, isKeptAt, keptItem } from "../base/store.ts";

export function entryOfRun(place: Place, title: string, data: StoredProgress): Entry<StoredProgress> {
  const games = counted(sum(data.points.flatMap(({ tallies }) => tallies.map((tally) => tally.games))), "game");
  const isOver = data.points.every(({ done }) => done);
  const detail = isOver ? `A run of ${games}` : `A run, stopped after ${games}`;
  return { kind: "run", place, title, detail, stage: isOver ? "over" : "going", data };
}

export function progressAt(place: Place): StoredProgress | undefined {
  const kept = keptItem<StoredProgress>(place.kept);
  return kept && isKeptAt(kept, place) && !place.exact ? kept.data : undefined;
}
