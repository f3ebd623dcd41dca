// Named figures, one to a row: the name, a dot with its error bar, and the value in words.

import { printable } from "../../base/words.ts";
import { marginOf, valueOf } from "../../contract/figures.ts";
import { decimalsFor, formatted, type Notation } from "../../wording/figures.ts";
import type { View } from "./chart.ts";
import {
  along,
  at,
  DASHED,
  datumOf,
  estimateLayers,
  layer,
  type Reference,
  type Ruler,
  ruled,
  textLayer,
  type Value,
} from "./marks.ts";
import { GRID, MUTED } from "./style.ts";
import { fitted, widest } from "./text.ts";

export interface Named {
  label: string;
  value: Value;
}

/** All to the same decimals: those that the least certain one deserves. */
export function valueTexts(items: readonly Named[], format: Notation): string[] {
  const decimals = decimalsFor(Math.max(0, ...items.map(({ value }) => marginOf(value) ?? 0)), format);
  return items.map(({ value }) => formatted(valueOf(value) ?? 0, format, decimals));
}

export function highestFirst<T extends { value: Value }>(items: readonly T[]): T[] {
  return items.toSorted((a, b) => (valueOf(b.value) ?? 0) - (valueOf(a.value) ?? 0));
}

/** `axis` says what the names are, where the chart's title does not. */
export function rowsView(rows: readonly Named[], ruler: Ruler, reference?: Reference, axis?: string): View {
  const labels = rows.map(({ label }) => printable(label));
  const texts = valueTexts(rows, ruler.format);
  return (width) => {
    const [labelWidth, right] = [widest([...labels, axis ?? ""]) + 12, width - widest(texts) - 12];
    // Names that would squeeze the plot go above their rows.
    const above = labelWidth > width * 0.42;
    const left = above ? 14 : labelWidth;
    const step = (rows.length > 24 ? 17 : 25) + (above ? 14 : 0);
    const top = reference || axis ? 18 : 0;
    const height = top + rows.length * step;
    const data = rows.map(({ label, value }, row) => ({
      ...datumOf(label, value, ruler.format),
      y: top + row * step + (above ? (step + 14) / 2 : step / 2),
      name: fitted(label, width),
      text: texts[row],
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
        ...estimateLayers(data, "x", { y: at("y") }, { size: rows.length > 24 ? 36 : 60 }),
        ...textLayer(axis && !above ? [{ x: 0, y: 6, text: printable(axis) }] : [], { align: "left", color: MUTED }),
        ...textLayer(names, { align: "left" }),
        ...layer(data, { type: "text", align: "right" }, { x: { value: width }, y: at("y"), text: { field: "text" } }),
      ],
    };
  };
}
