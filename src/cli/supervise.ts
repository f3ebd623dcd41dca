// Supervises long work at the command line: threads, progress and Ctrl-C.

import type { Work } from "../engine/schedule/pool.ts";
import { Interrupted } from "../lib/base/errors.ts";
import { threadsOf } from "../node/system/options.ts";
import { openPool } from "../node/system/threads.ts";
import { isDetached } from "./output.ts";
import { ProgressDisplay } from "./progress.ts";

/** npm and npx forward a terminal's Ctrl-C, so signals this close together count as one press. */
const SAME_PRESS_MS = 30;

/**
 * The first Ctrl-C or SIGTERM aborts the returned signal, and a second exits at once. Closing the terminal aborts it
 * too.
 */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  let firstAt: number | undefined;
  const onSignal = (): void => {
    firstAt ??= performance.now();
    if (performance.now() - firstAt > SAME_PRESS_MS) process.exit(Interrupted.STATUS);
    controller.abort(new Interrupted());
  };
  process.on("SIGINT", onSignal).on("SIGTERM", onSignal);
  if (!isDetached()) process.on("SIGHUP", () => controller.abort(new Interrupted()));
  return controller.signal;
}

/** Runs a piece of work with a progress bar, which is gone before anything else is printed. */
export async function supervised<T>(
  flags: { threads?: string; quiet?: boolean },
  signal: AbortSignal,
  task: (work: Work & { notice(text: string): void }) => Promise<T>,
  cap?: number,
): Promise<T> {
  const threads = threadsOf(flags.threads, "--threads");
  const display = new ProgressDisplay(flags.quiet, cap);
  try {
    return await task({
      openPool,
      threads,
      signal,
      onStatus: (status) => display.update(status),
      notice: (text) => display.notice(text),
    });
  } finally {
    display.stop();
  }
}
