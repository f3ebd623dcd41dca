import { useEffect, useMemo } from "preact/hooks";
import { freshSeed } from "../../core/dice/fresh-seed.ts";
import { addressOf } from "../../core/play/place.ts";
import { type Outcome, useErrand } from "../base/use-errand.ts";
import type { ViewProps } from "../base/view.ts";
import type { ChosenGame, VIEW_ERRANDS } from "./errands.ts";

/** The game that the view's place names. `key` changes whenever that may have. A seed that is made up goes into the address. */
export function useChosen(
  { place, go, inFront }: ViewProps,
  purpose: "replay" | "play",
): Outcome<ChosenGame> & { key: string } {
  const unseeded = addressOf({ ...place, seed: undefined, step: undefined });
  const spareSeed = useMemo(freshSeed, [unseeded]);
  const seed = place.seed === spareSeed ? undefined : place.seed;
  const key = addressOf({ ...place, seed, step: undefined });
  const outcome = useErrand<typeof VIEW_ERRANDS, ChosenGame>("views", key, (errands) =>
    errands.choose({ ...place, seed }, purpose, spareSeed),
  );
  const isUntold = outcome.value?.seed === spareSeed && place.seed === undefined && inFront;
  useEffect(() => {
    if (isUntold) go({ ...place, seed: spareSeed }, "replace");
  }, [isUntold]);
  return { ...outcome, key };
}
