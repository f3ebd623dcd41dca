// Plays every variant of a scenario over a log of rolls, as `run --dice` does, and ranks it among seeded nights.

import type { Known } from "../../../engine/contract/figures.ts";
import { isOfKind } from "../../../engine/contract/game.ts";
import type { Metric } from "../../../engine/contract/outline.ts";
import { playedResult } from "../../../engine/result/assemble.ts";
import type { Result, VariantResult } from "../../../engine/result/result.ts";
import {
  type Combination,
  type Scenario,
  type Variant,
  variantsOf,
  withSeed,
} from "../../../engine/scenario/resolve.ts";
import type { KeptLog } from "../../../engine/scenario/source.ts";
import { GameFault, InputError, RunError } from "../../../lib/base/errors.ts";
import { aboutFlag, byHost } from "../../../lib/base/host.ts";
import { keyOf } from "../../../lib/dice/seed.ts";
import { pointEstimate, type Interval, quantile, rate } from "../../../lib/stats/intervals.ts";
import { prepareJob } from "../../workers.ts";
import { Layout } from "../session/layout.ts";
import { type BankrollPath, bankrollPathOf, marksOver, seededNights } from "./bankroll-path.ts";
import { checkFaces } from "./faces.ts";
import { fairnessOf, pairsIn } from "./fairness.ts";
import { type Log, readLog, rollsOnly } from "./read.ts";
import { countSessions, diceIn } from "./sessions.ts";

const QUANTILES = [0.05, 0.5, 0.95];

const amount = (label: string, phrase: string): Metric => ({ label, phrase, format: "dollars" });

const NIGHT_METRICS: Record<string, Metric> = {
  night_net: amount("Net of the night", "the net of the night"),
  night_expected_net: amount("Expected net of the night's bets", "the expected net of the night's bets"),
  night_low: amount("Lowest net in the night", "the lowest net in the night"),
  night_high: amount("Highest net in the night", "the highest net in the night"),
  night_rank: { label: "Seeded nights that did worse", phrase: "the night's rank", format: "percent" },
  seeded_night_quantile: { label: "Quantile of a seeded night's net: #", phrase: "the # quantile", format: "dollars" },
};

/**
 * The figures of the whole night, which follow the usual per-session ones. `expected` is in dollars. `seeded` is the
 * nets of the seeded nights in cents, in ascending order.
 */
export function nightRows(
  path: BankrollPath,
  expected: number,
  seeded: readonly number[],
  confidence: number,
): Known[] {
  const row = (metric: string, interval: Interval, games: number, subject: string | null = null): Known => ({
    metric,
    subject,
    ...interval,
    exact: null,
    games,
  });
  const { net, lowest, highest, sessions } = path;
  const own = [
    row("night_net", pointEstimate(net / 100), sessions),
    row("night_expected_net", pointEstimate(expected), sessions),
    row("night_low", pointEstimate(lowest / 100), sessions),
    row("night_high", pointEstimate(highest / 100), sessions),
  ];
  const nights = seeded.length;
  if (nights === 0) return own;
  const [worse, level] = [seeded.filter((other) => other < net), seeded.filter((other) => other === net)];
  const bins = seeded.map((cents) => ({ low: cents / 100, high: cents / 100, games: 1 }));
  return [
    ...own,
    row("night_rank", rate(worse.length + level.length / 2, nights, confidence), nights),
    ...QUANTILES.map((q) => row("seeded_night_quantile", quantile(bins, nights, q, confidence), nights, String(q))),
  ];
}

export interface NightOptions {
  /** How many seeded nights to rank the log among. The default is as many as take a few seconds. */
  nights?: number;
  /** For games.csv: the prefix of a variant's rows, and a callback that receives the rows. */
  perGame?: { rowStart(variant: Variant): string; add(rows: Uint8Array): void };
}

/**
 * The default number of seeded nights. All variants together get `rolls` rolls, or up to `mostRolls` to reach `least`.
 */
const NIGHTS = { most: 2000, least: 20, rolls: 4e6, mostRolls: 25e6 };
/** Sampled points of the bankroll path: `all` are split among the variants, and each gets from `least` to `most`. */
const MOMENTS = { all: 12_000, most: 2001, least: 51 };

function nightsFor(rollsANight: number): number {
  const affordable = Number(Math.floor(NIGHTS.rolls / rollsANight).toPrecision(1));
  if (affordable >= NIGHTS.least) return Math.min(NIGHTS.most, affordable);
  return NIGHTS.least * rollsANight <= NIGHTS.mostRolls ? NIGHTS.least : 0;
}

/** Refuses a scenario that cannot be played over a log. Only Craps with a strategy has sessions. */
export function checkPlaysLogs(scenario: Scenario): void {
  const kinds = variantsOf(scenario).map(({ model }) => model.job.kind);
  if (kinds.includes("lcr")) {
    throw new InputError(
      `${aboutFlag("--dice")}${scenario.name} is LCR, whose recorded throws fit only the one game that they were thrown in; ${byHost('use "dicelab replay" with --dice', "watch that game instead")}`,
    );
  }
  if (kinds.includes("craps-decisions")) {
    throw new InputError(
      `${aboutFlag("--dice")}${scenario.name} has no strategy to play over the rolls; ${byHost('add --set strategy=pass, or look at the rolls themselves with "dicelab rolls"', "add a system to it, or look at the rolls alone")}`,
    );
  }
}

/** The log that a run.json keeps. */
export function logFrom({ file, text, skipped }: KeptLog): Log {
  return { ...readLog({ file, text }), skipped };
}

function playVariant(
  variant: Variant,
  combination: Combination,
  log: Log,
  { seed, nights, moments, perGame }: NightOptions & { seed: string; nights: number; moments: number },
): VariantResult {
  const { model } = variant;
  if (!isOfKind(model, "craps-sessions")) throw new Error("only sessions are played over a log");
  const { job, outline } = model;
  const prepared = prepareJob(job);
  const layout = new Layout(job.setup, prepared);
  checkFaces(log, layout.betsNeedingFaces);
  const path = bankrollPathOf(layout, diceIn(log), marksOver(log.count, moments));
  const counted = countSessions({ job, layout, prepared }, log, path.sessions, perGame?.rowStart(variant));
  if (counted.rows) perGame?.add(counted.rows);
  const { nets, bands } = seededNights(layout, keyOf(seed), log.count, nights);
  const played = playedResult(variant, combination, counted.tally);
  return {
    ...played,
    model: { ...played.model, outline: { ...outline, metrics: { ...outline.metrics, ...NIGHT_METRICS } } },
    rows: [...played.rows, ...nightRows(path, counted.expected, nets, combination.confidence)],
    night: { moments: path.moments, unfinished: path.unfinished, bands },
  };
}

/** The result has no exact values and no comparisons: those describe all possible nights, and a log is only one. */
export function playLog(given: Scenario, log: Log, options: NightOptions = {}): Result {
  checkPlaysLogs(given);
  const began = performance.now();
  const scenario = withSeed(given, given.seed ?? "0");
  const { length } = variantsOf(scenario);
  const nights = options.nights ?? nightsFor(log.count * length);
  const moments = Math.max(MOMENTS.least, Math.min(MOMENTS.most, Math.floor(MOMENTS.all / length) + 1));
  const variants = scenario.combinations.flatMap((combination) =>
    combination.variants.map((variant) => {
      try {
        return playVariant(variant, combination, log, { ...options, seed: scenario.seed, nights, moments });
      } catch (error) {
        throw error instanceof GameFault ? new RunError(`${variant.label}: ${error.message}`) : error;
      }
    }),
  );
  const { file, count, skipped } = log;
  return {
    scenario: { ...scenario, log: undefined },
    log: { file, rolls: count, skipped, nights, text: rollsOnly(log) },
    fairness: fairnessOf(pairsIn(log), log.hasFaces),
    variants,
    comparisons: [],
    imprecise: [],
    games: Math.max(...variants.map(({ games }) => games ?? 0)),
    engine: "reference",
    threads: 1,
    seconds: (performance.now() - began) / 1000,
    complete: true,
  };
}
