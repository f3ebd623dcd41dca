// The money over a night: a log's, and that of seeded nights as long.
import { bandsOf } from "../../../engine/result/money-paths.ts";
import type { Band, Moment } from "../../../engine/result/result.ts";
import { times } from "../../../lib/base/lists.ts";
import { DICE_LANE, type Key, Stream } from "../../../lib/dice/stream.ts";
import { chancesAt } from "../rules/shooter.ts";
import { Books } from "../session/books.ts";
import type { Layout } from "../session/layout.ts";
import { type NightDice, staysOf } from "./sequence.ts";

/** Money is in cents, apart from the moments'. */
export interface Course {
  net: number;
  lowest: number;
  highest: number;
  sessions: number;
  unfinished: boolean;
  moments: Moment[];
}

/** At most `most` counts of rolls, evenly spaced from none to all. */
export function marksOver(rolls: number, most: number): number[] {
  const steps = Math.min(rolls, most - 1);
  return times(steps + 1, (step) => Math.round((step * rolls) / steps));
}

/** Plays the night, and notes the money at each mark. */
export function courseOf(layout: Layout, dice: NightDice, marks: readonly number[]): Course {
  const { bankroll } = layout.plan;
  const course: Course = { net: 0, lowest: 0, highest: 0, sessions: 0, unfinished: false, moments: [] };
  const momentAt = (roll: number, own: number): Moment => ({
    roll,
    session: course.sessions + 1,
    bankroll: bankroll < Infinity ? (bankroll + own) / 100 : null,
    net: (course.net + own) / 100,
  });
  const note = (rolled: number, own: number): void => {
    course.lowest = Math.min(course.lowest, course.net + own);
    course.highest = Math.max(course.highest, course.net + own);
    if (rolled === marks[course.moments.length]) course.moments.push(momentAt(rolled, own));
  };
  note(0, 0);
  const open = (): Books => new Books(layout);
  for (const { session, finished } of staysOf(layout, dice, open, (rolled, { state }) => note(rolled, state.net))) {
    // Leaving can bring a commission back, and a player who never began has no roll to note.
    const { net } = session.state;
    note(-1, net);
    if (session.rolls === 0) for (const mark of marks.slice(course.moments.length)) note(mark, net);
    if (course.moments.length === marks.length) course.moments[marks.length - 1] = momentAt(dice.rolls, net);
    course.net += net;
    course.sessions++;
    course.unfinished = !finished;
  }
  return course;
}

const BAND_STEPS = 50;

/** Night n has the dice of game n, thrown on from one session to the next. The nets are in cents, in ascending order. */
export function seededNights(
  layout: Layout,
  key: Key,
  rolls: number,
  nights: number,
): { nets: number[]; bands: Band[] } {
  if (nights === 0) return { nets: [], bands: [] };
  const stream = new Stream(key, DICE_LANE);
  const dice: NightDice = { rolls, throw: (_, point) => stream.throw(chancesAt(layout.plan.shooter, point)) };
  const marks = marksOver(rolls, BAND_STEPS);
  const nets: number[] = [];
  const paths = times(nights, (night) => {
    stream.open(night + 1);
    const { net, moments } = courseOf(layout, dice, marks);
    nets.push(net);
    return moments.map((moment) => moment.net);
  });
  const bands = bandsOf(paths).map((band) => ({ ...band, roll: marks[band.roll] }));
  return { nets: nets.sort((a, b) => a - b), bands };
}
