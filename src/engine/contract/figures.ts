// A figure is one reported quantity, such as a win rate. These are its types, and functions to look it up and read it.
import type { Written } from "../../lib/expression/tree.ts";
import type { Interval } from "../../lib/stats/intervals.ts";

/** Identifies a row of the summary: a metric and, if it has one, its subject, such as a seat or a bet. */
export interface Figure {
  metric: string;
  subject: string | null;
}

export type Format = "percent" | "dollars" | "number";

/** A figure of the user's own: an expression over a finished game. */
export interface Measure extends Written {
  name: string;
  /** A condition is a "percent": the share of games in which it holds. */
  format: Format;
}

/** A figure's estimate, interval and exact value. After `exact`, only the exact value is set. */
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

/** The simulated estimate or, if no games were played, the exact value. */
export function valueOf(
  known: (Pick<Known, "estimate" | "exact"> & { games?: number | null }) | undefined,
): number | null {
  return known?.estimate ?? (typeof known?.games === "number" ? null : known?.exact) ?? null;
}

/** The exact value if it is known, and otherwise the simulated estimate. */
export function bestOf(known: Pick<Known, "estimate" | "exact"> | undefined): number | null {
  return known?.exact ?? known?.estimate ?? null;
}

export function marginOf({ low, high }: Pick<Interval, "low" | "high">): number | null {
  return low === null || high === null ? null : (high - low) / 2;
}

/** The figure times a factor, as when a negative net is shown as a cost. */
export function scaled<T extends Interval & { exact: number | null }>(known: T, factor: number): T {
  const by = (value: number | null): number | null => (value === null ? null : value * factor + 0);
  const [low, high] = factor < 0 ? [known.high, known.low] : [known.low, known.high];
  return { ...known, estimate: by(known.estimate), low: by(low), high: by(high), exact: by(known.exact) };
}
