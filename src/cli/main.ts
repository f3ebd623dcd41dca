#!/usr/bin/env node
import { DicelabError, InputError } from "../base/errors.ts";
import { causeOf, codeOf, Interrupted } from "../base/failures.ts";
import { runCommand } from "./commands.ts";
import { complain } from "./output.ts";

// A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
process.stdout.on("error", (error) => {
  if (codeOf(error) !== "EPIPE") complain(`standard output cannot be written: ${causeOf(error)}`);
  process.exit(codeOf(error) === "EPIPE" ? 0 : 1);
});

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
  await runCommand(process.argv.slice(2));
} catch (error) {
  process.exitCode = statusAfter(error);
}
