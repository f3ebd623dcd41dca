// Options as the command line and the library both take them.
import { availableParallelism } from "node:os";
import { Faults } from "../schema/faults.ts";
import type { Field } from "../schema/fields.ts";
import { whole, word } from "../schema/scalars.ts";
import { fromValue } from "../schema/tree.ts";
import { ENGINE_CHOICES, type EngineChoice } from "../simulate/engines.ts";

const MOST_THREADS = 256;

/** `at` is the flag or option, as an error should name it. */
function readOption<T>(field: Field<T>, value: unknown, at: string): T {
  const faults = new Faults();
  const read = faults.attempt(at, () => field.read(fromValue(value, at), at.replace(/^(--|options\.)/, ""), faults));
  faults.raise();
  return read?.value as T;
}

export function threadsOf(value: unknown, at: string): number {
  return value === undefined
    ? Math.min(MOST_THREADS, availableParallelism())
    : readOption(whole(1, MOST_THREADS), value, at);
}

export function engineOf(value: unknown, at: string): EngineChoice {
  return value === undefined ? "auto" : readOption(word(ENGINE_CHOICES), value, at);
}
