// The page's address, as state.

import { useEffect, useRef, useState } from "preact/hooks";
import { addressOf, type Place, placeAt, type ViewName } from "../../app/url-state.ts";
import { FORMAT } from "../../engine/scenario/source.ts";
import { given } from "./page-data.ts";
import type { Go } from "./view.ts";

/** Browsers refuse more than a few changes of address a second. */
const SETTLE_MS = 350;
/** Firefox takes no longer address. */
const LONGEST_ADDRESS = 1_000_000;

function currentPlace(): Place {
  const whole = history.state?.format === FORMAT ? (history.state.place as Place) : undefined;
  return whole ?? placeAt(location.hash) ?? given().opening;
}

/** What an address cannot hold, or must not, is kept by the browser's history alone. */
function writeAddress(place: Place, how: "pushState" | "replaceState"): void {
  const address = addressOf(place);
  const fits = address.length <= LONGEST_ADDRESS;
  const shown = fits ? address : addressOf({ view: place.view });
  try {
    history[how](fits && !place.unshared ? null : { format: FORMAT, place }, "", shown);
  } catch {
    // Too large even for that. The page still shows it, until it is reloaded.
    history[how](null, "", shown);
  }
}

/** The view in front, and the latest place in each that has been seen. */
interface Places {
  front: ViewName;
  latest: Partial<Record<ViewName, Place>>;
}

export function usePlaces(): [Places, Go] {
  const [places, setPlaces] = useState<Places>(() => {
    const place = currentPlace();
    return { front: place.view, latest: { [place.view]: place } };
  });
  const unwritten = useRef<{ place: Place; timer: ReturnType<typeof setTimeout> } | undefined>(undefined);
  const forget = (): void => {
    clearTimeout(unwritten.current?.timer);
    unwritten.current = undefined;
  };
  const flush = (): void => {
    if (unwritten.current) writeAddress(unwritten.current.place, "replaceState");
    forget();
  };
  const show = (place: Place): void =>
    setPlaces(({ latest }) => ({ front: place.view, latest: { ...latest, [place.view]: place } }));
  const front = useRef(places.front);
  front.current = places.front;

  useEffect(() => {
    const onMove = (): void => {
      forget();
      // A link within a page of findings is no place.
      if (location.hash === "" || placeAt(location.hash)) show(currentPlace());
    };
    addEventListener("popstate", onMove);
    addEventListener("click", flush, { capture: true });
    addEventListener("beforeunload", flush);
  }, []);

  const go: Go = (place, how) => {
    if (how === "replace" && place.view !== front.current)
      return setPlaces((now) => ({ ...now, latest: { ...now.latest, [place.view]: place } }));
    show(place);
    if (how === "replace") {
      unwritten.current = { place, timer: unwritten.current?.timer ?? setTimeout(flush, SETTLE_MS) };
      return;
    }
    flush();
    writeAddress(place, "pushState");
  };
  return [places, go];
}
