// A whole run on the core alone. The browser test bundles this file, so it imports nothing else.

import { runScenario } from "../../src/app/run.ts";
import { ScenarioSearch, type SearchOptions } from "../../src/app/search.ts";
import { solveScenario } from "../../src/app/solve.ts";
import { Candidates } from "../../src/engine/scenario/candidates.ts";
import { resolveScenario, withSeed } from "../../src/engine/scenario/resolve.ts";
import { sourceFromText } from "../../src/engine/scenario/source.ts";
import type { EngineChoice } from "../../src/engine/schedule/engines.ts";
import {
  unwrapReply,
  type Answers,
  type TaskOptions,
  type Pool,
  type Reply,
  type Task,
} from "../../src/engine/schedule/pool.ts";
import { TaskRunner } from "../../src/engine/schedule/task-runner.ts";
import { chartsOf } from "../../src/report/charts/all.ts";
import { tableFiles } from "../../src/report/tables.ts";
import { recordOf } from "../../src/report/to-record.ts";
import { summaryOf } from "../../src/report/words/summary.ts";

/** Tasks and replies are cloned, as they would be between threads. */
function openPool(): Pool {
  const runner = new TaskRunner();
  return {
    threads: 1,
    async run<T extends Task>(task: T, asking: TaskOptions = {}) {
      const reply = structuredClone(runner.reply(structuredClone(task), asking.onProgress));
      return unwrapReply(Promise.resolve(reply as Reply<Answers[T["kind"]]>), asking);
    },
    async close() {},
  };
}

const WORK = { openPool, threads: 1, reportedAs: "charts" } as const;

export async function runText(yaml: string, seed: string, engine: EngineChoice = "simd") {
  const scenario = withSeed(resolveScenario(sourceFromText(yaml, "s.yaml"), "run"), seed);
  return { ...(await runScenario(scenario, { ...WORK, engine })), seconds: 1 };
}

export const searchOf = (settings: object, more: Partial<SearchOptions> = {}) =>
  new ScenarioSearch(new Candidates(sourceFromText(JSON.stringify(settings), "s.json")), {
    ...WORK,
    reportedAs: "words",
    ...more,
  });

export const solveText = (yaml: string) =>
  solveScenario(resolveScenario(sourceFromText(yaml, "s.yaml"), "exact"), "whole", WORK);

/** All that is made of a result. */
export const exportsOf = (result: Awaited<ReturnType<typeof runText>>) => ({
  record: recordOf(result),
  tables: tableFiles(result),
  summary: summaryOf(result),
  charts: chartsOf(result),
});

/** A small scenario for each kind of game. */
export const SCENARIOS = {
  "craps-decisions": "game: craps\ngames: 20000",
  "craps-sessions": "game: craps\ngames: 500\nstop: {shooters: 2}\ncompare: [pass-odds, iron-cross, hard 8 $5]",
  lcr: "game: lcr\ngames: 5000\nplayers: 3\nwilds: true\ncompare: [never, optimal, {when: pot > 2, chance: 0.5}]",
};
