import { InputError } from "../base/errors.ts";
import type { Effort } from "../contract/worker.ts";
import { resultOf } from "../result/assemble.ts";
import type { Result } from "../result/result.ts";
import { type Scenario, type Variant, variantsOf } from "../scenario/resolve.ts";
import { SolveQueue } from "../schedule/solve-queue.ts";
import { onPool, type Work } from "./work.ts";

/** Each large table can take a gigabyte. */
const MOST_AT_ONCE = 2;

const refusal = ({ label }: Variant, why: string): string => `${label}: cannot be solved exactly: ${why}`;

/** Refuses at once what shows without trying. */
export function checkSolvable(scenario: Scenario): void {
  const faults = variantsOf(scenario).flatMap((variant) =>
    variant.model.job.beyondExact ? [refusal(variant, variant.model.job.beyondExact)] : [],
  );
  if (faults.length > 0)
    throw new InputError(
      ...faults.slice(0, 5),
      ...(faults.length > 5 ? [`And so on: ${faults.length} variants in all.`] : []),
    );
}

export async function solveScenario(scenario: Scenario, effort: Effort, work: Work): Promise<Result> {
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
      await Promise.all(
        variants.map(async (variant) => {
          await own.solve(variant);
          const why = own.solutions.get(variant)?.refusal;
          if (why) throw new InputError(refusal(variant, why));
        }),
      );
    },
  );
  const seconds = (performance.now() - began) / 1000;
  return resultOf(scenario, undefined, solver?.solutions ?? new Map(), {
    engine: "exact",
    threads,
    seconds,
    complete: true,
  });
}

/** What a variant's engines need, such as optimal play, worked out on another thread. */
export async function prepareVariant(variant: Variant, work: Work): Promise<Uint8Array | undefined> {
  let prepared: Uint8Array | undefined;
  if (!variant.model.job.needsPreparing) return prepared;
  await onPool(
    { ...work, threads: 1 },
    () => ({ stage: "preparing", done: 0, total: 1 }),
    async (pool) => {
      prepared = await new SolveQueue(pool, "quick").prepare(variant);
    },
  );
  return prepared;
}
