// Adds what a report needs beyond the figures: each game's own details, and the bankroll over time. A tally keeps only
// how games end, so the first games are replayed.

import { ESTIMATORS } from "../../games/estimators.ts";
import { spacedOrAll, spaced, times } from "../../lib/base/lists.ts";
import { keyOf } from "../../lib/dice/seed.ts";
import type { MoneyPath } from "../contract/estimator.ts";
import type { DetailsOf, GameKind } from "../contract/worker.ts";
import type { Band, MoneyOverTime, Result, Trace, VariantResult } from "./result.ts";

const MOST_VARIANTS = 6;

/** The most swept strategies whose first games are played again for their details. */
const MOST_SAMPLED = 16;
/** At least this many games are replayed. With a single variant, their bankroll paths are kept as traces. */
const GAMES_TRACED = 20;
/** Replaying stops at either limit. The variants share the rolls, but each gets at least LEAST_ROLLS. */
const MOST = { games: 1000, rolls: 200_000 };
const LEAST_ROLLS = 8000;
const STEPS = { bands: 50, trace: 120 };

function replayed<K extends GameKind>(
  { model, games, prepared }: VariantResult<K>,
  seed: string,
  mostRolls: number,
): MoneyPath[] {
  const { kind, setup } = model.job;
  const paths: MoneyPath[] = [];
  const count = Math.min(MOST.games, games ?? 0);
  if (count === 0) return paths;
  let rolls = 0;
  for (const path of ESTIMATORS[kind].moneyPaths?.(setup, keyOf(seed), count, prepared) ?? []) {
    paths.push(path);
    rolls += path.length;
    if (paths.length >= GAMES_TRACED && rolls >= mostRolls) break;
  }
  return paths;
}

/** The smallest value that has at least `share` of the values at or below it. */
function quantileOf(sorted: Float64Array, share: number): number {
  return sorted[Math.ceil(share * sorted.length) - 1];
}

/** A finished game keeps its final bankroll. Otherwise the bands would show only the games that lasted. */
export function bandsOf(paths: readonly MoneyPath[]): Band[] {
  const lengths = Float64Array.from(paths, ({ length }) => length).sort();
  const rolls = times(quantileOf(lengths, 0.99), (roll) => roll);
  return spaced(rolls, STEPS.bands).map((roll) => {
    const money = Float64Array.from(paths, (path) => path[Math.min(roll, path.length - 1)]).sort();
    const [p5, p25, p50, p75, p95] = [0.05, 0.25, 0.5, 0.75, 0.95].map((share) => quantileOf(money, share));
    return { roll, p5, p25, p50, p75, p95 };
  });
}

/** Downsamples a path to the lowest and highest point of each stretch, so that its swings stay visible. */
function traceOf(money: MoneyPath): Trace {
  const kept = new Set([0, money.length - 1]);
  const size = Math.ceil(money.length / STEPS.trace);
  for (let from = 0; from < money.length; from += size) {
    const stretch = money.slice(from, from + size);
    for (const extreme of [Math.min(...stretch), Math.max(...stretch)]) kept.add(from + stretch.indexOf(extreme));
  }
  const rolls = [...kept].sort((a, b) => a - b);
  return { rolls, money: rolls.map((roll) => money[roll]) };
}

function moneyOf(variant: VariantResult, seed: string, { variants, complete }: Result): MoneyOverTime | undefined {
  // After Ctrl-C the report must be written at once.
  const paths = replayed(variant, seed, Math.max(LEAST_ROLLS, complete ? MOST.rolls / variants.length : 0));
  if (paths.length === 0) return undefined;
  const traces = variants.length === 1 ? paths.slice(0, GAMES_TRACED).map(traceOf) : [];
  return { games: paths.length, bands: bandsOf(paths), traces };
}

function detailsOf<K extends GameKind>(
  variant: VariantResult<K>,
  result: Result,
  isSampled: boolean,
): DetailsOf<K> | undefined {
  const { kind, setup } = variant.model.job;
  const rolls = isSampled && result.complete ? MOST.rolls : 0;
  // An exact solution has no games or seed of its own.
  const sample = { key: keyOf(result.scenario.seed ?? "0"), games: variant.games ?? Infinity, rolls };
  return ESTIMATORS[kind].details?.(setup, variant, sample);
}

/** How a result will be reported. Charts need more details than words do. */
export type ReportedAs = "words" | "charts";

export function withDetails(result: Result, as: ReportedAs | undefined): Result {
  if (as === undefined || result.log) return result;
  const { seed } = result.scenario;
  const charted = as === "charts" ? spacedOrAll(result.variants, MOST_VARIANTS) : [];
  // A sweep mostly changes numbers, so its two ends stand for all of its strategies.
  const ends = [result.variants[0], result.variants.at(-1)].map((own) => own?.combination);
  const sweepsStrategy = "strategy" in (ends[0]?.swept ?? {});
  const sampled = sweepsStrategy
    ? spaced(result.variants, MOST_SAMPLED)
    : result.variants.filter(({ combination }) => ends.includes(combination));
  const detailed = new Map(
    result.variants.map((own) => {
      const money = seed !== undefined && charted.includes(own) ? moneyOf(own, seed, result) : undefined;
      return [own, { ...own, details: own.details ?? detailsOf(own, result, sampled.includes(own)), money }];
    }),
  );
  const anew = (variant: VariantResult): VariantResult => detailed.get(variant) ?? variant;
  return {
    ...result,
    variants: result.variants.map(anew),
    comparisons: result.comparisons.map((pair) => ({ ...pair, a: anew(pair.a), b: anew(pair.b) })),
  };
}

/** The result of one variant, as if it had been run alone. */
export function resultOfVariant(result: Result, index: number): Result {
  const variant = result.variants[index];
  const variants = [{ ...variant, combination: { ...variant.combination, variants: [variant] } }];
  return withDetails({ ...result, variants, comparisons: [], search: undefined, games: variant.games }, "charts");
}
