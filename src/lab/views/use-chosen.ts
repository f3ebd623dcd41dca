// What the views ask of their worker: the game that an address names, and the rolls that an address may hold.

import { useEffect, useMemo } from "preact/hooks";
import { keyOfUrl, type UrlState } from "../../app/url-state.ts";
import { freshSeed } from "../../lib/dice/seed.ts";
import type { Go, ViewProps } from "../base/view.ts";
import { type CallResult, useCall } from "../base/workers.ts";
import type { ShownGame, VIEW_CALLS } from "./calls.ts";

/** The game that the view's place names. `key` changes whenever that may have. A seed that is made up goes into the address. */
export function useChosen(
  { url, go, inFront }: ViewProps,
  purpose: "replay" | "play",
): CallResult<ShownGame> & { key: string } {
  const game = { ...url, step: undefined, kept: undefined };
  const unseeded = keyOfUrl({ ...game, seed: undefined });
  const spareSeed = useMemo(freshSeed, [unseeded]);
  const seed = url.seed === spareSeed ? undefined : url.seed;
  const key = keyOfUrl({ ...game, seed });
  const outcome = useCall<typeof VIEW_CALLS, ShownGame>("views", key, (calls) =>
    calls.choose({ ...url, seed }, purpose, spareSeed),
  );
  const isUntold = outcome.value?.seed === spareSeed && url.seed === undefined;
  useEffect(() => {
    if (isUntold && inFront) go({ ...url, seed: spareSeed }, "replace");
  }, [isUntold, inFront]);
  return isUntold ? { key } : { ...outcome, key };
}

/** Once the log of a place has been read, its address gets the rolls. */
export function useSharedRolls(url: UrlState | undefined, go: Go): void {
  const { dice, column, skipBad, scenario, unshared } = url ?? {};
  // Only LCR's throws depend on the scenario, and a long log should not be read again at every letter typed.
  const table = /\blcr\b/i.test(scenario ?? "") ? scenario : undefined;
  const key = useMemo(
    () => (unshared && dice ? JSON.stringify([dice, column, skipBad, table]) : undefined),
    [dice, column, skipBad, table, !unshared],
  );
  const { value } = useCall<typeof VIEW_CALLS, UrlState["unshared"]>("views", key, (calls) =>
    calls.rollsToShare({ view: "watch", ...url, scenario: table }),
  );
  useEffect(() => {
    if (url?.unshared && url.dice && value && value.rolls !== url.unshared.rolls)
      go({ ...url, unshared: { ...url.unshared, ...value } }, "replace");
  }, [value, url]);
}
