// The path of the player's money over a night, for a log and for seeded nights of the same length.
import { bandsOf } from "../../../engine/result/details.ts";
import type { Band, NightPoint } from "../../../engine/result/result.ts";
import { times } from "../../../lib/base/lists.ts";
import { DICE_LANE, type Key, Stream } from "../../../lib/dice/stream.ts";
import { chancesAt } from "../rules/shooter.ts";
import { Books } from "../session/books.ts";
import type { Layout } from "../session/layout.ts";
import { type NightDice, sessionsOf } from "./sequence.ts";

/** Money is in cents, except in `moments`, where it is in dollars. */
export interface BankrollPath {
  net: number;
  lowest: number;
  highest: number;
  sessions: number;
  unfinished: boolean;
  moments: NightPoint[];
}

/** The roll numbers at which to sample a path: at most `most`, evenly spaced from 0 to `rolls`. */
export function marksOver(rolls: number, most: number): number[] {
  const steps = Math.min(rolls, most - 1);
  return times(steps + 1, (step) => Math.round((step * rolls) / steps));
}

/** Plays the night, and samples the money at each roll number in `marks`. */
export function bankrollPathOf(layout: Layout, dice: NightDice, marks: readonly number[]): BankrollPath {
  const { bankroll } = layout.plan;
  const path: BankrollPath = { net: 0, lowest: 0, highest: 0, sessions: 0, unfinished: false, moments: [] };
  const momentAt = (roll: number, own: number): NightPoint => ({
    roll,
    session: path.sessions + 1,
    bankroll: bankroll < Infinity ? (bankroll + own) / 100 : null,
    net: (path.net + own) / 100,
  });
  const note = (rolled: number, own: number): void => {
    path.lowest = Math.min(path.lowest, path.net + own);
    path.highest = Math.max(path.highest, path.net + own);
    if (rolled === marks[path.moments.length]) path.moments.push(momentAt(rolled, own));
  };
  note(0, 0);
  const open = (): Books => new Books(layout);
  for (const { session, finished } of sessionsOf(layout, dice, open, (rolled, { state }) => note(rolled, state.net))) {
    // Note the final net too: leaving can refund a commission, and a player who never bet has had no roll to note.
    const { net } = session.state;
    note(-1, net);
    if (session.rolls === 0) for (const mark of marks.slice(path.moments.length)) note(mark, net);
    if (path.moments.length === marks.length) path.moments[marks.length - 1] = momentAt(dice.rolls, net);
    path.net += net;
    path.sessions++;
    path.unfinished = !finished;
  }
  return path;
}

const BAND_STEPS = 50;

/** Night n uses the dice of game n, continued across its sessions. `nets` is in cents, in ascending order. */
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
    const { net, moments } = bankrollPathOf(layout, dice, marks);
    nets.push(net);
    return moments.map((moment) => moment.net);
  });
  const bands = bandsOf(paths).map((band) => ({ ...band, roll: marks[band.roll] }));
  return { nets: nets.sort((a, b) => a - b), bands };
}
