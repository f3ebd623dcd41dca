// The colours of a heat map, and the key to them. All are light enough for black figures.
import { times, unique } from "../../base/lists.ts";
import { marginOf, valueOf } from "../../contract/figures.ts";
import { decimalsFor, formatted, type Notation } from "../../wording/figures.ts";
import type { KeyEntry } from "./key.ts";
import { type Span, spanOf, type Value } from "./marks.ts";

export interface Palette {
  format: Notation;
  domain: Span;
  /** Such as the fair share. Values above it are blue, and those below it orange. */
  neutral?: number;
}

const [PALE, DEEP_BLUE, DEEP_ORANGE] = [
  [240, 243, 246],
  [62, 146, 210],
  [232, 128, 44],
];
/** The colours span at least this many margins of error, so that noise does not look like a pattern. */
const LEAST_MARGINS = 4;

export function paletteFor(values: readonly Value[], format: Notation, neutral?: number): Palette {
  const [low, high] = spanOf(values.map(valueOf), 0);
  const margins = values.map((value) => marginOf(value) ?? 0).sort((a, b) => a - b);
  const least = LEAST_MARGINS * margins[margins.length >> 1];
  if (neutral === undefined) return { format, domain: [low, Math.max(high, low + least)] };
  const reach = Math.max(high - neutral, neutral - low, least / 2);
  return { format, domain: [neutral - reach, neutral + reach], neutral };
}

export function shadeOf({ domain: [low, high], neutral = low }: Palette, value: number): string {
  const depth = Math.min(1, Math.abs(value - neutral) / (high - neutral));
  const deep = value < neutral ? DEEP_ORANGE : DEEP_BLUE;
  return `rgb(${PALE.map((pale, channel) => Math.round(pale + (deep[channel] - pale) * depth))})`;
}

/** Swatches, which wrap as any key does, so that their labels cannot run together. */
export function keyOfShades(palette: Palette): KeyEntry[] {
  const [low, high] = palette.domain;
  const steps = unique(times(5, (step) => low + ((high - low) * step) / 4));
  const decimals = decimalsFor((high - low) / 4, palette.format);
  return steps.map((value) => ({
    label: formatted(value, palette.format, decimals),
    colour: shadeOf(palette, value),
    shape: "square",
  }));
}
