// A figure, and all that is known of it.
import type { Interval } from "../../lib/stats/intervals.ts";

/** Which figure: a row of the summary. */
export interface Figure {
  metric: string;
  subject: string | null;
}

export type Format = "percent" | "dollars" | "number";

/** All that is known of one figure. After `exact` only the exact value is. */
export interface Known extends Figure, Interval {
  exact: number | null;
  fraction?: string;
  games: number | null;
}

export interface Figures {
  rows: readonly Known[];
  confidence: number;
}

export function isSame(a: Figure, b: Figure): boolean {
  return a.metric === b.metric && a.subject === b.subject;
}

export function find<T extends Figure>(
  { rows }: { rows: readonly T[] },
  metric: string,
  subject: string | null = null,
): T | undefined {
  return rows.find((row) => row.metric === metric && row.subject === subject);
}

/** What the games showed or, where none were played, the exact value. */
export function valueOf(
  known: (Pick<Known, "estimate" | "exact"> & { games?: number | null }) | undefined,
): number | null {
  return known?.estimate ?? (typeof known?.games === "number" ? null : known?.exact) ?? null;
}

/** The exact value where it is known, and otherwise what the games showed. */
export function bestOf(known: Pick<Known, "estimate" | "exact"> | undefined): number | null {
  return known?.exact ?? known?.estimate ?? null;
}

export function marginOf({ low, high }: Pick<Interval, "low" | "high">): number | null {
  return low === null || high === null ? null : (high - low) / 2;
}

/** The same figure times a factor, as when a negative net is told as a cost. */
export function scaled<T extends Interval & { exact: number | null }>(known: T, factor: number): T {
  const by = (value: number | null): number | null => (value === null ? null : value * factor + 0);
  const [low, high] = factor < 0 ? [known.high, known.low] : [known.low, known.high];
  return { ...known, estimate: by(known.estimate), low: by(low), high: by(high), exact: by(known.exact) };
}
