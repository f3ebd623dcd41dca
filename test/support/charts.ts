// Charts as data, made in this thread.
import { resultOf } from "../../src/engine/result/assemble.ts";
import { withDetails } from "../../src/engine/result/details.ts";
import { loadVariant, playRange } from "../../src/engine/schedule/task-runner.ts";
import { keyOf } from "../../src/lib/dice/seed.ts";
import { chartsOf } from "../../src/report/charts/all.ts";
import { specOf } from "../../src/report/charts/chart.ts";
import { load } from "./lab.ts";

/** Every row of inline data in a specification. */
export function dataOf(spec) {
  if (typeof spec !== "object" || spec === null) return [];
  return spec.data ? spec.data.values : Object.values(spec).flatMap(dataOf);
}

/** Plays every point of a sweep. */
export function played(settings: object, games: number) {
  const scenario = load({ seed: 1, ...settings });
  const tallied = scenario.combinations.map(({ variants }) => {
    const rigs = variants.map(({ model: { job } }) =>
      loadVariant({ job, engine: "reference", prepared: undefined, rowStart: undefined }, keyOf("1")),
    );
    return { tallies: playRange(rigs, 1, games, () => {}).tallies, done: true };
  });
  const circumstances = { engine: "reference", threads: 1, seconds: 0, complete: true };
  return withDetails(resultOf(scenario, tallied, new Map(), circumstances), "charts");
}

export function drawing(result, name: string) {
  const spec = specOf(
    result,
    chartsOf(result).find((chart) => chart.name === name),
    820,
  );
  const data = dataOf(spec);
  return {
    spec,
    data,
    description: spec.description,
    texts: data.flatMap(({ text }) => text ?? []),
    tips: [...new Set(data.flatMap(({ tip }) => tip ?? []))],
  };
}
