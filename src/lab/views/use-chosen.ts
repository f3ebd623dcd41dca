import { useEffect, useMemo } from "preact/hooks";
import { keyOfUrl } from "../../app/url-state.ts";
import { freshSeed } from "../../lib/dice/seed.ts";
import type { ViewProps } from "../base/view.ts";
import { type CallResult, useCall } from "../base/workers.ts";
import type { ChosenGame, VIEW_CALLS } from "./calls.ts";

/** The game that the view's place names. `key` changes whenever that may have. A seed that is made up goes into the address. */
export function useChosen(
  { url, go, inFront }: ViewProps,
  purpose: "replay" | "play",
): CallResult<ChosenGame> & { key: string } {
  const game = { ...url, step: undefined, kept: undefined };
  const unseeded = keyOfUrl({ ...game, seed: undefined });
  const spareSeed = useMemo(freshSeed, [unseeded]);
  const seed = url.seed === spareSeed ? undefined : url.seed;
  const key = keyOfUrl({ ...game, seed });
  const outcome = useCall<typeof VIEW_CALLS, ChosenGame>("views", key, (calls) =>
    calls.choose({ ...url, seed }, purpose, spareSeed),
  );
  const isUntold = outcome.value?.seed === spareSeed && url.seed === undefined;
  useEffect(() => {
    if (isUntold && inFront) go({ ...url, seed: spareSeed }, "replace");
  }, [isUntold, inFront]);
  return isUntold ? { key } : { ...outcome, key };
}
