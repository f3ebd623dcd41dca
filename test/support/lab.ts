// Plays scenarios in this thread, without the pool.
import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { InputError } from "../../src/base/errors.ts";
import { keyOf } from "../../src/dice/seed.ts";
import type { Check } from "../../src/game/game.ts";
import { batches, type EngineName } from "../../src/game/simulator.ts";
import { WORKSHOPS } from "../../src/games/workshops.ts";
import { resultOf } from "../../src/result/result.ts";
import { resolveScenario } from "../../src/scenario/resolve.ts";
import { sourceFrom } from "../../src/scenario/source.ts";
import { playRange } from "../../src/simulate/play-range.ts";

export const reference = (name: string) => readFileSync(new URL(`../reference/${name}`, import.meta.url), "utf8");
export const readCsv = (path: string) => parse<Record<string, string>>(readFileSync(path), { columns: true });
export const load = (settings: object, purpose: Check["purpose"] = "replay") =>
  resolveScenario(sourceFrom(settings, "test"), purpose);
export const modelOf = (settings: object) => load(settings).points[0].variants[0].model;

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

function rigsOf(scenario: ReturnType<typeof load>, seed: string, engine: EngineName) {
  return scenario.points[0].variants.map(({ model: { job } }) => {
    const workshop = WORKSHOPS[job.module];
    const prepared = job.needsPreparing ? workshop.prepare?.(job.setup, () => {}) : undefined;
    const simulator = workshop.simulator(job.setup, prepared);
    const player = { job, engine, prepared, rowStart: undefined };
    return { player, simulator, engine: simulator.engine(engine, keyOf(seed)), counter: simulator.counter() };
  });
}

/** Each game's row of games.csv, and the tally of them all. */
export function playGames(settings: object, seed: string, engine: EngineName, first: number, count: number) {
  const [rig] = rigsOf(load(settings), seed, engine);
  const rows = [...batches(first, first + count - 1)].flatMap(([game, size]) => {
    const outcomes = rig.engine(game, size);
    rig.counter.add(outcomes, game, size);
    return Array.from({ length: size }, (_, index) => rig.simulator.row(outcomes, index));
  });
  return { rows, tally: rig.counter.take() };
}

/** A function that plays any range of the scenario's games into one tally per variant. */
export function player(settings: object, seed = "42", engine: EngineName = "simd") {
  const rigs = rigsOf(load(settings), seed, engine);
  return (first: number, last: number) => playRange(rigs, first, last, () => {}).tallies;
}

export function solved(settings: object) {
  const { job } = modelOf(settings);
  const solution = WORKSHOPS[job.module].solve(job.setup, "full", () => {});
  const all = (metric: string) => solution.values.filter((value) => value.metric === metric).map(({ value }) => value);
  return { ...solution, all, one: (metric: string) => all(metric)[0] };
}

export function simulated(settings: object, games: number, seed = "42", engine: EngineName = "simd") {
  const standings = [{ tallies: player(settings, seed, engine)(1, games), done: true }];
  const scenario = load(settings);
  const result = resultOf({ ...scenario, points: scenario.points.slice(0, 1) }, standings, new Map(), {
    engine,
    threads: 1,
    seconds: 0,
    complete: true,
  });
  const all = (metric: string) => result.variants[0].rows.filter((row) => row.metric === metric);
  return { result, all, one: (metric: string) => all(metric)[0] };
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
