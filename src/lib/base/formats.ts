// Versions: that of dicelab, and those of the formats that it stores.

import { InputError } from "./errors.ts";

/** As in package.json, which a browser cannot read. A test keeps the two alike. */
export const VERSION = "2.0.0";

/** Every file that dicelab writes carries its format's version. This refuses what it cannot read. */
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
