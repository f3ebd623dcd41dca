// Solves a scenario exactly on worker threads, for `exact`, and prepares what a variant needs before it is played.

import type { Effort, Solution } from "../engine/contract/worker.ts";
import { resultOf } from "../engine/result/assemble.ts";
import { type ReportedAs, withDetails } from "../engine/result/details.ts";
import { headlineOf, type Result, type VariantResult } from "../engine/result/result.ts";
import { type Scenario, type Variant, variantsOf } from "../engine/scenario/resolve.ts";
import { onPool, type Work } from "../engine/schedule/pool.ts";
import { SolveQueue } from "../engine/schedule/solve-queue.ts";
import { InputError } from "../lib/base/errors.ts";

/** The most variants to solve in parallel: each large table can take a gigabyte. */
const MOST_AT_ONCE = 2;

function refuse<T extends Variant>(variants: readonly T[], why: (variant: T) => string | undefined): never {
  const faults = variants.map((variant) => `${variant.label}: cannot be solved exactly: ${why(variant)}`);
  throw new InputError(
    ...faults.slice(0, 5),
    ...(faults.length > 5 ? [`And so on: ${faults.length} variants in all.`] : []),
  );
}

/** Throws if every variant is known in advance to be beyond the solver. */
export function checkSolvable(scenario: Scenario): void {
  const variants = variantsOf(scenario);
  if (variants.every(({ model }) => model.job.beyondExact)) refuse(variants, ({ model }) => model.job.beyondExact);
}

/** A variant that is too large is left blank, with the reason in the result. The others are still solved. */
export async function solveScenario(
  scenario: Scenario,
  effort: Effort,
  work: Work & { reportedAs?: ReportedAs },
): Promise<Result> {
  checkSolvable(scenario);
  const began = performance.now();
  const variants = variantsOf(scenario);
  const threads = Math.min(work.threads, variants.length, MOST_AT_ONCE);
  let solver: SolveQueue | undefined;
  await onPool(
    { ...work, threads },
    () => ({ stage: "solving", done: solver?.solved ?? 0, total: variants.length }),
    async (pool) => {
      const own = new SolveQueue(pool, effort, variants.length);
      solver = own;
      await own.solveAll(variants);
    },
  );
  const seconds = (performance.now() - began) / 1000;
  const solutions = solver?.solutions ?? new Map<Variant, Solution>();
  const result = resultOf(scenario, undefined, solutions, { engine: "exact", threads, seconds, complete: true });
  const isUnanswered = (own: VariantResult, index: number): boolean =>
    Boolean(solutions.get(variants[index])?.refusal ?? (own.omission && !headlineOf(own)));
  if (result.variants.every(isUnanswered)) refuse(result.variants, ({ omission }) => omission);
  return withDetails(result, work.reportedAs);
}

/** Computes what a variant's engines need, such as an optimal policy, on a worker thread. */
export async function prepareVariant(variant: Variant, work: Work): Promise<Uint8Array | undefined> {
  let prepared: Uint8Array | undefined;
  let solver: SolveQueue | undefined;
  if (!variant.model.job.needsPreparing) return prepared;
  await onPool(
    { ...work, threads: 1 },
    () => ({ stage: "preparing", done: solver?.prepared ?? 0, total: 1 }),
    async (pool) => {
      solver = new SolveQueue(pool, "quick");
      prepared = await solver.prepare(variant);
    },
  );
  return prepared;
}
