// Decides from a result's figures whether the house or the player has the edge.

import { bestOf, type Figures, find, type Known, valueOf } from "../../../engine/contract/figures.ts";

/** Who has the edge. It is "unclear" when there is no exact value, and the interval is missing or includes 0. */
export type EdgeVerdict = "house" | "player" | "unclear";

export function isWithinNoise({ low, high, exact }: Known): boolean {
  return exact === null && low !== null && high !== null && low <= 0 && high >= 0 && low < high;
}

export function verdictOn(edge: Known): EdgeVerdict {
  if (isWithinNoise(edge) || (edge.exact === null && edge.low === null)) return "unclear";
  return (bestOf(edge) ?? 0) >= 0 ? "house" : "player";
}

/** The house edge by theo if the figures have it, or else the plain house edge. */
export function edgeOf(figures: Figures): Known | undefined {
  const edge = find(figures, "expected_edge") ?? find(figures, "house_edge");
  return valueOf(edge) === null ? undefined : edge;
}

/** Whether the player has the edge, either exactly or beyond the sampling error. */
export function favoursPlayer(figures: Figures): boolean {
  const edge = edgeOf(figures);
  return edge !== undefined && verdictOn(edge) === "player";
}
