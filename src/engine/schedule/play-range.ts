// A worker's main work: play a range of games, and tally them.

import { WORKERS } from "../../games/workers.ts";
import { joined, utf8 } from "../../lib/base/bytes.ts";
import { sum } from "../../lib/base/lists.ts";
import type { Key } from "../../lib/dice/stream.ts";
import type { Column } from "../../lib/tally/columns.ts";
import { addProducts, type ColumnOf, factorsOf } from "../../lib/tally/products.ts";
import { addSum, addTally, COUNTED_IN_FULL, emptyTally, type Tally } from "../../lib/tally/tally.ts";
import { leaveTrail, markAfter } from "../../lib/tally/trail.ts";
import { batches, type Counter, type Engine, type Engines } from "../contract/worker.ts";
import type { Assignment, Played } from "./tasks.ts";

/** A variant with its engine built. */
export interface LoadedVariant {
  assignment: Assignment;
  engines: Engines;
  engine: Engine<unknown>;
  counter: Counter<unknown>;
}

export function loadVariant(
  assignment: Assignment,
  key: Key,
  engines = WORKERS[assignment.job.kind].engines(assignment.job.setup, assignment.prepared),
): LoadedVariant {
  return { assignment, engines, engine: engines.engine(assignment.engine, key), counter: engines.counter() };
}

function rowsOf(
  loaded: readonly LoadedVariant[],
  outcomes: readonly unknown[],
  first: number,
  count: number,
): Uint8Array {
  let text = "";
  for (let index = 0; index < count; index++) {
    for (let variant = 0; variant < loaded.length; variant++) {
      const { assignment, engines } = loaded[variant];
      text += `${assignment.rowStart}${first + index},${engines.row(outcomes[variant], index)}\n`;
    }
  }
  return utf8(text);
}

/** `onVariant` hears which variant is about to play, so that a failure can name it. */
export function playRange(
  loaded: readonly LoadedVariant[],
  first: number,
  last: number,
  onVariant: (index: number) => void,
): Played {
  const started = performance.now();
  const handedOverSoFar = (): number => sum(loaded.map(({ engine }) => engine.handedOver));
  const handedOverBefore = handedOverSoFar();
  const factors = factorsOf(loaded.map(({ assignment }) => assignment.job.paired ?? []));
  const tallies: Tally[] = loaded.map(() => emptyTally());
  const rows: Uint8Array[] | undefined = loaded[0].assignment.rowStart === undefined ? undefined : [];

  for (let from = first; from <= last; from = markAfter(from) + 1) {
    for (const [game, count] of batches(from, Math.min(last, markAfter(from)))) {
      const outcomes = loaded.map(({ engine, counter }, index) => {
        onVariant(index);
        const own = engine.play(game, count);
        counter.add(own, game, count);
        return own;
      });
      const valuesOf = ({ variant, column }: ColumnOf): Column =>
        loaded[variant].engines.column?.(column, outcomes[variant], count) ?? new Float64Array(count);
      addProducts(tallies, factors, valuesOf, count);
      rows?.push(rowsOf(loaded, outcomes, game, count));
    }
    loaded.forEach(({ counter, assignment }, index) => {
      const stretch = counter.take();
      addSum(stretch, COUNTED_IN_FULL, BigInt(stretch.games));
      leaveTrail(stretch, markAfter(from), assignment.job.trailed ?? []);
      addTally(tallies[index], stretch);
    });
  }
  return {
    tallies,
    rows: rows && joined(rows),
    handedOver: handedOverSoFar() - handedOverBefore,
    seconds: (performance.now() - started) / 1000,
  };
}
