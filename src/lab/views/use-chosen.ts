import { useEffect, useMemo } from "preact/hooks";
import { keyOfPlace } from "../../app/url-state.ts";
import { freshSeed } from "../../lib/dice/seed.ts";
import type { ViewProps } from "../base/view.ts";
import { type Outcome, useErrand } from "../base/workers.ts";
import type { ChosenGame, VIEW_ERRANDS } from "./calls.ts";

/** The game that the view's place names. `key` changes whenever that may have. A seed that is made up goes into the address. */
export function useChosen(
  { place, go, inFront }: ViewProps,
  purpose: "replay" | "play",
): Outcome<ChosenGame> & { key: string } {
  const game = { ...place, step: undefined, kept: undefined };
  const unseeded = keyOfPlace({ ...game, seed: undefined });
  const spareSeed = useMemo(freshSeed, [unseeded]);
  const seed = place.seed === spareSeed ? undefined : place.seed;
  const key = keyOfPlace({ ...game, seed });
  const outcome = useErrand<typeof VIEW_ERRANDS, ChosenGame>("views", key, (errands) =>
    errands.choose({ ...place, seed }, purpose, spareSeed),
  );
  const isUntold = outcome.value?.seed === spareSeed && place.seed === undefined;
  useEffect(() => {
    if (isUntold && inFront) go({ ...place, seed: spareSeed }, "replace");
  }, [isUntold, inFront]);
  return isUntold ? { key } : { ...outcome, key };
}
