// The page's one script also runs in its workers. Each part of the lab has errands that it sends there, by Comlink.

import { type Remote, transferHandlers, wrap } from "comlink";
import { InputError, RunError } from "../../lib/base/errors.ts";
import { messageOf } from "../../lib/base/failures.ts";

const ownText = globalThis.document?.currentScript?.textContent ?? "";
let ownAddress: string | undefined;

interface Failure {
  message: string;
  faults?: readonly string[];
}

/** An error would lose its class, and a refusal its faults, on the way from a worker. */
export function keepFailuresWhole(): void {
  const thrown = transferHandlers.get("throw");
  if (!thrown) return;
  thrown.serialize = (wrapped) => {
    const { value } = wrapped as { value: unknown };
    return [{ message: messageOf(value), faults: value instanceof InputError ? value.faults : undefined }, []];
  };
  thrown.deserialize = (failure) => {
    const { message, faults } = failure as Failure;
    throw faults ? new InputError(...faults) : new RunError(message);
  };
}

export interface Helper<Errands> {
  /** Each call gives a promise. One that is cut short by `stop` never settles. */
  errands: Remote<Errands>;
  /** Rejects if the worker dies. */
  died: Promise<never>;
  stop(this: void): void;
}

/** `name` is that of the errands in main.tsx. */
export function startWorker<Errands>(name: string): Helper<Errands> {
  ownAddress ??= URL.createObjectURL(new Blob([ownText], { type: "text/javascript" }));
  const worker = new Worker(ownAddress, { name });
  const died = new Promise<never>((_, reject) => {
    worker.addEventListener("error", ({ message }) =>
      reject(new RunError(`a worker died (${message ?? "it could not start"})`)),
    );
  });
  died.catch(() => {});
  return { errands: wrap<Errands>(worker), died, stop: () => worker.terminate() };
}
