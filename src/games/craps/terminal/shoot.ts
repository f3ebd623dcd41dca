import type { SeededGame } from "../../../engine/play/dice-source.ts";
import type { Machine, MachineState } from "../../../engine/play/machine.ts";
import { InputError } from "../../../lib/base/errors.ts";
import { type PlayOptions, sameDice } from "../../../node/terminal/screens.ts";
import { type Terminal, untilInputEnds } from "../../../node/terminal/terminal.ts";
import type { Frame } from "../../../node/terminal/viewer.ts";
import { type CrapsAction, ROLL } from "../play/rolls.ts";

export function refuseLcrFlags(options: PlayOptions): void {
  const flag = (["rules", "save"] as const).find((own) => options[own] !== undefined);
  if (flag) throw new InputError(`--${flag}: only LCR has such a file; leave it out for Craps`);
}

/** Rolls for as long as the player asks. Resolves to the closing lines. */
export async function shoot<State extends MachineState>(
  terminal: Terminal,
  first: SeededGame,
  machine: Machine<State, CrapsAction, unknown>,
  frameOf: (state: State) => Frame,
): Promise<string[]> {
  for (let { state } = machine.start; ; { state } = machine.act(state, ROLL)) {
    const { view, last, summary } = frameOf(state);
    terminal.show(view);
    const choice = await untilInputEnds(() =>
      last
        ? terminal.key("The session is over. Press any key.")
        : terminal.choose("", ["roll", "quit"], { enter: "roll", also: { exit: "quit" } }),
    );
    if (last || choice !== "roll") return [...summary(), sameDice(first)];
  }
}
