// The chart of how long games last: the simulated lengths, with the exact distribution over them.

import type { Result, VariantResult } from "../../engine/result/result.ts";
import { grouped } from "../../lib/base/numbers.ts";
import { capitalised } from "../../lib/base/words.ts";
import { ascending } from "../../lib/tally/histogram.ts";
import { type Chart, sampled } from "./chart.ts";
import { type Distribution, distributionCells } from "./distribution.ts";
import { ORANGE, PALE_BLUE } from "./style.ts";

const MOST_VARIANTS = 6;

function distributionOf({ label, lengths, games: all }: VariantResult, unit: string): Distribution {
  const { played, exact = [] } = lengths[unit];
  return {
    label,
    played: played && all ? ascending(played).map(([length, games]) => [length, games / all]) : [],
    exact: [...exact.entries()].filter(([, chance]) => chance > 0),
    grain: 1,
  };
}

export function lengthCells(
  all: readonly Distribution[],
  noun: string,
  unit: string,
): ReturnType<typeof distributionCells> {
  return distributionCells(all, {
    noun,
    title: `${capitalised(unit)} in a ${noun}`,
    format: "number",
    per: 1,
    least: 0,
    text: grouped,
    colourOf: () => PALE_BLUE,
    exactColour: ORANGE,
  });
}

export function lengthsChart({ variants, games }: Result): Chart {
  const { noun, lengthUnits } = variants[0].model.outline;
  const { shown, notes } = sampled(variants, MOST_VARIANTS);
  const all = shown.map((variant) => distributionOf(variant, lengthUnits[0]));
  const drawn = lengthCells(all, noun, lengthUnits[0]);
  const key = [
    { label: "Simulated", colour: PALE_BLUE, shape: "square" },
    { label: "Exact", colour: ORANGE, shape: "diamond" },
  ];
  return {
    name: "lengths",
    title: `How long a ${noun} lasts`,
    notes: [...notes, ...drawn.notes],
    key: games !== null && all.some(({ exact }) => exact.length > 0) ? key : [],
    shows: [lengthUnits[0]],
    grids: [{ cells: drawn.cells }],
  };
}
