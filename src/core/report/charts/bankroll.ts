// The money in hand, roll by roll, in the first few sessions.

import { counted, dollars } from "../../base/numbers.ts";
import { capitalised } from "../../base/words.ts";
import type { MoneyPath } from "../../contract/estimator.ts";
import type { Outline } from "../../contract/outline.ts";
import type { Result } from "../../result/result.ts";
import { type Chart, noteOnSample, type View } from "./chart.ts";
import { DASHES } from "./key.ts";
import { along, layer, literal, type Ruler, type Span, spanOf, TIP } from "./marks.ts";
import { planeSpec } from "./plane.ts";
import { BLUE, GREY, ORANGE } from "./style.ts";

const BEHIND = { label: "Ends behind", colour: ORANGE, shape: "triangle-down" };
const AHEAD = { label: "Ends even or ahead", colour: BLUE, shape: "circle" };

interface Path {
  rolls: number[];
  money: number[];
}

/** Keeps the lowest and the highest point of each stretch, since the swings are what the chart is for. */
function thinned(money: readonly number[], stretches: number): Path {
  const kept = new Set([0, money.length - 1]);
  const size = Math.ceil(money.length / stretches);
  for (let from = 0; from < money.length; from += size) {
    const stretch = money.slice(from, from + size);
    for (const extreme of [Math.min(...stretch), Math.max(...stretch)]) kept.add(from + stretch.indexOf(extreme));
  }
  const rolls = [...kept].sort((a, b) => a - b);
  return { rolls, money: rolls.map((roll) => money[roll]) };
}

function pathsView(paths: readonly Path[], { noun, lengthUnits }: Outline, start: number, y: Ruler): View {
  const sessions = paths.map(({ rolls, money }, index) => {
    const [last, end] = [rolls[rolls.length - 1], money[money.length - 1]];
    const { colour, shape } = end < start ? BEHIND : AHEAD;
    const tip = `${capitalised(noun)} ${index + 1}: ${dollars(end)} after ${counted(last, "roll")}`;
    return { game: index + 1, rolls, money, last, end, colour, shape, tip };
  });
  const domain: Span = [0, Math.max(1, ...sessions.map(({ last }) => last)) * 1.02];
  const x = { title: capitalised(lengthUnits[0]), format: "number", domain, whole: true } as const;
  const lines = layer(
    sessions.map(({ game, rolls, money, colour }) => ({ game, rolls, money, colour })),
    { type: "line", strokeWidth: 1.1, opacity: 0.6, strokeJoin: "round" },
    { x: along("rolls"), y: along("money"), detail: { field: "game" }, stroke: literal("colour") },
  ).map((spec) => ({ ...spec, transform: [{ flatten: ["rolls", "money"] }] }));
  const ends = layer(
    sessions.map(({ last, end, colour, shape, tip }) => ({ last, end, colour, shape, tip })),
    { type: "point", filled: true, size: 50, opacity: 1 },
    { x: along("last"), y: along("end"), fill: literal("colour"), shape: literal("shape"), ...TIP },
  );
  return (width) => planeSpec({ x, y, reference: { value: start, label: "Start" } }, width, () => [...lines, ...ends]);
}

export function bankrollCharts({ variants }: Result): Chart[] {
  const all = variants.flatMap(({ label, model, moneyPaths }) =>
    moneyPaths ? [{ label, model, paths: moneyPaths }] : [],
  );
  if (all.length === 0) return [];
  const notes = noteOnSample(all.length, variants.length);
  const axisOf = ([[start]]: readonly MoneyPath[]): string => (start > 0 ? "Bankroll" : "Net");
  const cells = all.map(({ label, model, paths }) => {
    const drawn = paths.map((money) => thinned(money, all.length > 1 ? 30 : 120));
    const domain = spanOf(drawn.flatMap(({ money }) => money));
    const view = pathsView(drawn, model.outline, paths[0][0], { title: axisOf(paths), format: "dollars", domain });
    return { title: all.length > 1 ? label : undefined, view };
  });
  const [{ model, paths }] = all;
  const which = paths.length === 1 ? `${model.outline.noun} 1` : `${model.outline.noun}s 1 to ${paths.length}`;
  return [
    {
      name: "bankroll",
      title: `${axisOf(paths)} over time, in ${which}`,
      notes: [...notes, ...(all.length > 1 ? ["All have the same dice, and each a scale of its own."] : [])],
      key: [BEHIND, AHEAD, { label: "Start", colour: GREY, shape: DASHES, hollow: true }],
      grids: [{ cells }],
    },
  ];
}
