// Measures are a user's own figures, each an expression over the facts of a finished game. This file has
// their estimates from a tally, and their exact values from what a solver knows.

import { GameFault } from "../../lib/base/errors.ts";
import { sum } from "../../lib/base/lists.ts";
import { formulaOf, valueWith } from "../../lib/expression/evaluate.ts";
import type { Vocabulary } from "../../lib/expression/parse.ts";
import { type Expression, type Leaf, leavesOf } from "../../lib/expression/tree.ts";
import { mean, withSlack } from "../../lib/stats/intervals.ts";
import { sumOf } from "../../lib/tally/tally.ts";
import { dominatedByOne, type Method, rateOf, type Statistic } from "./estimator.ts";
import type { Format, Measure } from "./figures.ts";

/** What a game offers to measures. */
export interface Facts {
  /** By name, with functions such as `won("Ada")` among them. A condition is a "percent". */
  formats: Record<string, Format>;
  /** Which of those names take a subject in quotes. */
  questions?: Vocabulary["questions"];
  /** Further names, each with the expression of facts that it stands for. */
  defined?: ReadonlyMap<string, Expression>;
}

/** A tally holds whole numbers, so a measure that is no condition is counted in millionths. */
export const perOne = ({ format }: Measure): number => (format === "percent" ? 1 : 1e6);

/** The names under which a tally keeps a measure's sum, its sum of squares, and its highest and lowest game. */
export function sumsOf({ name }: Measure): { total: string; squares: string; extremes: [string, string] } {
  return {
    total: `measure ${name}`,
    squares: `squares of measure ${name}`,
    extremes: [`highest measure ${name}`, `lowest measure ${name}`],
  };
}

function meanOf(measure: Measure): Method {
  const [{ total, squares, extremes }, per] = [sumsOf(measure), perOne(measure)];
  return {
    reads: [total, squares],
    pairing: { columns: [total], per },
    estimate(tally, confidence) {
      const moments = { n: tally.games, x: sumOf(tally, total), xx: sumOf(tally, squares) };
      const interval = mean(moments, confidence, per);
      if (!interval.stderr) return { ...interval, doubt: leavesOf(measure.tree).length > 0 ? "one result" : undefined };
      // Rounding to millionths matters only to a figure that hardly varies.
      const rounded = interval.stderr < 10 / per ? withSlack(interval, 0.5 / per, tally.games, confidence) : interval;
      return { ...rounded, doubt: dominatedByOne(tally, moments, extremes) };
    },
  };
}

export function statisticOf(measure: Measure): Statistic {
  const method = measure.format === "percent" ? rateOf(sumsOf(measure).total) : meanOf(measure);
  return { metric: "measure", subject: measure.name, ...method };
}

/** The chance of each way that a game can end, as far as some of its facts go. */
export interface Endings<Ending> {
  all: readonly (Ending & { chance: number })[];
  /** Undefined for a fact that these endings do not tell. */
  readerOf(fact: Leaf): ((ending: Ending) => number) | undefined;
}

/** The mean of an expression; undefined if the solver cannot give it. */
export type MeanOf = (tree: Expression) => number | undefined;

export function meanOver<Ending>(endings: Endings<Ending>): MeanOf {
  return (tree) => {
    if (!leavesOf(tree).every((fact) => endings.readerOf(fact))) return undefined;
    const formula = formulaOf<Ending>(tree, (fact) => endings.readerOf(fact) ?? (() => Number.NaN));
    try {
      return sum(endings.all.map((ending) => (ending.chance > 0 ? ending.chance * formula(ending) : 0)));
    } catch (error) {
      if (error instanceof GameFault) return undefined;
      throw error;
    }
  };
}

/** Tries each source on the whole tree. Failing that, a mean can be taken apart at a sum, or at a constant factor. */
function exactMean(tree: Expression, sources: readonly MeanOf[]): number | undefined {
  const isConstant = (part: Expression): boolean => leavesOf(part).length === 0;
  if (isConstant(tree)) return valueWith(tree, {});
  const whole = sources.reduce<number | undefined>((found, source) => found ?? source(tree), undefined);
  if (whole !== undefined || tree.kind !== "binary") return whole;
  const { operator, left, right } = tree;
  const [a, b] = [left, right].map((part) => exactMean(part, sources));
  if (a === undefined || b === undefined) return undefined;
  if (operator === "+" || operator === "-") return operator === "+" ? a + b : a - b;
  if (operator === "*" && (isConstant(left) || isConstant(right))) return a * b;
  return operator === "/" && isConstant(right) ? a / b : undefined;
}

/** The exact values of those measures that the sources can give. */
export function exactMeasures(
  measures: readonly Measure[],
  sources: readonly MeanOf[],
): { metric: string; subject: string; value: number }[] {
  return measures.flatMap(({ name, tree, format }) => {
    const value = exactMean(tree, sources) ?? Number.NaN;
    if (!Number.isFinite(value)) return [];
    return [{ metric: "measure", subject: name, value: format === "percent" ? Math.min(1, value) : value }];
  });
}
