// The props that every view of the lab receives.

import type { UrlState } from "../../app/url-state.ts";

/** Navigates. `replace` adds no entry to the browser's history, as suits a step of a replay or a keystroke. */
export type Go = (url: UrlState, how?: "replace") => void;

/** A view stays mounted, and hidden, while another is in front, so that nothing typed or running is lost. */
export interface ViewProps {
  url: UrlState;
  go: Go;
  /** A view that is not in front must ignore the keyboard, and pause any automatic play. */
  inFront: boolean;
}
