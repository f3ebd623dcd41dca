// Long work at the command line: its threads, its progress, Ctrl-C, and a reader that goes away.

import type { Work } from "../engine/schedule/pool.ts";
import { causeOf, codeOf, Interrupted } from "../lib/base/errors.ts";
import { threadsOf } from "../node/system/options.ts";
import { openPool } from "../node/system/threads.ts";
import { complain } from "./output.ts";
import { ProgressDisplay } from "./progress.ts";

/** A reader that has seen enough, such as `head`, or a terminal that has closed. That is no failure. */
const GONE = ["EPIPE", "EIO", "ECONNRESET", "ERR_STREAM_DESTROYED"];

let leavesFiles = false;

/** For a command whose real work is its files: it goes on without its output. */
export function outliveReader(): void {
  leavesFiles = true;
}

export function watchStreams(): void {
  process.stderr.on("error", () => {});
  process.stdout.on("error", (error) => {
    if (!GONE.includes(codeOf(error) ?? "")) {
      complain(`standard output cannot be written: ${causeOf(error)}`);
      process.exitCode = 1;
    }
    if (!leavesFiles) process.exit();
  });
  // Node.js undoes nohup's ignoring of SIGHUP as it starts. What still shows is that the output is off the terminal.
  if (isDetached()) process.on("SIGHUP", () => {});
}

function isDetached(): boolean {
  return !process.stdout.isTTY && !process.stderr.isTTY;
}

/** npm and npx pass a terminal's Ctrl-C on, so one press can arrive twice. */
const ECHO_MS = 30;

/** The first Ctrl-C or SIGTERM aborts the signal, as does the closing of its terminal; a second exits at once. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  let firstAt: number | undefined;
  const onSignal = (): void => {
    firstAt ??= performance.now();
    if (performance.now() - firstAt > ECHO_MS) process.exit(Interrupted.STATUS);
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
