// Chooses the headline, the figure that a scenario is about: from the `headline` key, or else the game's default.

import { statisticsOf } from "../../games/estimators.ts";
import { InputError } from "../../lib/base/errors.ts";
import { unique } from "../../lib/base/lists.ts";
import { parseNumber } from "../../lib/base/numbers.ts";
import { didYouMean, folded, listed, listedBriefly, quoted } from "../../lib/base/words.ts";
import type { Method } from "../contract/estimator.ts";
import { type Figure, isSame } from "../contract/figures.ts";
import type { Model } from "../contract/game.ts";
import { type Headline, headlineFor, type Metric, metricOf } from "../contract/outline.ts";

/** Whether a figure was named as a cost, which is the expected net with its sign turned. */
export const isCost = (name: string): boolean => /^cost$/i.test(name.trim());

/** Splits text into a leading metric and the rest. The metric's words may be joined by spaces, `_` or `-`. */
function split(text: string, metrics: readonly string[]): [metric: string, rest: string] | undefined {
  for (const metric of metrics.toSorted((a, b) => b.length - a.length)) {
    const match = new RegExp(`^${metric.replaceAll("_", "[\\s_-]*")}(?:[\\s:]+|$)`, "i").exec(text);
    if (match) return [metric, text.slice(match[0].length)];
  }
  return undefined;
}

function isSubject(typed: string, subject: string): boolean {
  const number = typed.endsWith("%") ? parseNumber(typed.slice(0, -1), -2) : parseNumber(typed);
  return folded(typed) === folded(subject) || number === Number(subject);
}

/**
 * Parses the name of a figure, as in the `headline` key, into a function from a model to that figure. Throws an InputError if no variant has the
 * figure.
 */
export function readFigure(written: string, models: readonly Model[], key = "headline"): (model: Model) => Headline {
  const [{ outline, job }] = models;
  // A measure may be named alone, even if a metric starts with the same word.
  const isMeasure = job.measures?.some(({ name }) => folded(name) === folded(written));
  const text = isMeasure ? `measure ${written}` : written;
  const aliases = outline.compared.flatMap(({ name, metric }) => (name ? [{ name, metric }] : []));
  const cost = Object.keys(outline.metrics).find((metric) => outline.metrics[metric].asCost);
  if (cost) aliases.push({ name: "cost", metric: cost });
  const names = Object.keys(outline.metrics);
  const [typed, rest] = split(text, [...names, ...aliases.map(({ name }) => name)]) ?? [];
  if (typed === undefined) {
    if (/^measure\b/i.test(text))
      throw new InputError(`${key} names a measure, and there is none; add one under measures`);
    const known = [...names, ...(job.measures ?? []).map(({ name }) => name)];
    const inHours =
      /^hours?$/i.test(text) && outline.perHour ? `; a session's length is ${outline.lengthUnits[0]}` : "";
    const hint = inHours || didYouMean(text.split(" ")[0], known) || `; it must start with ${listed(names, "or")}`;
    throw new InputError(
      `${key} ${key === "headline" ? "is" : "has"} ${quoted(text)}, which is no metric of these ${outline.noun}s${hint}`,
    );
  }
  const metric = aliases.find(({ name }) => name === typed)?.metric ?? typed;
  const subjects = unique(
    models.flatMap(({ job }) =>
      statisticsOf(job)
        .filter((own) => own.metric === metric)
        .map(({ subject }) => subject),
    ),
  );
  const named = subjects.filter((subject) => subject !== null);
  if (subjects.length === 0) throw new InputError(`${key}: ${metric} ${outline.metrics[metric].only}`);
  if (rest && named.length === 0) throw new InputError(`${key}: ${metric} has no subject; remove ${quoted(rest)}`);
  const subject = rest
    ? (named.find((own) => own === rest) ?? named.find((own) => isSubject(rest, own)))
    : subjects.length === 1
      ? subjects[0]
      : (outline.metrics[metric].usual ?? outline.compared.find((own) => own.name && own.metric === metric)?.subject);
  if (subject === undefined) {
    const fault = rest ? `has no subject ${quoted(rest)}` : "needs a subject";
    throw new InputError(`${key}: ${metric} ${fault}; the subjects are ${listedBriefly(named.map(quoted), 12)}`);
  }
  return ({ outline: own }) =>
    own.headlines.find((headline) => isSame(headline, { metric, subject })) ??
    headlineFor(own.metrics, metric, subject);
}

/** Puts the headline first, and makes the job record what its convergence and its comparisons need. */
function withHeadline({ job, outline, ...rest }: Model, headline: Headline, asked: boolean): Model {
  const others = outline.headlines.filter((own) => !isSame(own, headline));
  const headlines = [headline, ...(asked ? others.map((own) => ({ ...own, told: false })) : others)];
  const compared = [...outline.compared, ...(outline.compared.some((own) => isSame(own, headline)) ? [] : [headline])];
  const statistics = statisticsOf(job);
  const methodsOf = (figures: readonly Figure[]): Method[] =>
    statistics.filter((statistic) => figures.some((figure) => isSame(figure, statistic)));
  const converging = unique(methodsOf([outline.converging, headline]).flatMap(({ reads }) => reads));
  const paired = methodsOf(compared).flatMap(({ pairing }) => (pairing ? [pairing.columns] : []));
  return { ...rest, job: { ...job, converging, paired }, outline: { ...outline, headlines, compared, asked } };
}

/** Makes `better` the end of the headline, as it was `named`, that ranks first. */
function withDirection(model: Model, better: Metric["better"], named: string): Model {
  const { metrics, headlines } = model.outline;
  const [headline] = headlines;
  const own = metricOf(metrics, headline);
  const raw = own.asCost && isCost(named) && better ? (better === "lower" ? "higher" : "lower") : better;
  if (!raw || raw === own.better) return model;
  if (own.better)
    throw new InputError(
      `headline: the ${better === "lower" ? "highest" : "lowest"} ${named} is the best, and the best always ranks first; for the worst, see the end of the ranking`,
    );
  const { metric, subject } = headline;
  const { bySubject } = metrics[metric];
  const change =
    subject === null ? { better } : { bySubject: { ...bySubject, [subject]: { ...bySubject?.[subject], better } } };
  return {
    ...model,
    outline: { ...model.outline, metrics: { ...metrics, [metric]: { ...metrics[metric], ...change } } },
  };
}

/** Returns a function that gives every variant of a run the same headline. `text` is the `headline` key's value. */
export function headlineSetter(text: string | undefined, models: readonly Model[]): (model: Model) => Model {
  const [, end, figure = text] = /^(lowest|highest) (.+)$/i.exec(text ?? "") ?? [];
  const asked = figure === undefined ? undefined : readFigure(figure, models);
  const better = end && (end.toLowerCase() === "lowest" ? "lower" : "higher");
  const [usual] = models[0].outline.headlines;
  const chosen = ({ outline }: Model): Headline =>
    outline.headlines.find(({ label }) => label === usual.label) ?? usual;
  const { metric } = asked?.(models[0]) ?? usual;
  const lacks = models.map(({ outline }) => outline.moot?.[metric]);
  const moot =
    asked && lacks.every(Boolean) ? [`the headline, ${metric}, can only be 0 without ${lacks[0]}; add that`] : [];
  return (model) => ({
    ...withDirection(
      withHeadline(model, (asked ?? chosen)(model), asked !== undefined),
      better || undefined,
      figure ?? "",
    ),
    caveats: [...(model.caveats ?? []), ...moot],
  });
}

/** Why this `precision` is invalid for the model's headline; undefined if it is valid. */
export function whyImprecise({ outline }: Model, precision: number): string | undefined {
  const [headline] = outline.headlines;
  if (!outline.asked) return undefined;
  return metricOf(outline.metrics, headline).format === "percent" && precision >= 1
    ? `precision is ${precision}, and ${headline.metric} is a fraction; write one such as 0.001, or a percentage such as 0.1%`
    : undefined;
}
