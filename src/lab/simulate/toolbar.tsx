// The buttons that edit, run, solve, stop and resume a scenario, and its progress bar.

import type { JSX, Ref } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { UrlState } from "../../app/url-state.ts";
import type { ProgressText } from "../../report/words/progress.ts";

/** How a scenario is answered. With neither, it is run. */
export type Method = Pick<UrlState, "exact" | "search">;

export function StoppedEmpty({ progressText }: Pick<ToolbarProps, "progressText">): JSX.Element {
  const leader = progressText?.leader;
  return (
    <p class="waiting">
      Stopped before there was {leader ? `a winner. The leader so far: ${leader}` : "anything to show"}.
    </p>
  );
}

export function Progress({
  progressText,
  onStop,
  stop,
}: Pick<ToolbarProps, "progressText" | "onStop"> & { stop?: Ref<HTMLButtonElement> }): JSX.Element {
  return (
    <div class="sim-progress">
      <label>
        <span>{progressText ? `${progressText.doing}: ${progressText.text}` : "Working…"}</span>
        <progress key={progressText ? "known" : "unknown"} value={progressText?.share} />
      </label>
      <button ref={stop} type="button" onClick={onStop}>
        Stop
      </button>
    </div>
  );
}

interface ToolbarProps {
  /** Undefined for a log alone, which has no scenario. */
  editing: boolean | undefined;
  canRun: boolean;
  canSolve: boolean;
  canSearch: boolean;
  /** The scenario is being searched, and may have too many candidates to run or to solve. */
  isSearch: boolean;
  busy: boolean;
  progressText: ProgressText | undefined;
  /** A status message, such as that the result is outdated. */
  remark: string | undefined;
  onEdit(this: void): void;
  onRun(this: void, method: Method): void;
  onStop(this: void): void;
  /** Resumes a stopped run. Undefined if there is none. */
  onGoOn: (() => void) | undefined;
}

export function Toolbar({
  editing,
  canRun,
  canSolve,
  canSearch,
  isSearch,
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
            onClick={() => onRun(isSearch ? { search: "yes" } : {})}
          >
            {isSearch ? "Find the best" : "Run"}
          </button>
        )}
        {canSearch && (
          <button type="button" onClick={() => onRun(isSearch ? {} : { search: "yes" })}>
            {isSearch ? "Run them all" : "Find the best"}
          </button>
        )}
        {canSolve && !isSearch && (
          <button type="button" onClick={() => onRun({ exact: "yes" })}>
            Solve exactly
          </button>
        )}
      </div>
      {busy && <Progress progressText={progressText} onStop={onStop} stop={stop} />}
      <p class="sim-remark" role="status">
        {remark}
      </p>
    </div>
  );
}
