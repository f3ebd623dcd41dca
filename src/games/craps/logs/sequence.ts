// Plays a night, which is a fixed number of rolls, as one session after another.
import type { Dice } from "../../../lib/dice/chances.ts";
import { callOf, OFF, pointAfter, totalOf } from "../rules/pass-line.ts";
import { Books } from "../session/books.ts";
import type { Layout } from "../session/layout.ts";
import { Session } from "../session/session.ts";

export interface NightDice {
  rolls: number;
  /** Called once for each roll, in order. Rolls count from 0. */
  throw(roll: number, point: number): Dice;
}

export interface PlayedSession<B extends Books> {
  session: Session;
  books: B;
  /** The number of the night's rolls before this session. */
  from: number;
  /** False if the night ended first. The bets still up then count at cost. */
  finished: boolean;
}

/**
 * Whether a stop rule ends the session right after the night's last roll. A copy is tried first, so that no bets are
 * made for a roll that never comes.
 */
function closes(layout: Layout, session: Session): boolean {
  const trial = new Session(layout, new Books(layout), session.progress);
  trial.bet();
  return trial.ending !== undefined && !session.bet();
}

/** `onRoll` is called after each roll, even one between two sessions, with the number of the night's rolls so far. */
export function* sessionsOf<B extends Books>(
  layout: Layout,
  dice: NightDice,
  openBooks: () => B,
  onRoll?: (rolled: number, session: Session) => void,
): Generator<PlayedSession<B>> {
  for (let rolled = 0; rolled < dice.rolls; ) {
    const [books, from] = [openBooks(), rolled];
    const session = new Session(layout, books);
    while (rolled < dice.rolls && session.bet()) {
      session.roll(dice.throw(rolled++, session.state.point));
      onRoll?.(rolled, session);
    }
    const finished = rolled < dice.rolls || closes(layout, session);
    // The next session waits for a come-out.
    for (let { point } = session.state; point !== OFF && rolled < dice.rolls; ) {
      const total = totalOf(dice.throw(rolled++, point));
      point = pointAfter(point, total, callOf(point, total, layout.plan.table.crapless));
      onRoll?.(rolled, session);
    }
    yield { session, books, from, finished };
    // A player who cannot make the first bet never will.
    if (session.rolls === 0) return;
  }
}
