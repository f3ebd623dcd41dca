// A heat map: one figure over two dimensions, such as two swept keys.

import { valueOf } from "../../engine/contract/figures.ts";
import { printable } from "../../lib/base/words.ts";
import type { ChartView } from "./chart.ts";
import { at, layer, literal, textLayer, TIP, tipOf, type Words } from "./marks.ts";
import { type Named, valueTexts } from "./rows-view.ts";
import { briefly, type Palette, shadeOf } from "./shades.ts";
import { fitted, MUTED, widest } from "./style.ts";

export interface HeatAxis {
  title: string;
  labels: string[];
}

export interface HeatCell extends Named {
  column: number;
  row: number;
  /** Whether this cell is the clear winner among compared strategies, which gets a frame. */
  best?: boolean;
  /** Whether the value could be luck. Such a cell gets a question mark and the neutral colour. */
  unsettled?: boolean;
}

/** Not INK, which a dark page lightens: the cells keep their pale colours there. */
const BLACK = "#000000";

/** Keeps every nth label, so that each gets `needs` pixels where a row or column `has` fewer. */
function thinned(words: Words[], has: number, needs: number): Words[] {
  return words.filter((_, index) => index % Math.ceil(needs / has) === 0);
}

export function heatView(cells: readonly HeatCell[], columns: HeatAxis, rows: HeatAxis, palette: Palette): ChartView {
  const { format } = palette;
  const marked = (texts: string[]): string[] => texts.map((text, index) => text + (cells[index].unsettled ? "?" : ""));
  const brief = cells.map(({ value }) => briefly(palette, valueOf(value) ?? 0));
  const choices = [marked(valueTexts(cells, format)), marked(brief)].flatMap((texts) =>
    [12, 11, 10].map((fontSize) => ({ texts, fontSize, needs: widest(texts, fontSize) + 7 })),
  );
  return (width) => {
    const rowLabels = rows.labels.map((label) => fitted(label, width * 0.3));
    const left = widest(rowLabels) + 28;
    const across = (width - left) / columns.labels.length;
    const down = Math.max(7, Math.min(34, Math.floor(420 / rowLabels.length)));
    const bottom = down * rowLabels.length;
    const columnLabels = columns.labels.map((label) => fitted(label, Math.max(140, across - 6)));
    const needs = widest(columnLabels) + 6;
    const upright = needs > across && needs > 50;
    const height = bottom + (upright ? needs : 18) + 22;
    // Small cells overlap a little, or hairlines would show between them.
    const gap = Math.min(across, down) > 14 ? 1.5 : -0.5;
    const data = cells.map(({ column, row, label, value, unsettled }) => ({
      x: left + column * across,
      x2: left + (column + 1) * across - gap,
      y: row * down,
      y2: (row + 1) * down - gap,
      colour: shadeOf(palette, (unsettled ? palette.neutral?.value : valueOf(value)) ?? 0),
      tip: tipOf(label, value, format),
    }));
    const { texts = [], fontSize } = choices.find((choice) => down >= 15 && choice.needs < across) ?? {};
    const figures = texts.map((text, index) => ({ x: data[index].x + across / 2, y: data[index].y + down / 2, text }));
    const heads = columnLabels.map((text, column) => ({ x: left + (column + 0.5) * across, y: bottom + 5, text }));
    const stubs = rowLabels.map((text, row) => ({ x: left - 7, y: (row + 0.5) * down, text }));
    const frames = data
      .filter((_, index) => cells[index].best)
      .map(({ x, x2, y, y2 }) => ({ x: x + 2, x2: x2 - 2, y: y + 2, y2: y2 - 2 }));
    const corners = { x: at("x"), x2: { field: "x2" }, y: at("y"), y2: { field: "y2" } };
    return {
      width,
      height,
      layer: [
        ...layer(data, { type: "rect" }, { ...corners, fill: literal("colour"), ...TIP }),
        ...layer(frames, { type: "rect", filled: false, stroke: BLACK, strokeWidth: 2 }, corners),
        ...textLayer(figures, { fontSize, color: BLACK }),
        ...textLayer(thinned(stubs, down, 14), { align: "right" }),
        ...textLayer(
          thinned(heads, across, upright ? 14 : needs),
          upright ? { angle: 270, align: "right" } : { baseline: "top" },
        ),
        ...textLayer([{ x: (left + width) / 2, y: height - 8, text: printable(columns.title) }], { color: MUTED }),
        ...textLayer([{ x: 7, y: bottom / 2, text: printable(rows.title) }], { color: MUTED, angle: 270 }),
      ],
    };
  };
}
