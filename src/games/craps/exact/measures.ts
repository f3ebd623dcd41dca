// What the solver can tell a measure about the facts of simulation/facts.ts.

import type { Measure } from "../../../engine/contract/figures.ts";
import { type MeanOf, meanOver } from "../../../engine/contract/measures.ts";
import { sum } from "../../../lib/base/lists.ts";
import { type Leaf, leavesOf, thresholdsOf } from "../../../lib/expression/tree.ts";
import type { Distribution, End } from "./distribution.ts";
import type { Expected } from "./entries.ts";
import type { ReportedPeak } from "./positions.ts";

/** The means of single facts. Theo has the same mean as the net. */
export function byMeans(bets: readonly Expected[] | undefined, rolls: number | undefined, short?: number): MeanOf {
  return (tree) => {
    if (tree.kind !== "leaf") return undefined;
    const { name, subjects } = tree;
    const own = name.endsWith("_on") ? bets?.filter(({ bet }) => subjects.includes(bet)) : bets;
    const [net, wagered] = (["net", "wagered"] as const).map((key) => own && sum(own.map((bet) => bet[key])) / 100);
    return { net, expected_net: net, net_on: net, wagered, wagered_on: wagered, rolls, short }[name];
  };
}

/** Any expression of the net and the ending; and of the peak, if the distribution followed that. */
export function byEnds({ ends }: Distribution, hasPeak: boolean): MeanOf {
  const readerOf = ({ name, subjects }: Leaf): ((end: End) => number) | undefined => {
    if (name === "net") return ({ cents }) => cents / 100;
    if (name === "ended") return ({ ending }) => Number(subjects.includes(ending));
    return name === "peak" && hasPeak ? ({ peak }) => peak / 100 : undefined;
  };
  return meanOver({ all: ends, readerOf });
}

/** Any expression of the rolls alone. `lengths` is the chance of each number of them. */
export function byLengths(lengths: readonly number[]): MeanOf {
  const all = lengths.map((chance, rolls) => ({ chance, rolls }));
  return meanOver<{ rolls: number }>({
    all,
    readerOf: ({ name }) => (name === "rolls" ? ({ rolls }) => rolls : undefined),
  });
}

/** Whether a measure reads nothing but what a distribution can tell. */
export function needsOnlyEnds({ tree }: Measure): boolean {
  return leavesOf(tree).every(({ name }) => ["net", "ended", "peak"].includes(name));
}

/** How finely the solver must follow the peak for these measures; undefined if none reads it. */
export function reportedPeakFor(measures: readonly Measure[]): ReportedPeak | undefined {
  const trees = measures.map(({ tree }) => tree);
  if (!trees.flatMap(leavesOf).some(({ name }) => name === "peak")) return undefined;
  const tests = thresholdsOf("peak", trees);
  if (!tests) return (cents) => cents;
  const steps = tests.flatMap((dollars) => [0, 1].map((above) => Math.floor(100 * dollars + 1e-6) + above));
  return (cents) => Math.max(0, ...steps.filter((step) => step <= cents));
}
