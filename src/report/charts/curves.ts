// Step curves of a share of sessions, one for each variant, with marks that carry their tips.

import { along, layer, literal, type Spec, TIP } from "./marks.ts";
import type { Look } from "./style.ts";

/** More curves than this cannot be told apart. The page can still draw any one variant's curve. */
export const MOST_CURVES = 8;

export interface Curve extends Look {
  label: string;
  steps: { x: number; y: number }[];
  marks: { x: number; y: number; tip: string }[];
}

/** Drops the steps of a falling curve that are too small to see. */
function thinned(steps: Curve["steps"]): Curve["steps"] {
  let last = Infinity;
  return steps.filter(({ y }, index) => {
    const kept = last - y >= 0.005 || index === steps.length - 1;
    if (kept) last = y;
    return kept;
  });
}

/** With `named`, each tip starts with its curve's label. */
export function curveLayers(curves: readonly Curve[], named: boolean): Spec[] {
  const lines = curves.map(({ steps, colour }, curve) => {
    const kept = thinned(steps);
    return { curve, colour, x: kept.map(({ x }) => x), y: kept.map(({ y }) => y) };
  });
  const points = curves.flatMap(({ label, marks, colour, shape }) =>
    marks.map(({ x, y, tip }) => ({ x, y, colour, shape, tip: named ? `${label}: ${tip}` : tip })),
  );
  const place = { x: along("x"), y: along("y") };
  return [
    ...layer(
      lines,
      { type: "line", interpolate: "step-after", strokeWidth: 1.8 },
      { ...place, detail: { field: "curve" }, stroke: literal("colour") },
    ).map((spec) => ({ ...spec, transform: [{ flatten: ["x", "y"] }] })),
    ...layer(
      points,
      { type: "point", filled: true, size: 60, opacity: 1 },
      { ...place, fill: literal("colour"), shape: literal("shape"), ...TIP },
    ),
  ];
}
