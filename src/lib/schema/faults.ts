import { InputError } from "../base/errors.ts";

const MOST_FAULTS = 50;

/** Thrown past a value whose faults are already on the list. */
export class Listed extends Error {}

/** Gathers the faults of one input, so that all are told at once. */
export class Faults {
  readonly #messages = new Set<string>();

  add(at: string, message: string): void {
    this.#messages.add(`${at}: ${message}`);
    if (this.#messages.size >= MOST_FAULTS) throw new TooMany(...this.#messages, "There may be more faults.");
  }

  attempt<T>(at: string, work: () => T): { value: T } | undefined {
    try {
      return { value: work() };
    } catch (error) {
      if (error instanceof InputError && !(error instanceof TooMany)) this.add(at, error.message);
      else if (!(error instanceof Listed)) throw error;
      return undefined;
    }
  }

  /** Throws them all, in the order of their lines. */
  raise(): void {
    if (this.#messages.size === 0) return;
    const line = (message: string): number => Number(/:(\d+):\d+: /.exec(message)?.[1] ?? 0);
    throw new InputError(...[...this.#messages].sort((a, b) => line(a) - line(b)));
  }
}

class TooMany extends InputError {}
