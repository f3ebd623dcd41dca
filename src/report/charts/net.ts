// The chart of what sessions win and lose: the distribution of their net.

import type { Result, VariantResult } from "../../engine/result/result.ts";
import { gcd, signedMoney } from "../../lib/base/numbers.ts";
import { ascending } from "../../lib/tally/histogram.ts";
import { type Chart, sampled } from "./chart.ts";
import { type Distribution, distributionCells } from "./distribution.ts";
import type { Shares } from "./histogram.ts";
import { BLUE, INK, ORANGE } from "./style.ts";

const MOST_VARIANTS = 6;

function distributionOf({ label, nets, exactNets = [], games: all }: VariantResult): Distribution {
  const played: Shares = nets && all ? ascending(nets).map(([bin, games]) => [bin * nets.width, games / all]) : [];
  const exact: Shares = exactNets.map(({ cents, chance }) => [cents, chance]);
  const values = [...played, ...exact];
  // A single result says nothing of the spacing.
  const grain = values.reduce((common, [net]) => gcd(common, net), Math.max(played.length, exact.length) > 1 ? 0 : 100);
  return { label, played, exact, grain };
}

/** A note on the worst and best net over all variants, including those that are not drawn. */
function rangeOf(variants: readonly VariantResult[]): string[] {
  let [worst, best] = [Infinity, -Infinity];
  for (const { nets } of variants) {
    for (const bin of nets?.bins ?? []) {
      const net = bin * (nets?.width ?? 1);
      [worst, best] = [Math.min(worst, net), Math.max(best, net)];
    }
  }
  const over = variants.length > 1 ? "Over all the variants, results" : "Results";
  return worst < best ? [`${over} ran from ${signedMoney(worst)} to ${signedMoney(best)}.`] : [];
}

export function netCharts({ variants, games }: Result): Chart[] {
  const { noun } = variants[0].model.outline;
  const { shown, notes } = sampled(variants, MOST_VARIANTS);
  const all = shown.map(distributionOf);
  if (all.every(({ played, exact }) => played.length + exact.length === 0)) return [];
  const drawn = distributionCells(all, {
    noun,
    title: `Net of a ${noun}`,
    format: "dollars",
    per: 100,
    least: -Infinity,
    text: signedMoney,
    colourOf: (cents) => (cents < 0 ? ORANGE : BLUE),
    exactColour: INK,
  });
  const overlaid = games !== null && all.some(({ exact }) => exact.length > 0);
  return [
    {
      name: "net",
      title: `What a ${noun} wins or loses`,
      notes: [...notes, ...drawn.notes, ...rangeOf(variants)],
      key: [
        { label: "Behind", colour: ORANGE, shape: "square" },
        { label: "Even or ahead", colour: BLUE, shape: "square" },
        ...(overlaid ? [{ label: "Exact", colour: INK, shape: "diamond" }] : []),
      ],
      shows: ["net", "expected_net", "net_quantile", "net_sd"],
      grids: [{ cells: drawn.cells }],
    },
  ];
}
