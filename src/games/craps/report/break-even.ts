// Where, in a sweep of the sevens-to-rolls ratio, a bet or a system breaks even.

import { valueOf } from "../../../engine/contract/figures.ts";
import type { VariantResult } from "../../../engine/result/result.ts";
import { groupBy, sum } from "../../../lib/base/lists.ts";
import { edgeOf } from "./edge.ts";

export const SRR = "dice.srr";

export interface BreakEven {
  /** Any one of the variants that differ only in the ratio. */
  variant: VariantResult;
  /** The lowest and the highest ratio swept. */
  from: number;
  to: number;
  /** Whether the player is ahead above the break-even ratio or, if there is none, throughout. */
  aheadAbove: boolean;
  /**
   * The break-even ratio; absent if the edge keeps its sign. `low` and `high` are where the ends of the edge's interval
   * cross 0, or null if the edges are exact.
   */
  at?: { srr: number; low: number | null; high: number | null };
}

interface Sample {
  srr: number;
  edge: number;
}

/** Where the curve through the nearest four samples crosses 0, by Lagrange's formula and bisection. */
function rootOf(samples: readonly Sample[]): number | undefined {
  const zero = samples.find(({ edge }) => Math.abs(edge) < 1e-9);
  const after = samples.findIndex(({ edge }) => edge > 0 !== samples[0].edge > 0);
  if (zero || after < 0) return zero?.srr;
  const near = samples.slice(Math.max(0, after - 2), after + 2);
  const edgeAt = (srr: number): number =>
    sum(
      near.map((own) =>
        near.reduce(
          (term, other) => (other === own ? term : (term * (srr - other.srr)) / (own.srr - other.srr)),
          own.edge,
        ),
      ),
    );
  let [low, high] = [samples[after - 1].srr, samples[after].srr];
  while (high - low > 1e-6) {
    const middle = (low + high) / 2;
    if (edgeAt(middle) > 0 === samples[0].edge > 0) low = middle;
    else high = middle;
  }
  return low;
}

export function breakEvensOf(variants: readonly VariantResult[]): BreakEven[] {
  const others = ({ contender, combination: { swept } }: VariantResult): string =>
    JSON.stringify([contender, { ...swept, [SRR]: 0 }]);
  return [...groupBy(variants, others).values()].flatMap((alike) => {
    const edges = alike
      .flatMap((variant) => {
        const [srr, edge] = [variant.combination.swept[SRR], edgeOf(variant)];
        return typeof srr === "number" && edge ? [{ srr, edge }] : [];
      })
      .sort((a, b) => a.srr - b.srr);
    if (edges.length < 2) return [];
    const exact = edges.every(({ edge }) => edge.exact !== null);
    const samplesOf = (end: "exact" | "estimate" | "low" | "high"): Sample[] =>
      edges.map(({ srr, edge }) => ({ srr, edge: edge[end] ?? valueOf(edge) ?? 0 }));
    const samples = samplesOf(exact ? "exact" : "estimate");
    const [from, to, srr] = [edges[0].srr, edges[edges.length - 1].srr, rootOf(samples)];
    const aheadAbove = samples[samples.length - 1].edge < (srr === undefined ? 0 : samples[0].edge);
    // An end that never crosses 0 leaves the interval open to that side.
    const ends = (aheadAbove ? (["low", "high"] as const) : (["high", "low"] as const)).map((end) =>
      rootOf(samplesOf(end)),
    );
    const [low, high] = exact ? [null, null] : [ends[0] ?? from, ends[1] ?? to];
    return [{ variant: alike[0], from, to, aheadAbove, at: srr === undefined ? undefined : { srr, low, high } }];
  });
}
