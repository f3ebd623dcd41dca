#!/usr/bin/env node
// The command's entry point: runs it, and turns any error into a message and an exit status.

import { causeOf, codeOf, DicelabError, InputError, Interrupted } from "../lib/base/errors.ts";
import { complain, watchStreams } from "./output.ts";

watchStreams();

function statusAfter(error: unknown): number {
  if (error instanceof Interrupted) return Interrupted.STATUS;
  if (error instanceof DicelabError) complain(error.message);
  else if (codeOf(error)) complain(`dicelab failed: ${error instanceof Error ? error.message : causeOf(error)}`);
  else
    complain(
      `dicelab has hit a fault of its own; please report it:\n${error instanceof Error ? error.stack : causeOf(error)}`,
    );
  return error instanceof InputError ? 2 : 1;
}

try {
  // Imported after `watchStreams`, in case the terminal closes while the commands are loading.
  const { runCommand } = await import("./commands.ts");
  await runCommand(process.argv.slice(2));
} catch (error) {
  process.exitCode = statusAfter(error);
}
