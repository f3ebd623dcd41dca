// Craps at the terminal: plain decisions and sessions, played or replayed.

import type { SeededGame } from "../../../engine/play/dice-source.ts";
import type { Machine, MachineState } from "../../../engine/play/machine.ts";
import { InputError } from "../../../lib/base/errors.ts";
import { firstFrame, type PlayOptions, sameDice, type Screens } from "../../../node/terminal/screens.ts";
import { type Terminal, untilInputEnds } from "../../../node/terminal/terminal.ts";
import type { FrameContent } from "../../../node/terminal/viewer.ts";
import type { DecisionTerms } from "../decisions/model.ts";
import { currentGame, playDecisions, replayDecisions } from "../play/decisions.ts";
import { type CrapsAction, ROLL } from "../play/rolls.ts";
import { sessionMachine } from "../play/session.ts";
import { describeScore } from "../play/words/dealer.ts";
import type { SessionTerms } from "../simulation/model.ts";
import { decisionFrame, replaySummary, sessionFrame } from "./frames.ts";

function refuseLcrFlags(options: PlayOptions): void {
  const flag = (["rules", "save"] as const).find((own) => options[own] !== undefined);
  if (flag) throw new InputError(`--${flag}: only LCR has such a file; leave it out for Craps`);
}

/** Rolls for as long as the player asks. Resolves to the closing lines. */
async function shoot<State extends MachineState>(
  terminal: Terminal,
  first: SeededGame,
  machine: Machine<State, CrapsAction, unknown>,
  frameOf: (state: State) => FrameContent,
): Promise<string[]> {
  for (let { state } = machine.start; ; { state } = machine.act(state, ROLL)) {
    const [{ view, summary }, last] = [frameOf(state), state.over];
    terminal.show(view);
    const choice = await untilInputEnds(() =>
      last
        ? terminal.key("The session is over. Press any key.")
        : terminal.choose("", ["roll", "quit"], { enter: "roll", also: { exit: "quit" } }),
    );
    if (last || choice !== "roll") return [...summary(), sameDice(first)];
  }
}

export function decisionScreens(terms: DecisionTerms): Screens {
  return {
    replay: (source) =>
      firstFrame(replayDecisions(terms, source), ROLL, (state) =>
        decisionFrame(terms, source, state, () => replaySummary(source, state)),
      ),
    play(terminal, options) {
      refuseLcrFlags(options);
      const { first } = options;
      return shoot(terminal, first, playDecisions(terms, first), (state) =>
        decisionFrame(terms, currentGame(first, state), state, () => describeScore(state)),
      );
    },
  };
}

export function sessionScreens(terms: SessionTerms): Screens {
  return {
    replay(source) {
      const machine = sessionMachine(terms, source);
      return firstFrame(machine, ROLL, (state) => sessionFrame(machine.layout, source, state));
    },
    play(terminal, options) {
      refuseLcrFlags(options);
      const { first } = options;
      const machine = sessionMachine(terms, first);
      return shoot(terminal, first, machine, (state) => sessionFrame(machine.layout, first, state));
    },
  };
}
