// A chart's key (legend), built from plain marks so that it wraps on a phone and can hold any name.

import { at, layer, literal, type Reference, type Spec, textLayer, type Value } from "./marks.ts";
import { BLUE, fitted, GREY, type Look, ORANGE, widthOf } from "./style.ts";

export interface KeyEntry extends Look {
  label: string;
  hollow?: boolean;
}

export const LINE = "M-1.4,0H1.4";
export const DASHES = "M-1.4,0H-0.3M0.3,0H1.4";
const ROW = 18;

export function confidenceText(confidence: number): string {
  return `${Number((confidence * 100).toPrecision(12))}%`;
}

/** The entries for what `estimateLayers` draws of these values. */
export function keyFor(values: readonly Value[], confidence: number, reference?: Reference): KeyEntry[] {
  const has = (field: keyof Value): boolean => values.some((value) => value[field] !== null);
  const label = has("low") ? `Estimate and ${confidenceText(confidence)} interval` : "Estimate";
  return [
    ...(has("estimate") ? [{ label, colour: BLUE, shape: "circle" }] : []),
    ...(has("exact") ? [{ label: "Exact", colour: ORANGE, shape: "diamond", hollow: true }] : []),
    ...(reference ? [{ label: reference.label, colour: GREY, shape: DASHES, hollow: true }] : []),
  ];
}

export function keyView(entries: readonly KeyEntry[], width: number): Spec {
  let [left, y] = [0, ROW / 2];
  const placed = entries.map(({ label, colour, shape, hollow }) => {
    const text = fitted(label, width - 20);
    const needs = widthOf(text) + 20;
    if (left > 0 && left + needs > width) [left, y] = [0, y + ROW];
    const x = left + 8;
    left += needs + 12;
    return { x, y, text, shape, colour, inside: hollow ? "transparent" : colour };
  });
  const symbols = layer(
    placed,
    { type: "point", size: 80, strokeWidth: 1.6, opacity: 1 },
    { x: at("x"), y: at("y"), shape: literal("shape"), stroke: literal("colour"), fill: literal("inside") },
  );
  return { width, height: y + ROW / 2, layer: [...symbols, ...textLayer(placed, { align: "left", dx: 12 })] };
}
