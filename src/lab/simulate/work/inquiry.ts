// What a place asks, answered as `dicelab run`, `exact` or `rolls` would.

import { Interrupted } from "../../../core/base/failures.ts";
import { rollsResultOf } from "../../../core/findings/logs.ts";
import { checkPlaysLogs, playLog, readLog } from "../../../core/play/logs.ts";
import { diceAt, type Place, sourceAt } from "../../../core/play/place.ts";
import type { Reported } from "../../../core/report/reported.ts";
import type { Result } from "../../../core/result/result.ts";
import { ScenarioRun } from "../../../core/run/play.ts";
import { solveScenario } from "../../../core/run/solve.ts";
import type { Work } from "../../../core/run/work.ts";
import { resolveScenario, type Scenario, withSeed } from "../../../core/scenario/resolve.ts";
import { nightsOf } from "../../../core/schema/option.ts";
import { PortPool } from "./pool.ts";

export function scenarioAt(place: Place): Scenario {
  // A log ends by itself, so what guards a run against endless games does not apply.
  const purpose = place.dice !== undefined ? "replay" : place.exact ? "exact" : "run";
  return resolveScenario(sourceAt(place), purpose, { seed: place.seed });
}

export class Inquiry {
  readonly #stopping = new AbortController();
  #run: ScenarioRun | undefined;

  /** Undefined if it was stopped with nothing to show. `spareSeed` is for a scenario that has none. */
  async answer(
    place: Place,
    spareSeed: string,
    ports: MessagePort[],
    onStatus: Work["onStatus"],
  ): Promise<Reported | undefined> {
    const dice = diceAt(place);
    if (dice && place.scenario === undefined)
      return rollsResultOf(readLog(dice), dice.file.replace(/(?<=.)\.[^.]*$/, ""));
    const scenario = scenarioAt(place);
    if (dice) {
      checkPlaysLogs(scenario);
      return playLog(scenario, readLog(dice), {
        nights: place.nights === undefined ? undefined : nightsOf(place.nights),
      });
    }
    const work: Work = {
      openPool: (threads, signal) => new PortPool(ports.slice(0, threads), signal),
      threads: ports.length,
      signal: this.#stopping.signal,
      onStatus,
    };
    try {
      if (place.exact) return await solveScenario(scenario, "whole", work);
      this.#run = new ScenarioRun(withSeed(scenario, scenario.seed ?? spareSeed), "auto", work);
      await this.#run.play();
      return this.#run.result(true);
    } catch (error) {
      if (error instanceof Interrupted) return this.soFar("stopped");
      throw error;
    } finally {
      this.#run = undefined;
    }
  }

  soFar(unfinished: Result["unfinished"]): Result | undefined {
    return this.#run?.played ? { ...this.#run.result(false), unfinished } : undefined;
  }

  stop(): void {
    this.#stopping.abort(new Interrupted());
  }
}
