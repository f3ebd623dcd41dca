import { InputError } from "../../../core/base/errors.ts";
import { type Terminal, untilInputEnds } from "../../terminal/terminal.ts";
import type { Frame } from "../../terminal/viewer.ts";
import type { PlayOptions } from "../screens.ts";

/** Shows one frame for each roll that the player asks for. Resolves to the summary of the last. */
export async function shoot(terminal: Terminal, options: PlayOptions, frames: Iterable<Frame>): Promise<string[]> {
  for (const flag of ["rules", "save"] as const) {
    if (options[flag] !== undefined)
      throw new InputError(`--${flag}: only LCR has such a file; leave it out for Craps`);
  }
  for (const { view, last, summary } of frames) {
    terminal.show(view);
    const choice = await untilInputEnds(() =>
      last
        ? terminal.key("The session is over. Press any key.")
        : terminal.choose("", ["roll", "quit"], { enter: "roll", also: { exit: "quit" } }),
    );
    if (last || choice !== "roll") return summary();
  }
  return [];
}
