// Supervises long work at the command line: threads, progress, Ctrl-C, and standard output closing early.

import type { Work } from "../engine/schedule/pool.ts";
import { causeOf, codeOf, Interrupted } from "../lib/base/errors.ts";
import { threadsOf } from "../node/system/options.ts";
import { openPool } from "../node/system/threads.ts";
import { complain } from "./output.ts";
import { ProgressDisplay } from "./progress.ts";

/** Write errors that are not failures: the pipe's reader, such as `head`, has exited, or the terminal has closed. */
const READER_GONE = ["EPIPE", "EIO", "ECONNRESET", "ERR_STREAM_DESTROYED"];

let leavesFiles = false;

/** Keeps the process running if standard output closes, for commands whose main job is to write files. */
export function outliveReader(): void {
  leavesFiles = true;
}

export function watchStreams(): void {
  process.stderr.on("error", () => {});
  process.stdout.on("error", (error) => {
    if (!READER_GONE.includes(codeOf(error) ?? "")) {
      complain(`standard output cannot be written: ${causeOf(error)}`);
      process.exitCode = 1;
    }
    if (!leavesFiles) process.exit();
  });
  // Node.js undoes nohup's ignoring of SIGHUP at start-up, so nohup is inferred from output that is not a terminal.
  if (isDetached()) process.on("SIGHUP", () => {});
}

function isDetached(): boolean {
  return !process.stdout.isTTY && !process.stderr.isTTY;
}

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
