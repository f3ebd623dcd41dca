// A whole run on the core alone. The browser test bundles this file, so it imports nothing else.

import { chartsOf } from "../../src/core/report/charts/all.ts";
import { tableFiles } from "../../src/core/report/tables.ts";
import { recordOf } from "../../src/core/report/to-record.ts";
import { withMoneyOverTime } from "../../src/core/result/money-paths.ts";
import { ScenarioRun } from "../../src/core/run/play.ts";
import { solveScenario } from "../../src/core/run/solve.ts";
import type { Work } from "../../src/core/run/work.ts";
import { resolveScenario, withSeed } from "../../src/core/scenario/resolve.ts";
import { sourceFromText } from "../../src/core/scenario/source.ts";
import type { EngineChoice } from "../../src/core/schedule/engines.ts";
import { type Asking, answerIn, type Pool } from "../../src/core/schedule/pool.ts";
import { TaskRunner } from "../../src/core/schedule/task-runner.ts";
import type { Answers, Reply, Task } from "../../src/core/schedule/tasks.ts";
import { summaryOf } from "../../src/core/wording/summary.ts";

/** Tasks and replies are cloned, as they would be between threads. */
function openPool(): Pool {
  const runner = new TaskRunner();
  return {
    threads: 1,
    async run<T extends Task>(task: T, asking: Asking = {}) {
      const reply = structuredClone(runner.reply(structuredClone(task), asking.onProgress));
      return answerIn(Promise.resolve(reply as Reply<Answers[T["kind"]]>), asking);
    },
    async close() {},
  };
}

const WORK: Work = { openPool, threads: 1 };

export async function runText(yaml: string, seed: string, engine: EngineChoice = "simd") {
  const run = new ScenarioRun(withSeed(resolveScenario(sourceFromText(yaml, "s.yaml"), "run"), seed), engine, WORK);
  await run.play();
  return withMoneyOverTime({ ...run.result(true), seconds: 1 });
}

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
