// A worker thread's part in a search: plays one candidate for one round, and keeps only the few numbers that rank it.

import { statisticsOf } from "../../games/estimators.ts";
import { times } from "../../lib/base/lists.ts";
import { addTally, emptyTally } from "../../lib/tally/tally.ts";
import type { Column } from "../../lib/tally/columns.ts";
import type { Pairing } from "../contract/estimator.ts";
import { type Figure, isSame, marginOf } from "../contract/figures.ts";
import { batches, type Counter, type Engine, type Engines, type Job } from "../contract/worker.ts";
import type { Measurer } from "./measurer.ts";
import type { Trial, TrialTask } from "./pool.ts";

/** Games are dealt into this many blocks, by their numbers. Two candidates are then compared block by block. */
export const BLOCKS = 20;
/** The standard error of a figure that has no interval. JSON has no Infinity. */
export const UNKNOWN_ERROR = 1e100;
/** A standard error is taken from the 95% interval, which a quantile has too, and which allows for rare events. */
const [CONFIDENCE, ERRORS_IN_MARGIN] = [0.95, 1.96];

const toDigits = (value: number): number => Number(value.toPrecision(8));

interface Player {
  engines: Engines;
  engine: Engine<unknown>;
  counter: Counter<unknown>;
  measurer: Measurer;
}

/** The figure in each block, from the sums of its columns. The last of `sums` counts the games. */
function blocksFrom(pairing: Pairing, [xs, ys]: readonly number[][]): number[] {
  return xs.map((x, block) => toDigits("per" in pairing ? x / (ys[block] * pairing.per) : -x / (ys[block] || 1)));
}

/** A trial of the figures, of which the first is the aim; or why the candidate cannot be ranked. */
export function trialOf(
  job: Job,
  { engines, engine, counter, measurer }: Player,
  { figures, first, last }: TrialTask,
): Trial | string {
  const statistics = statisticsOf(job);
  const methodOf = (figure: Figure): (typeof statistics)[number] | undefined =>
    statistics.find((own) => isSame(own, figure));
  const pairing = engines.column && methodOf(figures[0])?.pairing;
  const [tally, sums] = [emptyTally(), times(3, () => times(BLOCKS, () => 0))];
  for (const [game, count] of batches(first, last)) {
    const outcomes = engine.play(game, count);
    counter.add(outcomes, game, count);
    measurer.add(tally, outcomes, game, count);
    const columns = (pairing?.columns ?? []).map(
      (name): Column | undefined => measurer.column(name) ?? engines.column?.(name, outcomes, count),
    );
    [...columns, undefined].forEach((column, at) => {
      const offset = game % BLOCKS;
      for (let index = 0; index < count; index++) sums[at][(offset + index) % BLOCKS] += column ? column[index] : 1;
    });
  }
  addTally(tally, counter.take());

  const [wagered, ...estimates] = [{ metric: "wagered", subject: null }, ...figures].map((figure) =>
    methodOf(figure)?.estimate(tally, CONFIDENCE),
  );
  // A strategy that never bets loses nothing, but is no winner.
  if (wagered?.estimate === 0) return "it makes no bet";
  if (typeof estimates[0]?.estimate !== "number") return "it has no such figure as the headline";
  return {
    values: estimates.map((own) => (typeof own?.estimate === "number" ? toDigits(own.estimate) : null)),
    errors: estimates.map((own) =>
      toDigits(Math.min(UNKNOWN_ERROR, ((own && marginOf(own)) ?? Infinity) / ERRORS_IN_MARGIN)),
    ),
    blocks: pairing && blocksFrom(pairing, sums),
  };
}
