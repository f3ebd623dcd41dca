// Computes, in a worker, the result that a URL state asks for, as `dicelab run`, `search`, `exact` or `rolls` would.

import { type RunOptions, runScenario, ScenarioRun } from "../../../app/run.ts";
import { ScenarioSearch } from "../../../app/search.ts";
import { solveScenario } from "../../../app/solve.ts";
import { diceAt, sourceAt, type UrlState } from "../../../app/url-state.ts";
import type { Result } from "../../../engine/result/result.ts";
import { Candidates } from "../../../engine/scenario/candidates.ts";
import { resolveScenario, type Scenario } from "../../../engine/scenario/resolve.ts";
import type { Source } from "../../../engine/scenario/source.ts";
import type { Work } from "../../../engine/schedule/pool.ts";
import {
  restoreProgress,
  type RunProgress,
  type StoredProgress,
  storeProgress,
} from "../../../engine/schedule/scheduler.ts";
import { checkPlaysLogs, readLog, rollsResultOf } from "../../../games/logs.ts";
import { InputError, Interrupted } from "../../../lib/base/errors.ts";
import { nightsOf } from "../../../lib/schema/scalars.ts";
import { childOf, without } from "../../../lib/schema/tree.ts";
import type { Reported } from "../../../report/reported.ts";
import { PortPool } from "./pool.ts";

/** The scenario, without a description that no longer fits it. */
function describedAt(url: UrlState): Source {
  const source = sourceAt(url);
  const description = childOf(source.tree, "description");
  const isOutdated = description?.kind === "text" && description.text === url.outdated;
  return isOutdated ? { ...source, tree: without(source.tree, "description") } : source;
}

export function scenarioAt(url: UrlState): Scenario {
  // A log is finite, so it needs none of a run's checks against endless games.
  const purpose = url.dice !== undefined ? "replay" : url.exact ? "exact" : "run";
  return resolveScenario(describedAt(url), purpose, { seed: url.seed });
}

export const candidatesAt = (url: UrlState): Candidates => new Candidates(describedAt(url), { seed: url.seed });

export interface RunRequest {
  url: UrlState;
  /** The fallback seed, for a scenario that has none. */
  spareSeed: string;
  /** The stored progress of an earlier run, and whether to resume that run or only show it. */
  earlier?: { progress: StoredProgress; goesOn: boolean };
}

function checkedProgress({ combinations }: Scenario, stored: StoredProgress): RunProgress {
  try {
    const progress = restoreProgress(stored);
    const shapeOf = (counts: number[]): string => counts.join();
    if (
      shapeOf(progress.tallied.map(({ tallies }) => tallies.length)) ===
      shapeOf(combinations.map(({ variants }) => variants.length))
    )
      return progress;
  } catch {
    // Fall through to the error below.
  }
  throw new InputError("The games that this run had played are damaged. Run plays it from the start.");
}

export class RunController {
  readonly #stopping = new AbortController();
  #run: ScenarioRun | undefined;
  #lastRun: ScenarioRun | undefined;

  /** Resolves to undefined if the run was stopped with nothing to show. */
  async answer(
    { url, spareSeed, earlier }: RunRequest,
    ports: MessagePort[],
    onStatus: Work["onStatus"],
  ): Promise<Reported | undefined> {
    const dice = diceAt(url);
    if (dice && url.scenario === undefined)
      return rollsResultOf(readLog(dice), dice.file.replace(/(?<=.)\.[^.]*$/, ""));
    const work = {
      openPool: (threads, signal) => new PortPool(ports.slice(0, threads), signal),
      threads: ports.length,
      signal: this.#stopping.signal,
      onStatus,
      spareSeed,
      reportedAs: "charts",
    } satisfies RunOptions;
    if (url.search && !dice)
      return new ScenarioSearch(candidatesAt(url), work).find().catch((error: unknown) => {
        if (error instanceof Interrupted) return undefined;
        throw error;
      });

    const scenario = scenarioAt(url);
    if (dice) checkPlaysLogs(scenario);
    const options: RunOptions = {
      ...work,
      log: dice && readLog(dice),
      nights: url.nights === undefined ? undefined : nightsOf(url.nights),
      earlier: earlier && checkedProgress(scenario, earlier.progress),
    };
    const onStart = (run: ScenarioRun): void => {
      this.#run = run;
      this.#lastRun = run;
    };
    try {
      if (url.exact && !dice) return await solveScenario(scenario, "whole", options);
      const isShownOnly = earlier?.goesOn === false && options.earlier?.tallied.some(({ done }) => !done);
      if (!isShownOnly) return await runScenario(scenario, options, { onStart });
      onStart(new ScenarioRun(scenario, options));
      await this.#run?.solvePlayed();
      return this.soFar("stopped");
    } catch (error) {
      if (error instanceof Interrupted) return this.soFar("stopped");
      throw error;
    } finally {
      this.#run = undefined;
    }
  }

  soFar(unfinished: Result["unfinished"]): Result | undefined {
    const progress = unfinished === "stopped" ? this.progress() : undefined;
    return this.#run?.played ? this.#run.result({ complete: false, unfinished, progress }) : undefined;
  }

  /** The progress of the current run, even after it has ended. */
  progress(): StoredProgress | undefined {
    return this.#lastRun?.played ? storeProgress(this.#lastRun.progress) : undefined;
  }

  stop(): void {
    this.#stopping.abort(new Interrupted());
  }
}
