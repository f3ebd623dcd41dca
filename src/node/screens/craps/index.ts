import type { DecisionTerms } from "../../../core/games/craps/decision/terms.ts";
import { gameInHand, playDecisions, replayDecisions } from "../../../core/play/craps/decisions.ts";
import { ROLL } from "../../../core/play/craps/rolls.ts";
import { type SessionTerms, sessionMachine } from "../../../core/play/craps/session.ts";
import { stepsOf } from "../../../core/play/machine.ts";
import { describeScore } from "../../../core/wording/craps/roll.ts";
import { framesOf, type Screens } from "../screens.ts";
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
