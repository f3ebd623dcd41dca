import { stepsOf } from "../../../engine/play/machine.ts";
import { framesOf, type Screens } from "../../../node/terminal/screens.ts";
import type { DecisionTerms } from "../decisions/terms.ts";
import { gameInHand, playDecisions, replayDecisions } from "../play/decisions.ts";
import { ROLL } from "../play/rolls.ts";
import { sessionMachine, type SessionTerms } from "../play/session.ts";
import { describeScore } from "../play/words/roll.ts";
import { decisionFrame, replaySummary } from "./decision-frame.ts";
import { sessionFrame } from "./session-frame.ts";
import { refuseLcrFlags, shoot } from "./shoot.ts";

export function decisionScreens(terms: DecisionTerms): Screens {
  return {
    replay: (source) =>
      framesOf(stepsOf(replayDecisions(terms, source), ROLL), (state) =>
        decisionFrame(terms, source, state, () => replaySummary(source, state)),
      ),
    play(terminal, options) {
      refuseLcrFlags(options);
      const { first } = options;
      return shoot(terminal, first, playDecisions(terms, first), (state) =>
        decisionFrame(terms, gameInHand(first, state), state, () => describeScore(state)),
      );
    },
  };
}

export function sessionScreens(terms: SessionTerms): Screens {
  return {
    replay(source) {
      const machine = sessionMachine(terms, source);
      return framesOf(stepsOf(machine, ROLL), (state) => sessionFrame(machine.layout, source, state));
    },
    play(terminal, options) {
      refuseLcrFlags(options);
      const { first } = options;
      const machine = sessionMachine(terms, first);
      return shoot(terminal, first, machine, (state) => sessionFrame(machine.layout, first, state));
    },
  };
}
