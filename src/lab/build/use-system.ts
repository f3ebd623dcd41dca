// A hook that holds the system that is being built: its text, which it keeps in the address and the store, and its undo.

import { useMemo, useRef } from "preact/hooks";
import { isSameUrl, type UrlState } from "../../app/url-state.ts";
import { isKeptAt, isSaved, Keeper, keptItem } from "../base/store.ts";
import type { ViewProps } from "../base/view.ts";
import { FORMS } from "../games.ts";
import { gameIn, textAt, treeOf } from "../simulate/scenario/reading.ts";

export const UNNAMED = "My system";

export interface HeldSystem {
  /** Changes when the user opens another system. */
  visit: number;
  /** Typing that follows typing is undone in one step. A question is a step of the browser's history, so that Back leads to the rows. */
  change(this: void, text: string, how?: "typed" | "asked"): void;
  /** Undefined if there is nothing to undo. */
  undo: (() => void) | undefined;
  /** False if the browser refused to store it. */
  isSafe: boolean;
}

export function useSystem({ url, go }: Pick<ViewProps, "url" | "go">): HeldSystem {
  const known = useRef<{ url?: UrlState; visit: number }>({ visit: 0 }).current;
  if (!known.url || !isSameUrl(known.url, url)) Object.assign(known, { url, visit: known.visit + 1 });
  const held = useMemo(() => {
    const kept = keptItem(url.kept);
    // An older text, as the Back button may bring, is kept as a copy.
    return {
      keeper: new Keeper(kept && isKeptAt(kept, url) ? kept.id : undefined),
      earlier: [] as string[],
      wasTyped: false,
    };
  }, [known.visit]);

  const show = (scenario: string): void => {
    const next: UrlState = { view: "build", scenario, file: url.file };
    const tree = treeOf(next);
    const title = textAt(tree, ["name"]) || UNNAMED;
    const detail = `A system for ${FORMS[gameIn(tree) ?? "craps"].title}`;
    held.keeper.keep({ kind: "system", url: next, title, detail, stage: "going", data: {} });
    known.url = { ...next, kept: held.keeper.id };
    go(known.url, "replace");
  };
  return {
    visit: known.visit,
    change(text, how) {
      if (text !== url.scenario && !(how === "typed" && held.wasTyped)) held.earlier.push(url.scenario ?? "");
      held.wasTyped = how === "typed";
      show(text);
      if (how === "asked" && known.url) go(known.url);
    },
    undo:
      held.earlier.length > 0
        ? () => {
            held.wasTyped = false;
            show(held.earlier.pop() ?? "");
          }
        : undefined,
    isSafe: isSaved(held.keeper.id),
  };
}
