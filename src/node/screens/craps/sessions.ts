// A session, a roll at a time.
import { inGame } from "../../../core/base/failures.ts";
import { listedBriefly } from "../../../core/base/words.ts";
import { diceFor } from "../../../core/games/craps/rules.ts";
import { Layout } from "../../../core/games/craps/session/layout.ts";
import { NEVER_STOP, type Plan } from "../../../core/games/craps/session/plan.ts";
import { Session } from "../../../core/games/craps/session/session.ts";
import type { Frame } from "../../terminal/viewer.ts";
import { type Screens, type Source, sameDice } from "../screens.ts";
import { Journal } from "./journal.ts";
import { type Rolls, recordedRolls, streamRolls } from "./rolls.ts";
import { type Moment, sessionFrame } from "./session-frame.ts";
import { shoot } from "./shoot.ts";

/** The next roll's bets are made before a moment is given out, since only they show whether it is the last. */
function* momentsOf(layout: Layout, rolls: Rolls): Generator<Moment> {
  const journal = new Journal(layout);
  const session = new Session(layout, journal);
  for (let latest: Moment["latest"]; ; ) {
    const { state } = session;
    const goesOn = session.bet();
    const bets = journal.take();
    const moment = { state, latest, rolls: session.rolls, wagered: journal.totalWagered, ending: session.ending };
    if (!goesOn || rolls.left === 0) {
      const unused = rolls.left < Infinity ? rolls.left : 0;
      // Bets for a roll that never comes are not made.
      yield session.ending
        ? { ...moment, state: session.state, close: { bets, unused } }
        : { ...moment, close: { bets: [], unused } };
      return;
    }
    yield moment;
    if (rolls.left === Infinity) session.checkLength();
    const roll = rolls.next();
    session.roll(roll.dice ?? diceFor(roll.total));
    const { net, onTable } = session.state;
    latest = { roll, pointBefore: state.point, bets, payouts: journal.take(), net, onTable };
  }
}

function* framesOf(layout: Layout, source: Source, rolls: Rolls): Generator<Frame> {
  try {
    for (const moment of momentsOf(layout, rolls)) yield sessionFrame(layout, source, moment);
  } catch (error) {
    throw "file" in source ? error : inGame(source.game, error);
  }
}

export function screensOf(plan: Plan, stopGiven: boolean): Screens {
  const replay = (source: Source): Iterable<Frame> => {
    if (!("file" in source)) return framesOf(new Layout(plan), source, streamRolls(source.seed, source.game));
    const layout = new Layout(stopGiven ? plan : { ...plan, stop: NEVER_STOP });
    return framesOf(layout, source, recordedRolls(source.file, listedBriefly(layout.betsNeedingFaces)));
  };
  return {
    replay,
    play: async (terminal, options) => [
      ...(await shoot(terminal, options, replay({ seed: options.seed, game: options.game }))),
      sameDice(options),
    ],
  };
}
