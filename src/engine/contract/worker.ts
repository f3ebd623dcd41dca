// The interface through which worker threads play and solve a game.

import type { Key } from "../../lib/dice/stream.ts";
import type { Leaf } from "../../lib/expression/tree.ts";
import type { Column } from "../../lib/tally/columns.ts";
import type { Tally } from "../../lib/tally/tally.ts";
import type { Figure, Measure } from "./figures.ts";
import type { Spares } from "./spares.ts";

/**
 * The types that each kind of game brings. A game adds its own entry with `declare module`, so the engine can pass them
 * on, fully typed, without importing any game. Each entry has:
 * - `setup`: all that its engines, solver and estimator need;
 * - `playing`: what `play` and `replay` need;
 * - `advice`: what its solver says about playing well;
 * - `details`: what its report needs beyond the rows of figures.
 */
export interface GameTypes {}

/** Every registry of games is keyed by this type, so the compiler shows what a new game still needs. */
export type GameKind = keyof GameTypes;
export type SetupOf<K extends GameKind> = GameTypes[K]["setup"];
export type PlayingOf<K extends GameKind> = GameTypes[K]["playing"];
export type AdviceOf<K extends GameKind> = GameTypes[K]["advice"];
export type DetailsOf<K extends GameKind> = GameTypes[K]["details"];

export type EngineName = "simd" | "reference";

/** Engines play at most this many games a call: V8 only swaps in optimised WebAssembly between calls. */
export const BATCH = 4096;

/** Cuts games first … last at multiples of BATCH, so that no batch spans a change in the high 32 bits. */
export function* batches(first: number, last: number): Generator<[first: number, count: number]> {
  for (let game = first; game <= last; ) {
    const count = Math.min(BATCH - (game % BATCH), last - game + 1);
    yield [game, count];
    game += count;
  }
}

export interface Engine<Outcomes> {
  /** Plays one batch into typed arrays with an entry per game. The next call reuses the arrays. */
  play(first: number, count: number): Outcomes;
  /** How many games so far a kernel has left to the reference engine. */
  handedOver: number;
}

export interface Counter<Outcomes> {
  add(outcomes: Outcomes, first: number, count: number): void;
  /** The tally of all that was added since the last call. */
  take(): Tally;
}

export interface Engines<Outcomes = unknown> {
  engine(name: EngineName, key: Key): Engine<Outcomes>;
  counter(): Counter<Outcomes>;
  /** For `compare`: a whole number for each game, by a name that a statistic's `pairing` gives. */
  column?(name: string, outcomes: Outcomes, count: number): Column;
  /** For measures: writes a fact's value in each game to `into`. */
  fact?(fact: Leaf, outcomes: Outcomes, count: number, into: Column): void;
  /** The cells of games.csv after the game's number, joined by commas. `uncounted` is the job's. */
  row(outcomes: Outcomes, index: number, uncounted?: readonly string[]): string;
}

export interface ExactValue extends Figure {
  value: number;
  fraction?: string;
  /** As in an `Estimate`. */
  wagered?: number;
}

export interface NetChance {
  cents: number;
  chance: number;
}

export interface Solution<K extends GameKind = GameKind> {
  values: ExactValue[];
  /** By unit, such as rolls or turns: the chance of each game length. */
  lengths: Record<string, number[]>;
  /** For a game played for money: each net that it can end with, in ascending order. */
  nets?: NetChance[];
  /** How to play well, as plain data that the game's report puts into words. */
  advice?: AdviceOf<K>;
  /** Why the main figures are missing. Some `values` may be known even so. */
  refusal?: string;
  /** Why some figures are missing, although the main ones are there. */
  omission?: string;
  /** The text of policy.csv. */
  policy?: Uint8Array;
  /** The result of `prepare`, if the game's `moneyPaths` needs it. */
  prepared?: Uint8Array;
}

/** `quick` is cheap enough to do alongside a run; `full` is for `exact`; `whole` also writes out a policy. */
export type Effort = "quick" | "full" | "whole";

/** What a solver is told about the scenario that it is solving for. */
export interface SolverContext {
  /** The metric that the user made the headline. */
  asked?: string;
  measures?: readonly Measure[];
  /** The number of variants in the scenario. They may have to share a run's budget for solving. */
  variants: number;
  /** The result of `prepare`, if it has run. */
  prepared?: Uint8Array;
}

export type OnProgress = (share: number) => void;

/**
 * What a worker thread needs from a game. Every method must be pure, so that all threads agree, and all engines must
 * give the same outcome for each game.
 */
export interface GameWorker<K extends GameKind> {
  /** Work done once, whose result every thread shares. */
  prepare?(setup: SetupOf<K>, progress: OnProgress): Uint8Array;
  engines(setup: SetupOf<K>, prepared?: Uint8Array, spares?: Spares): Engines;
  solve(setup: SetupOf<K>, effort: Effort, progress: OnProgress, context?: SolverContext): Solution<K>;
}

/** One variant, as plain data that can be posted to a thread. */
export interface Job<K extends GameKind = GameKind> {
  kind: K;
  setup: SetupOf<K>;
  needsPreparing: boolean;
  measures?: Measure[];
  /** Set with the headline: the sums and histograms to track for convergence, and each compared figure's columns. */
  converging?: string[];
  paired?: string[][];
  /** Metrics that this run's tallies cannot give, and metrics to which the exact values do not apply. */
  uncounted?: string[];
  unsolved?: string[];
  /** Why the SIMD engine cannot play this. */
  beyondKernel?: string;
  /** Below this many games, the reference engine finishes in less time than the kernel takes to build. */
  kernelPaysFrom?: number;
  /** Why `exact` cannot solve this, if that is known in advance. */
  beyondExact?: string;
}
