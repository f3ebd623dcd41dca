import type { JSX } from "preact";
import { InputError } from "../../core/base/errors.ts";
import { messageOf } from "../../core/base/failures.ts";

/** A failure, in the command line's words. */
export function Faults({ error }: { error: unknown }): JSX.Element {
  const faults = error instanceof InputError ? error.faults : [messageOf(error)];
  return (
    <div class="faults" role="alert">
      {faults.map((fault) => (
        <p key={fault}>{fault}</p>
      ))}
    </div>
  );
}

export function Waiting({ children }: { children: string }): JSX.Element {
  return (
    <p class="waiting" role="status">
      {children}
    </p>
  );
}
