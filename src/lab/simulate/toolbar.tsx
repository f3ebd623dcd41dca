// The buttons that edit, run, solve, stop and resume a scenario, and its progress bar.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ProgressText } from "../../report/words/progress.ts";

interface ToolbarProps {
  /** Undefined for a log alone, which has no scenario. */
  editing: boolean | undefined;
  canRun: boolean;
  canSolve: boolean;
  busy: boolean;
  progressText: ProgressText | undefined;
  /** A status message, such as that the result is outdated. */
  remark: string | undefined;
  onEdit(this: void): void;
  onRun(this: void, exact?: "yes"): void;
  onStop(this: void): void;
  /** Resumes a stopped run. Undefined if there is none. */
  onGoOn: (() => void) | undefined;
}

export function Toolbar({
  editing,
  canRun,
  canSolve,
  busy,
  progressText,
  remark,
  onEdit,
  onRun,
  onStop,
  onGoOn,
}: ToolbarProps): JSX.Element {
  const [run, stop] = [useRef<HTMLButtonElement>(null), useRef<HTMLButtonElement>(null)];
  const stopHadFocus = stop.current === document.activeElement;
  useLayoutEffect(() => {
    if (stopHadFocus && !busy) run.current?.focus({ preventScroll: true });
  }, [busy]);
  return (
    <div class="sim-toolbar">
      <div class="sim-buttons">
        {editing !== undefined && (
          <button type="button" aria-expanded={editing} aria-controls="sim-scenario" onClick={onEdit}>
            Edit scenario
          </button>
        )}
        {onGoOn && !busy && (
          <button type="button" class="primary" title="Play the rest of the games" onClick={onGoOn}>
            Go on
          </button>
        )}
        {canRun && (
          <button
            ref={run}
            type="button"
            class={onGoOn ? undefined : "primary"}
            title="Run from the start (Ctrl+Enter)"
            onClick={() => onRun()}
          >
            Run
          </button>
        )}
        {canSolve && (
          <button type="button" onClick={() => onRun("yes")}>
            Solve exactly
          </button>
        )}
      </div>
      {busy && (
        <div class="sim-progress">
          <label>
            <span>{progressText ? `${progressText.doing}: ${progressText.text}` : "Working…"}</span>
            <progress key={progressText ? "known" : "unknown"} value={progressText?.share} />
          </label>
          <button ref={stop} type="button" onClick={onStop}>
            Stop
          </button>
        </div>
      )}
      <p class="sim-remark" role="status">
        {remark}
      </p>
    </div>
  );
}
