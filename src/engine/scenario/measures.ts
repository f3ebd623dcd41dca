// Reads the `measures` key, and adds each measure to a model as a figure like any other.

import { InputError } from "../../lib/base/errors.ts";
import { LIMITS } from "../../lib/base/limits.ts";
import { readExpression } from "../../lib/expression/spelling.ts";
import { type Expression, isTest } from "../../lib/expression/tree.ts";
import { dictionary } from "../../lib/schema/fields.ts";
import { expressionText, scalar } from "../../lib/schema/scalars.ts";
import type { Format, Measure } from "../contract/figures.ts";
import type { Check, Game, Model } from "../contract/game.ts";
import type { Facts } from "../contract/measures.ts";
import { headlineFor, type Metric, type Outline } from "../contract/outline.ts";

const measureName = scalar(
  "up to 40 letters, digits, spaces, _ and -, starting with a letter",
  { type: "string" },
  (typed) => (/^\p{L}[\p{L}\p{N}_ -]{0,39}$/u.test(typed.trim()) ? typed.trim() : undefined),
);

export const measuresField = dictionary(measureName, expressionText("peak >= 100"), LIMITS.measures);

/** Whether an expression gives a condition, dollars, or some other number. */
function formatOf(tree: Expression, { formats }: Facts): Format {
  const of = (part: Expression): Format => formatOf(part, { formats });
  const isDollars = (part: Expression): boolean => of(part) === "dollars";
  if (isTest(tree)) return "percent";
  switch (tree.kind) {
    case "number":
      return "number";
    case "leaf":
      return formats[tree.name];
    case "if": {
      const both = [of(tree.yes), of(tree.no)];
      return both.includes("dollars") ? "dollars" : both.includes("number") ? "number" : "percent";
    }
    case "binary": {
      const [left, right] = [isDollars(tree.left), isDollars(tree.right)];
      const dollars = { "*": left !== right, "/": left && !right, "**": false }[tree.operator as string];
      return (dollars ?? (left || right)) ? "dollars" : "number";
    }
    default:
      return isDollars(tree.operand) ? "dollars" : "number";
  }
}

function metricFor(measures: readonly Measure[], noun: Outline["noun"]): Metric {
  const shares = { phrase: `the share of ${noun}s with "#"` };
  return {
    label: "#",
    phrase: 'the average of "#"',
    format: "number",
    bySubject: Object.fromEntries(
      measures.map(({ name, format }) => [name, { format, ...(format === "percent" && shares) }]),
    ),
  };
}

function read(written: Record<string, string>, facts: Facts, outline: Outline, check: Check): Measure[] {
  const names = Object.keys(facts.formats).filter((name) => !facts.questions?.names.includes(name));
  const defined = new Map(facts.defined);
  return Object.entries(written).flatMap(([name, source]) => {
    const own = check.attempt(["measures", name], () => {
      if (["variant", "game", ...outline.perGame].includes(name))
        throw new InputError(`games.csv already has a column named ${name}; give the measure another name`);
      return readExpression(source, { names, defined, params: check.params, questions: facts.questions });
    });
    if (!own) return [];
    // A later measure may use this one, unless its name already means something.
    const word = name.toLowerCase();
    if (!Object.hasOwn(facts.formats, word) && !defined.has(word) && !check.params.has(word))
      defined.set(word, own.tree);
    return [{ name, ...own, format: formatOf(own.tree, facts) }];
  });
}

export function withMeasures(model: Model, written: Record<string, string> = {}, game: Game, check: Check): Model {
  const facts = Object.keys(written).length > 0 && check.attempt(["measures"], () => game.facts(model));
  if (!facts) return model;
  const { job, outline } = model;
  const measures = read(written, facts, outline, check);
  const metrics = { ...outline.metrics, measure: metricFor(measures, outline.noun) };
  const figures = measures.map(({ name }) => headlineFor(metrics, "measure", name));
  return {
    ...model,
    job: { ...job, measures },
    outline: {
      ...outline,
      metrics,
      overview: [...figures, ...outline.overview],
      compared: [...outline.compared, ...figures],
      perGame: [...outline.perGame, ...measures.map(({ name }) => name)],
    },
  };
}
