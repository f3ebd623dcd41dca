import { useMemo, useState } from "preact/hooks";
import { type Entry, isSaved, keep, Keeper } from "./store.ts";
import type { ViewProps } from "./view.ts";

type Change<Data> = Omit<Entry<Data>, "place">;

export interface Keeping<Data> {
  /** Keeps the game that the place names, as it now stands. */
  update(this: void, change: Change<Data>): void;
  /** Goes to another game, and leaves this one as it is. `parts` are where its place differs. */
  startAnother(this: void, change: Change<Data>, parts?: Partial<ViewProps["place"]>): void;
  /** False once the browser has refused it. */
  isSafe: boolean;
}

export function useKeeper<Data>({ place, go }: Pick<ViewProps, "place" | "go">): Keeping<Data> {
  const keeper = useMemo(() => new Keeper(place.kept), []);
  const [isSafe, setSafe] = useState(() => isSaved(keeper.id));
  return {
    isSafe,
    update(change) {
      keeper.keep({ ...change, place });
      setSafe(isSaved(keeper.id));
      if (keeper.id !== place.kept) go({ ...place, kept: keeper.id }, "replace");
    },
    startAnother(change, parts) {
      const next = { ...place, ...parts };
      go({ ...next, kept: keep({ ...change, place: next }) });
    },
  };
}
