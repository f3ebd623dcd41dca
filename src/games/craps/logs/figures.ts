// The figures of a night as a whole, which follow the usual ones over its sessions.
import type { Known } from "../../../engine/contract/figures.ts";
import type { Measure } from "../../../engine/contract/outline.ts";
import { bare, type Interval, quantile, rate } from "../../../lib/stats/intervals.ts";
import type { Course } from "./bankroll-path.ts";

const QUANTILES = [0.05, 0.5, 0.95];

const amount = (label: string, phrase: string): Measure => ({ label, phrase, format: "dollars" });

export const NIGHT_MEASURES: Record<string, Measure> = {
  night_net: amount("Net of the night", "the net of the night"),
  night_expected_net: amount("Expected net of the night's bets", "the expected net of the night's bets"),
  night_low: amount("Lowest net in the night", "the lowest net in the night"),
  night_high: amount("Highest net in the night", "the highest net in the night"),
  night_rank: { label: "Seeded nights that did worse", phrase: "the night's rank", format: "percent" },
  seeded_night_quantile: { label: "Quantile of a seeded night's net: #", phrase: "the # quantile", format: "dollars" },
};

/** `expected` is in dollars. `seeded` is the nets of the seeded nights in cents, in ascending order. */
export function nightRows(course: Course, expected: number, seeded: readonly number[], confidence: number): Known[] {
  const row = (metric: string, interval: Interval, games: number, subject: string | null = null): Known => ({
    metric,
    subject,
    ...interval,
    exact: null,
    games,
  });
  const { net, lowest, highest, sessions } = course;
  const own = [
    row("night_net", bare(net / 100), sessions),
    row("night_expected_net", bare(expected), sessions),
    row("night_low", bare(lowest / 100), sessions),
    row("night_high", bare(highest / 100), sessions),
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
