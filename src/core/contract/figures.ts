// Figures as findings read and say them.
import { dollars, grouped, percent } from "../base/numbers.ts";
import type { Interval } from "../stats/intervals.ts";
import type { Figure } from "./worker.ts";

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

/** Sentences on one variant, the answer first. */
export type Findings = (figures: Figures) => string[];

export function find(
  { rows }: Pick<Figures, "rows">,
  metric: string,
  subject: string | null = null,
): Known | undefined {
  return rows.find((row) => row.metric === metric && row.subject === subject);
}

/** What the games showed or, where none were played, the exact value. */
export function valueOf(
  known: (Pick<Known, "estimate" | "exact"> & { games?: number | null }) | undefined,
): number | null {
  return known?.estimate ?? (typeof known?.games === "number" ? null : known?.exact) ?? null;
}

export function marginOf({ low, high }: Pick<Interval, "low" | "high">): number | null {
  return low === null || high === null ? null : (high - low) / 2;
}

export function formatted(value: number, format: Format, decimals = 2): string {
  if (format === "percent") return percent(value, decimals);
  return format === "dollars" ? dollars(value, decimals) : grouped(value, decimals);
}

/** Two decimals, or as many as it takes to show the margin's first digit. */
export function decimalsFor(margin: number | null, format: Format): number {
  const shown = (margin ?? 0) * (format === "percent" ? 100 : 1);
  return shown > 0 ? Math.min(8, Math.max(2, -Math.floor(Math.log10(shown)))) : 2;
}

/** "1.41% ± 0.06%", or a range where the interval is far from symmetric. */
export function withMargin(interval: Interval, format: Format): string {
  const { estimate, low, high } = interval;
  if (estimate === null) return "unknown";
  const margin = marginOf(interval);
  const show = (value: number): string => formatted(value, format, decimalsFor(margin, format));
  if (margin === null || low === null || high === null || margin === 0) return show(estimate);
  if (estimate === 0 && low === 0) return `${formatted(0, format, 0)} [up to ${show(high)}]`;
  const lopsided = Math.abs((low + high) / 2 - estimate) > margin / 10;
  return lopsided ? `${show(estimate)} [${show(low)} to ${show(high)}]` : `${show(estimate)} ± ${show(margin)}`;
}

export function exactly(known: Pick<Known, "exact" | "fraction" | "low" | "high">, format: Format): string {
  if (known.exact === null) return "";
  const margin = marginOf(known);
  const value = formatted(known.exact, format, margin === null ? 4 : decimalsFor(margin, format));
  return known.fraction ? `${value} = ${known.fraction}` : value;
}

/** The estimate with its margin or, failing that, the exact value. */
export function say(known: Known, format: Format): string {
  return known.games === null ? exactly(known, format) : withMargin(known, format);
}

/** " (exact: 1.41%)" to follow an estimate, or nothing. */
export function besideExact(known: Known, format: Format): string {
  return known.estimate === null || known.exact === null ? "" : ` (exact: ${exactly(known, format)})`;
}

/** The same figure times a factor, as when a negative net is told as a cost. */
export function scaled<T extends Interval & { exact: number | null }>(known: T, factor: number): T {
  const by = (value: number | null): number | null => (value === null ? null : value * factor);
  const [low, high] = factor < 0 ? [known.high, known.low] : [known.low, known.high];
  return { ...known, estimate: by(known.estimate), low: by(low), high: by(high), exact: by(known.exact) };
}
