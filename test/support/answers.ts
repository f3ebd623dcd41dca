// A whole run, with its exact values, in this thread.
import { ScenarioRun } from "../../src/core/run/play.ts";
import { withSeed } from "../../src/core/scenario/resolve.ts";
import { answerIn, type OpenPool } from "../../src/core/schedule/pool.ts";
import { TaskRunner } from "../../src/core/schedule/task-runner.ts";
import { summaryOf } from "../../src/core/wording/summary.ts";
import { load } from "./lab.ts";

const openPool: OpenPool = () => {
  const runner = new TaskRunner();
  return {
    threads: 1,
    run: async (task, asking = {}) => answerIn(runner.reply(task) as never, asking),
    close: async () => {},
  };
};

export async function answered(settings: object) {
  const run = new ScenarioRun(withSeed(load({ games: 5000, ...settings }, "run"), "42"), "auto", {
    openPool,
    threads: 1,
  });
  await run.play();
  const result = run.result(true);
  const summary = summaryOf(result);
  return { result, ...summary, first: summary.answer[0], all: [...summary.answer, ...summary.more].join("\n") };
}
