import { useEffect, useMemo } from "preact/hooks";
import type { UrlState } from "../../app/url-state.ts";
import type { Go } from "../base/view.ts";
import { useCall } from "../base/workers.ts";
import type { VIEW_CALLS } from "./calls.ts";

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
