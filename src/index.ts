// The public library API. Every export here must stay supported, so there are few.

import { setImmediate } from "node:timers/promises";
import { GameChoice } from "./app/replay.ts";
import { runScenario } from "./app/run.ts";
import { ScenarioSearch } from "./app/search.ts";
import { prepareVariant, solveScenario } from "./app/solve.ts";
import type { Result } from "./engine/result/result.ts";
import { Candidates } from "./engine/scenario/candidates.ts";
import { resolveScenario } from "./engine/scenario/resolve.ts";
import { type Source, sourceFrom, sourceInRecord } from "./engine/scenario/source.ts";
import type { Work } from "./engine/schedule/pool.ts";
import type { OnAdded } from "./engine/schedule/scheduler.ts";
import { replaySteps } from "./games/replays.ts";
import { askedReturns, returnRecordOf } from "./games/returns.ts";
import { InputError } from "./lib/base/errors.ts";
import type { DiceText } from "./lib/dice/recorded/read.ts";
import { checkOptions, engineOf, threadsOf } from "./node/system/options.ts";
import { readSource } from "./node/system/scenario-file.ts";
import { openLingeringPool } from "./node/system/threads.ts";
import { GameRows } from "./report/game-rows.ts";
import type { GameRow, ReturnRecord, RunRecord } from "./report/record.ts";
import { distributionsOf } from "./report/tables.ts";
import { recordOf } from "./report/to-record.ts";

export { DicelabError, InputError, RunError } from "./lib/base/errors.ts";
export type {
  ComparisonRow,
  GameRow,
  LengthRow,
  NetRow,
  NotableGames,
  ReturnRecord,
  Row,
  RunRecord,
  SearchRecord,
} from "./report/record.ts";

/** The keys of a scenario file; or the path of one, or a bundled scenario's name; or an earlier result. */
export type Scenario = { game: string; [key: string]: unknown } | string | RunRecord;

export interface Progress {
  /** `done` and `total` count games while playing, variants while solving, a round's candidates while searching, and run to 1 while preparing. */
  stage: "preparing" | "playing" | "solving" | "searching";
  done: number;
  /** Undefined until a run with `precision` can estimate it. */
  total: number | undefined;
  /** While searching: the round, from 1, and the best candidate so far, in words. */
  round?: number;
  leader?: string;
}

export interface SolveOptions {
  /** Default: the cores available. */
  threads?: number;
  /** Aborting rejects the promise with the signal's reason. */
  signal?: AbortSignal;
  /** Called about ten times a second, and once at the end. */
  onProgress?(progress: Progress): void;
  /** Adds `lengths` and `nets` to the result: the rows of lengths.csv and net.csv. */
  distributions?: boolean;
}

export interface SimulateOptions extends SolveOptions {
  engine?: "auto" | "simd" | "reference";
  /** Gets the rows of games.csv in order, some at a time. If it returns a promise, the run waits for that. */
  onGames?(rows: GameRow[]): unknown;
}

export interface ReplayOptions {
  /** Default 1. LCR's `jackpot` and `comeback` are searched for; the other names need a result, or its run.json. */
  game?: number | "longest" | "shortest" | "best" | "worst" | "jackpot" | "comeback";
  /** Default: the scenario's. */
  seed?: string | number;
  /** The label of a variant. Default: the first. */
  variant?: string;
  /**
   * Dice to play instead of seeded dice: a list of throws, such as `[[3, 4], [6, 6]]` or `[7, 12]`, or the text of a
   * dice file.
   */
  dice?: string | readonly (number | string | readonly (number | string)[])[];
  /** Aborting rejects the promise with the signal's reason. */
  signal?: AbortSignal;
}

/** A line of `dicelab replay --json`. */
export interface ReplayEvent {
  event: string;
  [field: string]: unknown;
}

/** A long replay yields to the event loop after this many steps. */
const STEPS_AT_ONCE = 2000;

function sourceOf(scenario: Scenario): Source {
  if (typeof scenario === "string") return readSource(scenario);
  return sourceInRecord(scenario, "scenario") ?? sourceFrom(scenario, "scenario");
}

function workOf(options: SolveOptions): Work {
  return {
    openPool: openLingeringPool,
    threads: threadsOf(options.threads, "options.threads"),
    signal: options.signal,
    onStatus: ({ stage, done, total, round, leader }) =>
      options.onProgress?.({ stage, done, total, ...(round && { round, leader }) }),
  };
}

function answerOf(result: Result, { distributions }: SolveOptions): RunRecord {
  return { ...recordOf(result), ...(distributions && distributionsOf(result)) };
}

function diceFrom(dice: NonNullable<ReplayOptions["dice"]>): DiceText {
  const text =
    typeof dice === "string"
      ? dice.replace(/\r\n?/g, "\n")
      : dice.map((thrown) => [thrown].flat().join(" ")).join("\n");
  return { file: "options.dice", text };
}

/** Runs a generator to its end, and yields to the event loop between its steps. */
async function finished<T>(steps: Generator<undefined, T>, signal?: AbortSignal): Promise<T> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    await setImmediate();
    signal?.throwIfAborted();
  }
}

/** Plays a scenario and returns its run.json object. Writes nothing. */
export async function simulate(scenario: Scenario, options: SimulateOptions = {}): Promise<RunRecord> {
  checkOptions(options, "threads", "engine", "signal", "onProgress", "distributions", "onGames");
  const resolved = resolveScenario(sourceOf(scenario), "run");
  const engine = engineOf(options.engine, "options.engine");
  const rows = options.onGames && new GameRows(resolved);
  const onAdded: OnAdded = (added) => rows && added && options.onGames?.(rows.read(added));
  return answerOf(
    await runScenario(resolved, { ...workOf(options), engine, rowStart: rows?.rowStart }, { onAdded }),
    options,
  );
}

/** Finds the best of a scenario's candidates, and returns the run.json object of its finalists. Writes nothing. */
export async function search(scenario: Scenario, options: Omit<SimulateOptions, "onGames"> = {}): Promise<RunRecord> {
  checkOptions(options, "threads", "engine", "signal", "onProgress", "distributions");
  const work = { ...workOf(options), engine: engineOf(options.engine, "options.engine") };
  return answerOf(await new ScenarioSearch(new Candidates(sourceOf(scenario)), work).find(), options);
}

/** Returns the run.json object with exact values only. Rejects with an InputError if the scenario is unsolvable. */
export async function solve(scenario: Scenario, options: SolveOptions = {}): Promise<RunRecord> {
  checkOptions(options, "threads", "signal", "onProgress", "distributions");
  return answerOf(await solveScenario(resolveScenario(sourceOf(scenario), "exact"), "full", workOf(options)), options);
}

/** The return table of a bet, such as "fire" or "place 6 $10", at a scenario's table: one for each variant. */
export async function returns(bet: string, scenario: Scenario = "craps"): Promise<ReturnRecord[]> {
  if (typeof bet !== "string") throw new InputError('returns takes a bet first, such as "fire", and then any scenario');
  return askedReturns(sourceOf(scenario), [bet]).priced.map(returnRecordOf);
}

/** The events of one game: the very game that `simulate` counts under that seed and number. */
export async function replay(scenario: Scenario, options: ReplayOptions = {}): Promise<ReplayEvent[]> {
  checkOptions(options, "game", "seed", "variant", "dice", "signal");
  const [dice, game] = [options.dice ?? undefined, options.game?.toString()];
  if (dice !== undefined && game !== undefined) {
    throw new InputError(
      "options.game: picks a game of a seed, and options.dice plays other dice instead; give one or the other",
    );
  }
  const choice = new GameChoice(sourceOf(scenario), {
    purpose: "replay",
    seed: options.seed?.toString(),
    variant: options.variant ?? undefined,
    game,
    dice: dice === undefined ? undefined : diceFrom(dice),
    spareSeed() {
      if (dice !== undefined) return "0";
      throw new InputError("replay needs the seed of the run, in the scenario or in options.seed; or options.dice");
    },
  });
  const prepared = await prepareVariant(choice.variant, workOf(options));
  const { variant, dice: from } = await finished(choice.steps(prepared), options.signal);
  const events: ReplayEvent[] = [];
  let steps = 0;
  for (const step of replaySteps(variant.model, from, prepared)) {
    if (steps++ % STEPS_AT_ONCE === 0) await setImmediate();
    options.signal?.throwIfAborted();
    events.push(...step.events);
  }
  return events;
}
