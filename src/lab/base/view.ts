import type { UrlState } from "../../app/url-state.ts";

/** `replace` leaves no entry in the browser's history, as for a step of a replay or a letter typed. */
export type Go = (url: UrlState, how?: "replace") => void;

/** A view stays mounted, and hidden, while another is in front, so that nothing typed or running is lost. */
export interface ViewProps {
  url: UrlState;
  go: Go;
  /** A view that is not in front must leave the keyboard alone, and stop playing on. */
  inFront: boolean;
}
