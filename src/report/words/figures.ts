// Formats figures as text, with their margins of error and exact values.

import { type Format, type Known, marginOf } from "../../engine/contract/figures.ts";
import { dollars, grouped, percent } from "../../lib/base/numbers.ts";
import type { Interval } from "../../lib/stats/intervals.ts";

/** `points` is percentage points, for the difference of two rates. `times` is a ratio. */
export type Notation = Format | "points" | "times";

/** The notation for the difference of two figures. */
export function gapNotation(format: Format): Notation {
  return format === "percent" ? "points" : format;
}

export function formatted(value: number, format: Notation, decimals = 2): string {
  if (format === "percent") return percent(value, decimals);
  if (format === "points") return grouped(value * 100, decimals);
  if (format === "times") return `${grouped(value, decimals)}×`;
  return format === "dollars" ? dollars(value, decimals) : grouped(value, decimals);
}

/** Two decimals, or as many as it takes to show the margin's first digit. */
export function decimalsFor(margin: number | null, format: Notation): number {
  const shown = (margin ?? 0) * (format === "percent" || format === "points" ? 100 : 1);
  return shown > 0 ? Math.min(8, Math.max(2, -Math.floor(Math.log10(shown)))) : 2;
}

/**
 * The smallest margin shown for a figure with almost no variance, which can be precise to a dozen digits. Such a figure
 * gets three decimals, and its margin is rounded up.
 */
const leastShown = (format: Notation): number => (format === "percent" || format === "points" ? 1e-5 : 1e-3);

function isBelowNotice(interval: Pick<Interval, "low" | "high" | "slack">, format: Notation): boolean {
  return interval.slack !== undefined && (marginOf(interval) ?? Infinity) < leastShown(format);
}

export function decimalsOf(interval: Pick<Interval, "low" | "high" | "slack">, format: Notation): number {
  return isBelowNotice(interval, format) ? 3 : decimalsFor(marginOf(interval), format);
}

/** "1.41% ± 0.06%", or a range where the interval is far from symmetric. */
export function withMargin(interval: Interval, format: Notation): string {
  const { estimate, low, high } = interval;
  if (estimate === null) return "unknown";
  const margin = marginOf(interval);
  // A quantile of money and its bounds are actual session results, so they are often whole dollars.
  const whole = format === "dollars" && [estimate, low, high].every(Number.isInteger);
  const show = (value: number): string => formatted(value, format, whole ? 0 : decimalsOf(interval, format));
  if (margin && isBelowNotice(interval, format)) return `${show(estimate)} ± ${show(leastShown(format))}`;
  if (interval.stderr === null && (low === null) !== (high === null))
    return `${show(estimate)} [${low === null ? `${show(high ?? 0)} or less` : `${show(low)} or more`}]`;
  if (margin === null || low === null || high === null || margin === 0) return show(estimate);
  if (estimate === 0 && low === 0) return `${formatted(0, format, 0)} [up to ${show(high)}]`;
  const lopsided = (whole && high - estimate !== estimate - low) || Math.abs((low + high) / 2 - estimate) > margin / 10;
  return lopsided ? `${show(estimate)} [${show(low)} to ${show(high)}]` : `${show(estimate)} ± ${show(margin)}`;
}

/** Two decimals for a whole number of cents, and otherwise four. */
function exactDecimals(value: number, format: Notation): number {
  return format === "dollars" && Number(value.toFixed(2)) === value ? 2 : 4;
}

export function exactly(
  known: Pick<Known, "exact" | "fraction" | "estimate" | "low" | "high" | "slack">,
  format: Notation,
): string {
  if (known.exact === null) return "";
  const margin = marginOf(known);
  const value = formatted(
    known.exact,
    format,
    margin === null && known.estimate === null ? exactDecimals(known.exact, format) : decimalsOf(known, format),
  );
  return known.fraction ? `${value} = ${known.fraction}` : value;
}

/** The estimate with its margin or, where no games were played, the exact value. */
export function asFound(known: Known, format: Notation): string {
  return known.games === null ? exactly(known, format) : withMargin(known, format);
}

/** The exact value or, failing that, the estimate with its margin. */
export function say(known: Known, format: Notation): string {
  return known.exact === null ? withMargin(known, format) : exactly(known, format);
}

/** The best known value, followed by the unit `of`. An exact value is followed by the estimate, if there is one. */
export function withSimulated(known: Known, format: Notation, of = ""): string {
  const hasBoth = known.estimate !== null && known.exact !== null;
  return `${say(known, format)}${of}${hasBoth ? ` (exact; simulated: ${withMargin(known, format)})` : ""}`;
}
