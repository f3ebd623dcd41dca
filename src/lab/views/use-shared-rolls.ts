import { useEffect, useMemo } from "preact/hooks";
import type { Place } from "../../app/url-state.ts";
import type { Go } from "../base/view.ts";
import { useErrand } from "../base/workers.ts";
import type { VIEW_ERRANDS } from "./calls.ts";

/** Once the log of a place has been read, its address gets the rolls. */
export function useSharedRolls(place: Place | undefined, go: Go): void {
  const { dice, column, skipBad, scenario, unshared } = place ?? {};
  // Only LCR's throws depend on the scenario, and a long log should not be read again at every letter typed.
  const table = /\blcr\b/i.test(scenario ?? "") ? scenario : undefined;
  const key = useMemo(
    () => (unshared && dice ? JSON.stringify([dice, column, skipBad, table]) : undefined),
    [dice, column, skipBad, table, !unshared],
  );
  const { value } = useErrand<typeof VIEW_ERRANDS, Place["unshared"]>("views", key, (errands) =>
    errands.rollsToShare({ view: "watch", ...place, scenario: table }),
  );
  useEffect(() => {
    if (place?.unshared && place.dice && value && value.rolls !== place.unshared.rolls)
      go({ ...place, unshared: { ...place.unshared, ...value } }, "replace");
  }, [value, place]);
}
