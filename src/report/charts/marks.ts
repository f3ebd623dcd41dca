// The Vega-Lite building blocks of all views. User text is drawn as text marks placed by number, and never goes in a
// scale: Vega keeps domains in plain objects, where a name such as "constructor" is already taken.

import { type Known, valueOf } from "../../engine/contract/figures.ts";
import { printable } from "../../lib/base/words.ts";
import { exactly, type Notation, withMargin } from "../words/figures.ts";
import { AXIS_FORMATS, BLUE, GREY, type Look, MUTED, ORANGE } from "./style.ts";

/** Any part of a Vega-Lite specification. The tests validate complete ones against Vega-Lite's schema. */
export type Spec = Record<string, unknown>;
export type Span = [low: number, high: number];

/** What a chart needs of a figure. */
export type Value = Pick<Known, "estimate" | "stderr" | "low" | "high" | "slack" | "exact">;

export interface Reference {
  value: number;
  label: string;
}

export const DASHED = { color: MUTED, strokeDash: [4, 3], strokeWidth: 1.2 };
export const TIP = { tooltip: { field: "tip" }, description: { field: "tip" } };

/** A field that a scale places. */
export const along = (field: string): Spec => ({ field, type: "quantitative" });
/** A field that is already in pixels. */
export const at = (field: string): Spec => ({ ...along(field), scale: null });
/** A field that is already a colour or a shape. */
export const literal = (field: string): Spec => ({ field, type: "nominal", scale: null });

/** A layer, or none without data. Screen readers are only given the marks that carry a tip. */
export function layer(values: readonly object[], mark: Spec, encoding: Spec): Spec[] {
  const accessible = "tooltip" in encoding ? mark : { ...mark, aria: false };
  return values.length === 0 ? [] : [{ data: { values }, mark: accessible, encoding }];
}

export interface Words {
  x: number;
  y: number;
  text: string;
}

export function textLayer(words: readonly Words[], style: Spec): Spec[] {
  return layer(words, { type: "text", ...style }, { x: at("x"), y: at("y"), text: { field: "text" } });
}

const UNITS: Partial<Record<Notation, string>> = { points: " points", times: " the fair share" };

export function tipOf(label: string, value: Value, format: Notation): string {
  const unit = UNITS[format] ?? "";
  const parts = [
    ...(value.estimate === null ? [] : [withMargin(value, format) + unit]),
    ...(value.exact === null ? [] : [`exact ${exactly(value, format)}${unit}`]),
  ];
  return printable(`${label}: ${parts.join(", ") || "unknown"}`);
}

/** The range that covers all the numbers, padded by `margin`. */
export function spanOf(numbers: readonly (number | null | undefined)[], margin = 0.08): Span {
  const known = numbers.filter((number) => typeof number === "number");
  if (known.length === 0) return [0, 1];
  const [low, high] = [known.reduce((a, b) => Math.min(a, b)), known.reduce((a, b) => Math.max(a, b))];
  const room = high - low > 1e-9 * Math.abs(high) ? (high - low) * margin : Math.abs(high) / 20 || 0.01;
  return [low - room, high + room];
}

/** The union of the spans, unless any of them would fill under an eighth of it. */
export function commonSpan(spans: readonly Span[]): Span | undefined {
  const [low, high] = [Math.min(...spans.map((span) => span[0])), Math.max(...spans.map((span) => span[1]))];
  return spans.every((span) => (span[1] - span[0]) * 8 >= high - low) ? [low, high] : undefined;
}

export function numbersOf({ estimate, low, high, exact }: Value): (number | null)[] {
  return [estimate, low, high, exact];
}

export function isKnown<T extends Value>(value: T | undefined): value is T {
  return valueOf(value) !== null;
}

export interface Ruler {
  title: string;
  format: Notation;
  domain: Span;
}

/** The scale and axis of a position channel. Only one layer of a view needs them. */
export function ruled(field: string, { title, format, domain }: Ruler, range: Span, axis: Spec = {}): Spec {
  return {
    ...along(field),
    scale: { domain, range, nice: false, zero: false },
    axis: { title: printable(title) || null, ...AXIS_FORMATS[format], labelFlush: false, ...axis },
  };
}

export type Datum = Value & { tip: string };

/** Copies only the numbers: `value` may be a far larger object, which must not end up in the specification. */
export function datumOf(label: string, value: Value, format: Notation): Datum {
  const { estimate, stderr, low, high, exact } = value;
  return { estimate, stderr, low, high, exact, tip: tipOf(label, value, format) };
}

/** An error bar, a diamond at the exact value and a dot at the estimate, along one channel. */
export function estimateLayers(
  data: readonly Datum[],
  channel: "x" | "y",
  across: Spec,
  { size = 60, look }: { size?: number; look?: Look },
): Spec[] {
  const { colour, shape } = look ?? { colour: BLUE, shape: "circle" };
  // With several series, exact values are faint grey diamonds or, if there are no estimates, the series' own marks.
  const among = data.some(({ estimate }) => estimate !== null)
    ? { shape: "diamond", color: GREY, size: size * 6, strokeWidth: 1 }
    : { shape, color: colour };
  const exact = look ? among : { shape: "diamond", color: ORANGE };
  const having = (...fields: (keyof Value)[]): Datum[] =>
    data.filter((datum) => fields.every((field) => datum[field] !== null));
  return [
    ...layer(
      having("low", "high"),
      { type: "rule", color: colour, strokeWidth: size < 30 ? 1.2 : 2 },
      { ...across, [channel]: along("low"), [`${channel}2`]: { field: "high" } },
    ),
    ...layer(
      having("exact"),
      { type: "point", size: size * 3.6, strokeWidth: 1.5, opacity: 1, ...exact },
      { ...across, [channel]: along("exact"), ...TIP },
    ),
    ...layer(
      having("estimate"),
      { type: "point", shape, filled: true, size, color: colour, opacity: 1 },
      { ...across, [channel]: along("estimate"), ...TIP },
    ),
  ];
}
