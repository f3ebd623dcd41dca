// What happens when no one is listening any more: a closed pipe, a closed terminal, or a full disk.
import { causeOf, codeOf } from "../lib/base/failures.ts";
import { complain } from "./output.ts";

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

export function isDetached(): boolean {
  return !process.stdout.isTTY && !process.stderr.isTTY;
}
