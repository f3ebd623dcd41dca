import { expect } from "vitest";
import type { Model } from "../../src/engine/contract/game.ts";
import type { EngineName, GameKind, Job } from "../../src/engine/contract/worker.ts";
import { WORKERS } from "../../src/games/workers.ts";
import { RunError } from "../../src/lib/base/errors.ts";
import { estimatesOf, playJob } from "./lab.ts";

const WHERE_TO_LOOK: Record<GameKind, string> = {
  "craps-decisions": "a change to craps/rules.ts must be made in craps/decision/kernel.ts too",
  "craps-sessions": "a change to a step in craps/session must be made in craps/session/kernel too",
  lcr: "a change to stateAfter in lcr/rules.ts must be made in lcr/kernel/turn.ts too, and one to FEATURES in lcr/kernel/choice.ts",
};

/** The games, or the message of the fault that ended them. */
export function playedOrFault(...args: Parameters<typeof playJob>) {
  try {
    return playJob(...args);
  } catch (error) {
    if (error instanceof RunError) return error.message;
    throw error;
  }
}

/** Holds the kernel to the reference engine. Returns how many games both finished, and how many were handed over. */
export function expectAgreement(job: Job, seed: string, first: number, count: number) {
  const [simd, reference] = (["simd", "reference"] as const).map((engine) =>
    playedOrFault(job, seed, engine, first, count),
  );
  const games = (own: typeof simd) => (typeof own === "string" ? own : { rows: own.rows, tally: own.tally });
  expect(games(simd), `The kernel and the rules disagree: ${WHERE_TO_LOOK[job.kind]}`).toEqual(games(reference));
  return typeof simd === "string" ? { games: 0, handedOver: 0 } : { games: count, handedOver: simd.handedOver };
}

/** As much as a run would solve in passing. */
export const exactValuesOf = ({ kind, setup }: Job) => WORKERS[kind].solve(setup, "quick", () => {}).values;

/** Holds every value that the solver finds to its estimate. Returns their metrics. */
export function expectSolved(model: Model, engine: EngineName, games: number) {
  const estimates = estimatesOf(model, playJob(model.job, "42", engine, 1, games).tally);
  return exactValuesOf(model.job).flatMap(({ metric, subject, value }) => {
    const row = estimates.find((own) => own.metric === metric && own.subject === subject);
    if (typeof row?.estimate !== "number" || row.stderr === null) return [];
    const miss = Math.abs(row.estimate - value);
    expect(miss, `${metric} ${subject ?? ""} is solved as ${value}, but played as ${row.estimate}`).toBeLessThan(
      4.5 * row.stderr + 1e-9,
    );
    return [metric];
  });
}
