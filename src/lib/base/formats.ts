// dicelab's version number, and the check of a stored file's format version.

import { InputError } from "./errors.ts";

/** Repeats package.json, which a browser cannot read. A test checks that the two match. */
export const VERSION = "2.0.0";

/** Every file that dicelab writes carries a format version. Throws if that is invalid or newer than `newest`. */
export function checkFormat(path: string, format: unknown, newest: number): void {
  if (typeof format !== "number" || !Number.isInteger(format) || format < 1) {
    throw new InputError(`${path}: is damaged: its format is not a version number`);
  }
  if (format > newest) {
    throw new InputError(
      `${path}: is from a newer version of dicelab (format ${format}; this one reads up to ${newest}); upgrade to open it`,
    );
  }
}
