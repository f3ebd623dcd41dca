// Hooks that ask a worker for the game that a URL names, and for the rolls of a log that may go into the address.

import { useEffect, useMemo } from "preact/hooks";
import { keyOfUrl, type UrlState } from "../../app/url-state.ts";
import { freshSeed } from "../../lib/dice/seed.ts";
import type { Go, ViewProps } from "../base/view.ts";
import { type CallResult, useCall } from "../base/workers.ts";
import type { ShownGame, VIEW_CALLS } from "./calls.ts";

/** The game that the URL names. `key` changes whenever the game may have. A generated seed is written to the URL. */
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
  const urlLacksSeed = outcome.value?.seed === spareSeed && url.seed === undefined;
  useEffect(() => {
    if (urlLacksSeed && inFront) go({ ...url, seed: spareSeed }, "replace");
  }, [urlLacksSeed, inFront]);
  return urlLacksSeed ? { key } : { ...outcome, key };
}

/** Parses an opened log on a worker, and puts its rolls, without its notes, into the address. */
export function useSharedRolls(url: UrlState | undefined, go: Go): void {
  const { dice, column, skipBad, scenario, unshared } = url ?? {};
  // Only LCR's throws depend on the scenario, and a long log should not be parsed again at every keystroke.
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
