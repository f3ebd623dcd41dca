// A dot plot with one figure to a row: its name, a dot with an error bar, and its value as text.

import { marginOf, valueOf } from "../../engine/contract/figures.ts";
import { printable } from "../../lib/base/words.ts";
import { decimalsOf, formatted, type Notation } from "../words/figures.ts";
import type { ChartView } from "./chart.ts";
import {
  along,
  at,
  DASHED,
  datumOf,
  estimateLayers,
  layer,
  type Reference,
  ruled,
  type Ruler,
  type Spec,
  textLayer,
  type Value,
} from "./marks.ts";
import { fitted, GRID, MUTED, widest } from "./style.ts";

export interface Named {
  label: string;
  value: Value;
}

/** Formats all the values to the same decimals: as many as the widest margin of error justifies. */
export function valueTexts(items: readonly Named[], format: Notation): string[] {
  const values = items.map(({ value }) => value);
  const [vaguest] = values.toSorted((a, b) => (marginOf(b) ?? 0) - (marginOf(a) ?? 0));
  const whole = format === "dollars" && values.every((value) => Number.isInteger(valueOf(value)));
  const decimals = whole || !vaguest ? 0 : decimalsOf(vaguest, format);
  return items.map(({ value }) => formatted(valueOf(value) ?? 0, format, decimals));
}

interface Frame {
  ruler: Ruler;
  reference?: Reference;
  /** What the names are, where the chart's title does not say. */
  axis?: string;
}

/** Puts a name on the left of each row and a text on its right. `draw` receives each row's y, in pixels. */
export function namedRows(
  rows: readonly { label: string; text: string }[],
  { ruler, reference, axis }: Frame,
  draw: (ys: number[]) => Spec[],
): ChartView {
  const labels = rows.map(({ label }) => printable(label));
  const texts = rows.map(({ text }) => text);
  return (width) => {
    const [labelWidth, right] = [widest([...labels, axis ?? ""]) + 12, width - widest(texts) - 12];
    // Names that would squeeze the plot go above their rows.
    const above = right - labelWidth < Math.min(width * 0.4, 220);
    const left = above ? 14 : labelWidth;
    const step = (rows.length > 24 ? 17 : 25) + (above ? 14 : 0);
    const top = reference || axis ? 18 : 0;
    const height = top + rows.length * step;
    const data = rows.map(({ label, text }, row) => ({
      y: top + row * step + (above ? (step + 14) / 2 : step / 2),
      name: fitted(label, width),
      text,
    }));
    const x = ruled("value", ruler, [left, right], { tickCount: Math.max(2, (right - left) / 80), grid: false });
    const lines = reference ? [{ value: reference.value, text: reference.label }] : [];
    const across = { x: { value: left }, x2: { value: right }, y: at("y") };
    const names = data.map(({ y, name }) => ({ x: 0, y: above ? y - 14 : y, text: name }));
    return {
      width,
      height,
      layer: [
        ...layer([{ value: ruler.domain[0] }], { type: "point", opacity: 0 }, { x, y: { value: height } }),
        ...layer(data, { type: "rule", color: GRID }, across),
        ...layer(
          lines,
          { type: "rule", ...DASHED },
          { x: along("value"), y: { value: top - 3 }, y2: { value: height } },
        ),
        ...layer(
          lines,
          { type: "text", color: MUTED, fontSize: 11 },
          { x: along("value"), y: { value: 6 }, text: { field: "text" } },
        ),
        ...draw(data.map(({ y }) => y)),
        ...textLayer(axis && !above ? [{ x: 0, y: 6, text: printable(axis) }] : [], { align: "left", color: MUTED }),
        ...textLayer(names, { align: "left" }),
        ...layer(data, { type: "text", align: "right" }, { x: { value: width }, y: at("y"), text: { field: "text" } }),
      ],
    };
  };
}

export function rowsView(rows: readonly Named[], ruler: Ruler, reference?: Reference, axis?: string): ChartView {
  const texts = valueTexts(rows, ruler.format);
  const named = rows.map(({ label }, row) => ({ label, text: texts[row] }));
  return namedRows(named, { ruler, reference, axis }, (ys) => {
    const data = rows.map(({ label, value }, row) => ({ ...datumOf(label, value, ruler.format), y: ys[row] }));
    return estimateLayers(data, "x", { y: at("y") }, { size: rows.length > 24 ? 36 : 60 });
  });
}
