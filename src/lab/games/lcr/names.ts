import { printable, shorten } from "../../../core/base/words.ts";
import type { Seating } from "../../../core/play/lcr/seating.ts";

const LONGEST_SHOWN = 20;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** A name for use in a sentence. One in Hebrew or Arabic is isolated, or it would turn the figures beside it round. */
export function shortName(name: string): string {
  const short = shorten(printable(name), LONGEST_SHOWN);
  return RIGHT_TO_LEFT.test(short) ? `\u2068${short}\u2069` : short;
}

export function withShortNames(seating: Seating): Seating {
  return { ...seating, names: seating.names.map(shortName) };
}
