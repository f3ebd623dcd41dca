// Decides when a run with `precision` may stop. Precision is tested only at fixed game numbers, so the stopping point
// does not depend on the threads.

import { statisticsOf } from "../../games/estimators.ts";
import { RunError } from "../../lib/base/errors.ts";
import { LIMITS } from "../../lib/base/limits.ts";
import { grouped, roughly } from "../../lib/base/numbers.ts";
import type { Tally } from "../../lib/tally/tally.ts";
import type { Estimate } from "../contract/estimator.ts";
import { isSame, marginOf } from "../contract/figures.ts";
import { metricOf } from "../contract/outline.ts";
import type { Combination } from "../scenario/resolve.ts";

const FIRST_TEST = 10_000;
/** In dollars: findings show a cost to a tenth of a cent. */
const FINEST_COST = 0.001;
/** Without a cap on games, a figure that has not varied in this many games is assumed to be constant. */
const MOST_WITHOUT_VARIANCE = 10_000_000;

/** The first game number, at or after `game`, at which precision is tested. */
export function nextPrecisionTest(game: number): number {
  let test = FIRST_TEST;
  while (test < game) test += Math.floor(test / 8);
  return test;
}

export interface Outlook {
  met: boolean;
  /** The number of games needed at the current variance; undefined while there is no variance to go by. */
  needed: number | undefined;
  /** An interval is kept wide by rare streaks, and so narrows far more slowly than `needed` supposes. */
  waitsForStreaks: boolean;
}

export function outlookOf(
  { variants, confidence }: Combination,
  precision: number,
  tallies: readonly Tally[],
): Outlook {
  const { asked } = variants[0].model.outline;
  const rows = variants.flatMap(({ model: { job, outline } }, index) =>
    statisticsOf(job)
      .filter((own) => isSame(own, outline.headlines[0]) || (!asked && outline.precise.includes(own.metric)))
      .flatMap((own) => {
        const row = own.estimate(tallies[index], confidence);
        // Without a named headline, `precision` is absolute for a rate, and relative to the estimate for a cost.
        const isShare = asked || metricOf(outline.metrics, own).format === "percent";
        const allowed = isShare ? precision : Math.max(FINEST_COST, precision * Math.abs(row?.estimate ?? 0));
        return row ? [{ ...row, allowed, leads: isSame(own, outline.headlines[0]) }] : [];
      }),
  );
  const waitsForStreaks = rows.some(({ rareShare }) => rareShare);
  // A headline may be a rate that is still 0, or a quantile. Both have an interval without a standard error.
  const hasSpread = (row: Estimate & { leads: boolean }): boolean =>
    Boolean(row.stderr || (row.leads && (row.stderr === null ? marginOf(row) !== null : marginOf(row))));
  if (rows.length === 0 || !rows.every(hasSpread)) return { met: false, needed: undefined, waitsForStreaks };
  const widest = Math.max(...rows.map((row) => (marginOf(row) ?? Infinity) / row.allowed));
  const trusted = rows.every(({ doubt }) => !doubt);
  return { met: trusted && widest <= 1, needed: Math.ceil(tallies[0].games * widest ** 2), waitsForStreaks };
}

/** Fails a run that has no cap and cannot reach its precision. */
export function checkReachable({ needed, waitsForStreaks }: Outlook, precision: number, games: number): void {
  if (waitsForStreaks && games >= MOST_WITHOUT_VARIANCE) {
    throw new RunError(
      `precision cannot be reached: streaks too rare for ${grouped(games)} games carry much of the money; set table.max, or set games instead`,
    );
  }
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
