import { type Figures, find, type Known, valueOf } from "../../contract/figures.ts";

/** Who has the edge. It is "unclear" while the games leave that open, or point the other way from the exact value. */
export type EdgeVerdict = "house" | "player" | "unclear";

export function isWithinNoise({ low, high }: Known): boolean {
  return low !== null && high !== null && low <= 0 && high >= 0 && low < high;
}

export function verdictOn(edge: Known): EdgeVerdict {
  const value = valueOf(edge) ?? 0;
  const alone = edge.estimate !== null && edge.low === null;
  if (isWithinNoise(edge) || alone || value * (edge.exact ?? value) < 0) return "unclear";
  return value >= 0 ? "house" : "player";
}

/** Theo's edge, where there is one. */
export function edgeOf(figures: Figures): Known | undefined {
  const edge = find(figures, "expected_edge") ?? find(figures, "house_edge");
  return valueOf(edge) === null ? undefined : edge;
}

/** Exactly, or beyond the noise. */
export function favoursPlayer(figures: Figures): boolean {
  const edge = edgeOf(figures);
  return edge !== undefined && (edge.exact === null ? verdictOn(edge) === "player" : edge.exact < 0);
}
