// The colours of a heat map, and the key to them. All are light enough for black figures.
import { marginOf, valueOf } from "../../engine/contract/figures.ts";
import { times } from "../../lib/base/lists.ts";
import { formatted, type Notation } from "../words/figures.ts";
import type { KeyEntry } from "./key.ts";
import { type Reference, type Span, spanOf, type Value } from "./marks.ts";

export interface Palette {
  format: Notation;
  domain: Span;
  /** The midpoint, such as the fair share. Values above it are blue, and those below it orange. */
  neutral?: Reference;
}

const [PALE, DEEP_BLUE, DEEP_ORANGE] = [
  [240, 243, 246],
  [62, 146, 210],
  [232, 128, 44],
];
/** The colours span at least this many margins of error, so that noise does not look like a pattern. */
const LEAST_MARGINS = 4;

export function paletteFor(values: readonly Value[], format: Notation, neutral?: Reference): Palette {
  const [low, high] = spanOf(values.map(valueOf), 0);
  const margins = values.map((value) => marginOf(value) ?? 0).sort((a, b) => a - b);
  const least = LEAST_MARGINS * margins[margins.length >> 1];
  if (neutral === undefined) return { format, domain: [low, Math.max(high, low + least)] };
  const reach = Math.max(high - neutral.value, neutral.value - low, least / 2);
  return { format, domain: [neutral.value - reach, neutral.value + reach], neutral };
}

export function shadeOf({ domain: [low, high], neutral }: Palette, value: number): string {
  const palest = neutral?.value ?? low;
  const depth = Math.min(1, Math.abs(value - palest) / (high - palest) || 0);
  const deep = value < palest ? DEEP_ORANGE : DEEP_BLUE;
  return `rgb(${PALE.map((pale, channel) => Math.round(pale + (deep[channel] - pale) * depth)).join()})`;
}

/** Formats a value with just enough decimals to resolve a twentieth of the palette's range. */
export function briefly({ domain: [low, high], format }: Palette, value: number): string {
  const step = ((high - low) / 20) * (format === "percent" || format === "points" ? 100 : 1);
  return formatted(value, format, step > 0 ? Math.min(10, Math.max(0, Math.ceil(-Math.log10(step)))) : 2);
}

/** The key is separate swatches, which wrap like any other key, so that their labels cannot overlap. */
export function keyOfShades(palette: Palette): KeyEntry[] {
  const { domain, neutral } = palette;
  return times(domain[1] > domain[0] ? 5 : 0, (step) => {
    const value = domain[0] + ((domain[1] - domain[0]) * step) / 4;
    const label = neutral && step === 2 ? neutral.label : briefly(palette, value);
    return { label, colour: shadeOf(palette, value), shape: "square" };
  });
}
