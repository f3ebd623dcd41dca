// Whether a log's dice look fair, in words.
import type { Result } from "../../../engine/result/result.ts";
import type { Aspect } from "../logs/fairness.ts";
import { chanceText, pText, rounded } from "./rolls-tables.ts";

export const ASPECTS: Record<Aspect, string> = {
  sevens: "the sevens",
  totals: "the totals",
  faces: "the faces",
  pairs: "the pairs of faces",
};

type Tested = { fairness: NonNullable<Result["fairness"]>; confidence: number };

export const isUnfair = ({ fairness, confidence }: Tested): boolean =>
  fairness.p <= Number((1 - confidence).toFixed(9));

export function onFairness(result: Tested): string {
  const { p, isBound, oddest } = result.fairness;
  const often = isBound ? "fewer than 1 in 10,000" : chanceText(rounded(p));
  const evidence = `${often} fair logs of this length look at least as odd (p ${pText(result.fairness)})`;
  if (!isUnfair(result)) return `Nothing here shows that the dice were unfair: ${evidence}.`;
  const verdict = p <= 0.001 ? "These rolls do not look like fair dice" : "These rolls are unusual for fair dice";
  return `${verdict}: ${p > 0.001 ? "only " : ""}${evidence}. What stands out most is ${ASPECTS[oddest]}.`;
}
