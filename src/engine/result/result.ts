// One record of all that a run or a solution found, as plain data. Every exporter reads this and nothing else.

import type { Interval } from "../../lib/stats/intervals.ts";
import type { Histogram } from "../../lib/tally/histogram.ts";
import type { Estimate } from "../contract/estimator.ts";
import { type Figure, type Figures, find, type Known, marginOf } from "../contract/figures.ts";
import type { Compared, Labelled, Outline } from "../contract/outline.ts";
import type { AdviceOf, DetailsOf, GameKind, Solution } from "../contract/worker.ts";
import type { Combination, Scenario, Variant } from "../scenario/resolve.ts";
import type { KeptLog } from "../scenario/source.ts";
import type { StoredProgress } from "../schedule/scheduler.ts";
import type { SearchResult } from "./search-result.ts";

export interface Lengths {
  /** Absent when only solved. */
  played: Histogram | undefined;
  /** The chance of each length, where it is known. */
  exact: number[] | undefined;
}

/** A figure's estimate after the first `games` games. */
export interface Milestone extends Interval {
  games: number;
}

export interface Convergence {
  figure: Labelled;
  milestones: Milestone[];
}

export type ResultRow = Known & Omit<Estimate, "games">;

/** Percentiles of the money in hand, in dollars, after `roll` rolls. */
export type Band = Record<"roll" | "p5" | "p25" | "p50" | "p75" | "p95", number>;

/** One game's money in hand, at some of its rolls. */
export interface Trace {
  rolls: number[];
  money: number[];
}

export interface MoneyOverTime {
  /** The bands come from games 1 to `games`. */
  games: number;
  bands: Band[];
  traces: Trace[];
}

/** The money after `roll` rolls of a log, in dollars. */
export interface NightPoint {
  roll: number;
  session: number;
  /** The session's money on the rail and in bets; null if the bankroll is unlimited. */
  bankroll: number | null;
  /** The net over all the sessions so far. */
  net: number;
}

/** How a variant fared over a log. */
export interface Night {
  /** A point for every roll, or evenly spaced points for a long log. */
  moments: NightPoint[];
  /** The log ended during the last session. */
  unfinished: boolean;
  /** Percentiles of the net in simulated nights of the same length. */
  bands: Band[];
}

export interface VariantResult<K extends GameKind = GameKind> extends Variant<K>, Figures {
  combination: Combination;
  /** Null when only solved. */
  games: number | null;
  rows: ResultRow[];
  /** By unit, such as rolls or turns. */
  lengths: Record<string, Lengths>;
  /** Each game's net in cents, for games played for money. */
  nets: Histogram | undefined;
  /** The exact chance of each net, where it is known. */
  exactNets: Solution["nets"];
  /**
   * The least bankroll that covers each session's bets, in cents. A session that ran short counts as its bankroll plus
   * one cent.
   */
  needs: Histogram | undefined;
  /** The headline figure comes first. */
  convergence: Convergence[];
  /** The numbers of the longest game, the best and so on. */
  notable: Record<string, number>;
  /** Why the solver left figures out, if it did. */
  omission: string | undefined;
  advice: AdviceOf<K> | undefined;
  policy: Solution["policy"];
  prepared: Solution["prepared"];
  /** `details` and `money` are slow to compute, so they are set only for a result that will be reported. */
  details?: DetailsOf<K>;
  money?: MoneyOverTime;
  night?: Night;
}

/** The difference a − b between two strategies on the same dice. */
export interface Comparison extends Interval {
  figure: Compared;
  a: VariantResult;
  b: VariantResult;
  pHolm: number | null;
  exact: number | null;
}

/** A combination that reached its cap on games before it reached its precision. */
export interface Imprecise {
  combination: Combination;
  games: number;
  needed: number | undefined;
}

/** How the run was carried out. None of this may reach a CSV file. */
export interface Circumstances {
  engine: string;
  /** The share of the games that kernels left to the reference engine. */
  handedOver?: number;
  threads: number;
  seconds: number;
  complete: boolean;
  /** Why the run is not complete, if it has no checkpoint to resume from. */
  unfinished?: "running" | "stopped";
  /** For a run that the lab stopped: what is needed to resume it. */
  progress?: StoredProgress;
}

export interface Result extends Circumstances {
  scenario: Scenario;
  /** An interrupted run leaves out the variants that played no game. */
  variants: VariantResult[];
  comparisons: Comparison[];
  imprecise: Imprecise[];
  /** Set if the variants are the finalists of a search. */
  search?: SearchResult;
  /** The recorded rolls that were played instead of seeded dice. */
  log?: KeptLog;
  /** The result of the fairness test on the recorded rolls. */
  fairness?: { p: number; isBound: boolean; oddest: "sevens" | "totals" | "faces" | "pairs" };
  /** The most games that any variant played; null for an exact solution. */
  games: number | null;
}

export function tenDigits(value: number): number {
  return Number(value.toPrecision(10)) + 0;
}

/**
 * A figure's row. If the figure has two estimates, the plain one is used when its interval is under half as wide. Theo
 * is usually far more precise, but not where nearly every session ends alike, as when playing until broke.
 */
export function sharpestRow<T extends ResultRow>(
  figures: { rows: readonly T[] },
  { metric, subject }: Figure,
  metrics: Outline["metrics"],
): T | undefined {
  const [own, plain] = [metric, metrics[metric].sharpens].map((name) =>
    name ? find(figures, name, subject) : undefined,
  );
  const [ours, theirs] = [own, plain].map((row) => (row && marginOf(row)) ?? Infinity);
  return own && plain && !plain.doubt && 2 * theirs < ours ? { ...plain, metric } : own;
}

/** The row of the figure that leads the variant's findings. */
export function headlineOf(variant: VariantResult): ResultRow | undefined {
  const { headlines, metrics } = variant.model.outline;
  return sharpestRow(variant, headlines[0], metrics);
}

/** The strategy that a variant plays, if strategies are compared or `strategy` is the only swept key. */
export function rankedStrategy({ contender, combination: { swept } }: VariantResult): string | undefined {
  return contender ?? (Object.keys(swept).join() === "strategy" ? String(swept.strategy) : undefined);
}
