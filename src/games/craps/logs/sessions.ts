// Tallies the sessions in a log, with the same code that tallies a run's seeded sessions.
import type { Engine, Job } from "../../../engine/contract/worker.ts";
import { playRange, withEngine } from "../../../engine/schedule/task-runner.ts";
import { InputError } from "../../../lib/base/errors.ts";
import { aboutFlag } from "../../../lib/base/host.ts";
import { sum } from "../../../lib/base/lists.ts";
import { counted } from "../../../lib/base/numbers.ts";
import type { Tally } from "../../../lib/tally/tally.ts";
import { Books } from "../session/books.ts";
import type { Layout } from "../session/layout.ts";
import { type Outcomes, outcomesIn } from "../simulation/outcomes.ts";
import { PER_CENT, RatedBooks, Rater } from "../simulation/theo.ts";
import { engines, writeOutcome } from "../simulation/worker.ts";
import { diceOf } from "./faces.ts";
import type { Log } from "./read.ts";
import { type NightDice, sessionsOf } from "./sequence.ts";

export function diceIn(log: Log): NightDice {
  return { rolls: log.count, throw: (roll) => diceOf(log.at(roll)) };
}

/** The number of the log's rolls before a session. Sessions count from 1. */
export function rollsBefore(layout: Layout, log: Log, session: number): number {
  let sessions = 0;
  for (const { from } of sessionsOf(layout, diceIn(log), () => new Books(layout)))
    if (++sessions === session) return from;
  throw new InputError(
    `${aboutFlag("--game")}the rolls of ${log.file} hold only ${counted(sessions, "session")} of this strategy`,
  );
}

export interface Counted {
  tally: Tally;
  /** The total theo of the sessions, in dollars. */
  expected: number;
  /** The rows of games.csv, if `rowStart` was given. */
  rows: Uint8Array | undefined;
}

export function countSessions(
  { job, layout, prepared }: { job: Job; layout: Layout; prepared: Uint8Array | undefined },
  log: Log,
  sessions: number,
  rowStart: string | undefined,
): Counted {
  const rater = new Rater(layout);
  const played = sessionsOf(layout, diceIn(log), () => new RatedBooks(layout, rater));
  const outcomes = outcomesIn(layout.bets.length);
  let theo = 0;
  // Games are requested in order, so the engine can ignore their numbers and play the log's next session.
  const engine: Engine<Outcomes> = {
    handedOver: 0,
    play(_, count) {
      for (let index = 0; index < count; index++) {
        const { session, books } = played.next().value;
        writeOutcome(outcomes, index, session, books);
        theo += sum(books.expectedNet);
      }
      return outcomes;
    },
  };
  const own = engines(layout.plan, prepared);
  // Nothing is paired: after the first, two strategies' sessions need not have the same rolls.
  const assignment = { job: { ...job, paired: undefined }, engine: "reference", prepared, rowStart } as const;
  const { tallies, rows } = playRange([withEngine(assignment, own, engine)], 1, sessions, () => {});
  return { tally: tallies[0], expected: theo / (100 * PER_CENT), rows };
}
