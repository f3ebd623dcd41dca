// Plays scenarios in this thread, without the pool.

import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { expect } from "vitest";
import type { Check, Model } from "../../src/engine/contract/game.ts";
import { batches, type EngineName, type Job } from "../../src/engine/contract/worker.ts";
import { resultOf } from "../../src/engine/result/assemble.ts";
import { resolveScenario } from "../../src/engine/scenario/resolve.ts";
import { sourceFrom } from "../../src/engine/scenario/source.ts";
import { loadVariant, playRange } from "../../src/engine/schedule/task-runner.ts";
import { statisticsOf } from "../../src/games/estimators.ts";
import { WORKERS } from "../../src/games/workers.ts";
import { InputError } from "../../src/lib/base/errors.ts";
import { sum } from "../../src/lib/base/lists.ts";
import { keyOf } from "../../src/lib/dice/seed.ts";
import type { Tally } from "../../src/lib/tally/tally.ts";
import { warningsOf } from "../../src/report/words/warnings.ts";

export const reference = (name: string) => readFileSync(new URL(`../reference/${name}`, import.meta.url), "utf8");
export const readCsv = (path: string) => parse<Record<string, string>>(readFileSync(path), { columns: true });
export const load = (settings: object, purpose: Check["purpose"] = "replay") =>
  resolveScenario(sourceFrom(settings, "test"), purpose);
export const modelOf = (settings: object) => load(settings).combinations[0].variants[0].model;

/** The message of the refusal; undefined if there is none. Any other error is thrown on. */
export function refusalOf(work: () => unknown) {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

function rigOf(job: Job, seed: string, engine: EngineName) {
  const prepared = job.needsPreparing ? WORKERS[job.kind].prepare?.(job.setup, () => {}) : undefined;
  return loadVariant({ job, engine, prepared, rowStart: undefined }, keyOf(seed));
}

/** Each game's row of games.csv, the tally of them all, and how many a kernel left to the reference engine. */
export function playJob(job: Job, seed: string, engine: EngineName, first: number, count: number) {
  const rig = rigOf(job, seed, engine);
  const rows = [...batches(first, first + count - 1)].flatMap(([game, size]) => {
    const outcomes = rig.engine.play(game, size);
    rig.counter.add(outcomes, game, size);
    return Array.from({ length: size }, (_, index) => rig.engines.row(outcomes, index));
  });
  return { rows, tally: rig.counter.take(), handedOver: rig.engine.handedOver };
}

export const playGames = (settings: object, seed: string, engine: EngineName, first: number, count: number) =>
  playJob(modelOf(settings).job, seed, engine, first, count);

/** A function that plays any range of the scenario's games into one tally per variant. */
export function player(settings: object, seed = "42", engine: EngineName = "simd") {
  const rigs = load(settings).combinations[0].variants.map(({ model }) => rigOf(model.job, seed, engine));
  return (first: number, last: number) => playRange(rigs, first, last, () => {}).tallies;
}

export function solved(settings: object) {
  const { job } = modelOf(settings);
  const solution = WORKERS[job.kind].solve(job.setup, "full", () => {}, { variants: 1, measures: job.measures });
  const all = (metric: string) => solution.values.filter((value) => value.metric === metric).map(({ value }) => value);
  return { ...solution, all, one: (metric: string) => all(metric)[0] };
}

export function simulated(settings: object, games: number, seed = "42", engine: EngineName = "simd") {
  const tallied = [{ tallies: player(settings, seed, engine)(1, games), done: true }];
  const scenario = load(settings);
  const result = resultOf({ ...scenario, combinations: scenario.combinations.slice(0, 1) }, tallied, new Map(), {
    engine,
    threads: 1,
    seconds: 0,
    complete: true,
  });
  const all = (metric: string) => result.variants[0].rows.filter((row) => row.metric === metric);
  return { result, warnings: warningsOf(result), all, one: (metric: string) => all(metric)[0] };
}

/** How many standard errors an estimate is from the truth. */
export const errorsFrom = (row: { estimate: number | null; stderr: number | null }, truth: number) =>
  Math.abs((row.estimate ?? Number.NaN) - truth) / (row.stderr ?? Number.NaN);

/** A table of the reference figures as a scenario. */
export const lcrTable = ({
  strategies,
  chips,
  wilds,
  wildTarget,
}: {
  strategies: unknown[];
  chips: number;
  wilds: boolean;
  wildTarget?: string;
}) => ({
  game: "lcr",
  players: strategies.map((strategy) => ({ strategy })),
  chips,
  wilds,
  wildTarget,
});

export const estimatesOf = ({ job }: Model, tally: Tally) =>
  statisticsOf(job).flatMap(({ metric, subject, estimate }) => {
    const own = estimate(tally, 0.95);
    return own ? [{ metric, subject, ...own }] : [];
  });

export const covers = ({ low, high }: { low: number | null; high: number | null }, truth: number) =>
  (low ?? Infinity) <= truth && truth <= (high ?? -Infinity);

export const expectCoverage = (covered: boolean[], slack: number) =>
  expect(Math.abs(sum(covered.map(Number)) / covered.length - 0.95)).toBeLessThan(slack);
