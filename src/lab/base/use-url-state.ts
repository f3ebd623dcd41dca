// A hook that keeps the lab's URL state in step with the page's address and the browser's history.

import { useEffect, useRef, useState } from "preact/hooks";
import { addressOf, type UrlState, urlStateAt, type ViewName } from "../../app/url-state.ts";
import { FORMAT } from "../../engine/scenario/source.ts";
import { pageData } from "./page-data.ts";
import type { Go } from "./view.ts";

/** Replacements of the address are throttled, since browsers refuse more than a few a second. */
const SETTLE_MS = 350;
/** The longest address that Firefox accepts. */
const LONGEST_ADDRESS = 1_000_000;

function currentUrl(): UrlState {
  const whole = history.state?.format === FORMAT ? (history.state.url as UrlState) : undefined;
  return whole ?? urlStateAt(location.hash) ?? pageData().opening;
}

/** State that is too long for the address, or is private (`unshared`), goes into `history.state` instead. */
function writeAddress(url: UrlState, how: "pushState" | "replaceState"): void {
  const address = addressOf(url);
  const fits = address.length <= LONGEST_ADDRESS;
  const shown = fits ? address : addressOf({ view: url.view });
  try {
    history[how](fits && !url.unshared ? null : { format: FORMAT, url }, "", shown);
  } catch {
    // Too large even for `history.state`. The page still shows the state, until it is reloaded.
    history[how](null, "", shown);
  }
}

/** The view in front, and the latest URL state of each view that has been visited. */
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
      // Ignore a link to an anchor within the findings, whose hash is not a URL state.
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
