// When a run with `precision` may stop. It is tested only at fixed game numbers, so the threads have no say.

import { RunError } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { grouped, roughly } from "../base/numbers.ts";
import { inDoubt } from "../contract/estimator.ts";
import { marginOf } from "../contract/figures.ts";
import { ESTIMATORS } from "../games/estimators.ts";
import type { Combination } from "../scenario/resolve.ts";
import type { Tally } from "../tally/tally.ts";

const FIRST_TEST = 10_000;
/** Without a cap, a figure that has not varied in this many games is taken never to. */
const MOST_WITHOUT_VARIANCE = 10_000_000;

/** The first test at or after this game. */
export function testAfter(game: number): number {
  let test = FIRST_TEST;
  while (test < game) test += Math.floor(test / 8);
  return test;
}

export interface Outlook {
  met: boolean;
  /** The games that the present spread says are needed; undefined while there is no spread to go by. */
  needed: number | undefined;
}

export function outlookOf(
  { variants, confidence }: Combination,
  precision: number,
  tallies: readonly Tally[],
): Outlook {
  const rows = variants.flatMap(({ model: { job, outline } }, index) =>
    ESTIMATORS[job.kind]
      .estimates(job.setup, tallies[index], confidence)
      .filter(({ metric }) => outline.precise.includes(metric)),
  );
  if (rows.some(({ stderr }) => !stderr)) return { met: false, needed: undefined };
  const widest = Math.max(...rows.map((row) => marginOf(row) ?? Infinity));
  const trusted = variants.every(
    ({ model: { job } }, index) => !inDoubt(ESTIMATORS[job.kind].doubts?.(job.setup, tallies[index])),
  );
  return { met: trusted && widest <= precision, needed: Math.ceil(tallies[0].games * (widest / precision) ** 2) };
}

/** Fails a run that has no cap and cannot reach its precision. */
export function checkReachable({ needed }: Outlook, precision: number, games: number): void {
  if (needed === undefined && games >= MOST_WITHOUT_VARIANCE) {
    throw new RunError(
      `precision cannot be judged: a figure has not varied in ${grouped(games)} games; set games instead`,
    );
  }
  if (needed !== undefined && needed > LIMITS.games) {
    throw new RunError(
      `a precision of ${precision} needs about ${roughly(needed)} games, and the limit is 10 trillion; ask for less, or cap it with games`,
    );
  }
}
