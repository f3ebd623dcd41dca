// Describes weighted dice, and the ratio at which play breaks even. Such dice are always presented as an assumption.

import type { VariantResult } from "../../../engine/result/result.ts";
import type { Swept } from "../../../engine/scenario/sweep.ts";
import { grouped } from "../../../lib/base/numbers.ts";
import { listed, listedBriefly } from "../../../lib/base/words.ts";
import type { VariantNamer } from "../../../report/words/game-wording.ts";
import type { Shooter, Weighting } from "../rules/shooter.ts";
import { type BreakEven, breakEvensOf, SRR } from "./break-even.ts";
import { favoursPlayer } from "./edge.ts";

const MOST_BREAK_EVENS = 12;

const brief = (value: number): string => String(Number(value.toPrecision(4)));

function describeWeights({ srr, totals = {}, faces }: Weighting): string {
  if (srr !== undefined) return `one 7 in ${brief(srr)} rolls`;
  if (faces) return `faces weighted ${faces.map(brief).join(", ")}`;
  const changed = Object.entries(totals).map(
    ([total, ways]) => `${brief(ways)} ${ways === 1 ? "way" : "ways"} to roll ${total}`,
  );
  return changed.length > 0 ? listed(changed) : "the fair ways to roll each total";
}

/** The sentence on the dice in a report's setting. Fair dice need none. */
export function describeDice({ weighting }: Shooter): string[] {
  return weighting
    ? [
        `The dice are weighted: ${describeWeights(weighting)}${weighting.fairComeOut ? ", but the come-out is fair" : ""}.`,
      ]
    : [];
}

export function titleOfDice({ weighting }: Shooter): string[] {
  return weighting ? ["weighted dice"] : [];
}

export function sweptDice(key: string, value: Swept): string | undefined {
  if (key === SRR) return `one 7 in ${value} rolls`;
  if (key === "dice") return value === "none" ? "fair dice" : `dice ${value}`;
  return key === "dice.comeOut" ? `a ${value === "fair" ? "fair" : "weighted"} come-out` : undefined;
}

function onBreakEven({ at, from, to, aheadAbove }: BreakEven): string {
  if (!at) return `${aheadAbove ? "is ahead" : "loses"} all the way from one 7 in ${from} rolls to one in ${to}`;
  const margin = at.low === null || at.high === null ? 0 : (at.high - at.low) / 2;
  const range = margin >= 0.005 ? ` (${grouped(at.low ?? 0, 2)} to ${grouped(at.high ?? 0, 2)})` : "";
  return `breaks even at about one 7 in ${grouped(at.srr, 2)} rolls${range}, and wins with ${aheadAbove ? "fewer" : "more"} sevens`;
}

/** The answer to a sweep of the sevens-to-rolls ratio, starting with the system that breaks even most easily. */
export function onBreakEvens(variants: readonly VariantResult[]): string[] {
  if (!(SRR in variants[0].combination.swept)) return [];
  const all = breakEvensOf(variants).sort(
    (a, b) =>
      Number(!a.at) - Number(!b.at) ||
      Number(b.aheadAbove) - Number(a.aheadAbove) ||
      (a.at?.srr ?? 0) - (b.at?.srr ?? 0),
  );
  const sentences = all.slice(0, MOST_BREAK_EVENS).map((own) => {
    const { contender, combination, model } = own.variant;
    const { [SRR]: _, strategy = contender, ...rest } = combination.swept;
    const name =
      strategy === undefined ? (model.outline.noun === "decision" ? "The pass line" : "The strategy") : `"${strategy}"`;
    const where = Object.entries(rest).map(([key, value]) => sweptDice(key, value) ?? `${key} at ${value}`);
    return `${name}${where.length > 0 ? `, with ${listed(where)},` : ""} ${onBreakEven(own)}.`;
  });
  const untold = all.length - sentences.length;
  return [...sentences, ...(untold > 0 ? [`summary.csv has the edges of ${grouped(untold)} more.`] : [])];
}

/** Says where the player has the edge, unless the answer already has; and that weighted dice are an assumption. */
export function onDice(
  variants: readonly VariantResult<"craps-decisions" | "craps-sessions">[],
  called: VariantNamer,
): string[] {
  const favoured = variants.filter(favoursPlayer);
  const said = variants.length === 1 || SRR in variants[0].combination.swept;
  const where =
    favoured.length === variants.length ? "in every variant" : `with ${listedBriefly(favoured.map(called), 4)}`;
  const weighted = variants.some(({ model }) => model.job.setup.shooter.weighting);
  return [
    ...(favoured.length > 0 && !said ? [`The player has the edge ${where}.`] : []),
    ...(weighted
      ? ["These dice are an assumption: the figures say what would follow from them, not that anyone can throw so."]
      : []),
  ];
}
