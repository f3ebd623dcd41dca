// The page's address, as state.

import { useEffect, useRef, useState } from "preact/hooks";
import { addressOf, type UrlState, urlStateAt, type ViewName } from "../../app/url-state.ts";
import { FORMAT } from "../../engine/scenario/source.ts";
import { pageData } from "./page-data.ts";
import type { Go } from "./view.ts";

/** Browsers refuse more than a few changes of address a second. */
const SETTLE_MS = 350;
/** Firefox takes no longer address. */
const LONGEST_ADDRESS = 1_000_000;

function currentUrl(): UrlState {
  const whole = history.state?.format === FORMAT ? (history.state.url as UrlState) : undefined;
  return whole ?? urlStateAt(location.hash) ?? pageData().opening;
}

/** What an address cannot hold, or must not, is kept by the browser's history alone. */
function writeAddress(url: UrlState, how: "pushState" | "replaceState"): void {
  const address = addressOf(url);
  const fits = address.length <= LONGEST_ADDRESS;
  const shown = fits ? address : addressOf({ view: url.view });
  try {
    history[how](fits && !url.unshared ? null : { format: FORMAT, url }, "", shown);
  } catch {
    // Too large even for that. The page still shows it, until it is reloaded.
    history[how](null, "", shown);
  }
}

/** The view in front, and the latest place in each that has been seen. */
interface Visited {
  front: ViewName;
  latest: Partial<Record<ViewName, UrlState>>;
}

export function useUrlState(): [Visited, Go] {
  const [visited, setVisited] = useState<Visited>(() => {
    const url = currentUrl();
    return { front: url.view, latest: { [url.view]: url } };
  });
  const unwritten = useRef<{ url: UrlState; timer: ReturnType<typeof setTimeout> } | undefined>(undefined);
  const forget = (): void => {
    clearTimeout(unwritten.current?.timer);
    unwritten.current = undefined;
  };
  const flush = (): void => {
    if (unwritten.current) writeAddress(unwritten.current.url, "replaceState");
    forget();
  };
  const show = (url: UrlState): void =>
    setVisited(({ latest }) => ({ front: url.view, latest: { ...latest, [url.view]: url } }));
  const front = useRef(visited.front);
  front.current = visited.front;

  useEffect(() => {
    const onMove = (): void => {
      forget();
      // A link within a page of findings is no place.
      if (location.hash === "" || urlStateAt(location.hash)) show(currentUrl());
    };
    addEventListener("popstate", onMove);
    addEventListener("click", flush, { capture: true });
    addEventListener("beforeunload", flush);
  }, []);

  const go: Go = (url, how) => {
    if (how === "replace" && url.view !== front.current)
      return setVisited((now) => ({ ...now, latest: { ...now.latest, [url.view]: url } }));
    show(url);
    if (how === "replace") {
      unwritten.current = { url, timer: unwritten.current?.timer ?? setTimeout(flush, SETTLE_MS) };
      return;
    }
    flush();
    writeAddress(url, "pushState");
  };
  return [visited, go];
}
