// A value that is given beside a scenario, not in it.
import { LIMITS } from "../base/limits.ts";
import { Faults } from "./faults.ts";
import type { Field } from "./fields.ts";
import { whole } from "./scalars.ts";
import { fromValue } from "./tree.ts";

/** `at` is the flag or option, as an error should name it. */
export function readOption<T>(field: Field<T>, value: unknown, at: string): T {
  const faults = new Faults();
  const read = faults.attempt(at, () => field.read(fromValue(value, at), at.replace(/^(--|options\.)/, ""), faults));
  faults.raise();
  return read?.value as T;
}

export function nightsOf(value: string): number {
  return readOption(whole(0, LIMITS.nights), value, "--nights");
}
