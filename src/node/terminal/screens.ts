// What each game's terminal screens implement and share. Screens draw the states of a play machine and turn keys into
// its actions; they hold no rules.

import type { DiceSource, SeededGame } from "../../engine/play/dice-source.ts";
import type { Machine, MachineState } from "../../engine/play/machine.ts";
import { printable } from "../../lib/base/words.ts";
import { shellFlag } from "../system/shell.ts";
import type { Terminal } from "./terminal.ts";
import type { Frame, FrameContent } from "./viewer.ts";

export interface PlayOptions {
  first: SeededGame;
  /** False for plain `play lcr`, which asks its own questions. */
  fromScenario: boolean;
  rules?: string;
  save?: string;
}

export interface ScreenOptions {
  /** The variant's label, if the scenario has several variants. */
  variant?: string;
  /** Why this game was chosen. */
  note?: string;
  /** The output of the job's `prepare` step, if already computed, so that the replay need not repeat it. */
  prepared?: Uint8Array;
}

export interface Screens {
  replay(source: DiceSource, options?: ScreenOptions): Frame;
  /** Resolves to the lines that stay on the screen afterwards. */
  play(terminal: Terminal, options: PlayOptions): Promise<string[]>;
}

/** The first frame of a replay that advances by repeating `action`. */
export function firstFrame<State extends MachineState, Action>(
  machine: Machine<State, Action, unknown>,
  action: NoInfer<Action>,
  pictureOf: (state: State) => FrameContent,
): Frame {
  const frameOf = (state: State): Frame => ({
    ...pictureOf(state),
    over: state.over,
    next: () => frameOf(machine.act(state, action).state),
  });
  return frameOf(machine.start.state);
}

/** Tells the player which flags give the same dice again. */
export function sameDice({ seed, game }: SeededGame): string {
  const flag = printable(shellFlag("seed", seed));
  return `For the same dice again, play with ${flag}${game === 1 ? "" : ` --game ${game}`}`;
}
