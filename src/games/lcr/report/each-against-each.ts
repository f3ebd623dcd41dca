// Findings on strategies that play each other: each compared strategy's worst case over the swept opponents, and how
// near several optimal seats are to an equilibrium.

import { find } from "../../../engine/contract/figures.ts";
import { headlineOf, type VariantResult } from "../../../engine/result/result.ts";
import { groupBy } from "../../../lib/base/lists.ts";
import { grouped, percent } from "../../../lib/base/numbers.ts";
import { capitalised, listed } from "../../../lib/base/words.ts";
import { ranked } from "../../../report/findings/ranking.ts";
import { headlineText } from "../../../report/words/shown.ts";
import { periodOf } from "../exact/size.ts";
import type { Table } from "../rules/table.ts";
import { sweptAtTable } from "./setting.ts";

export interface WorstCase {
  /** The strategy against the opponents who hurt it most. */
  variant: VariantResult<"lcr">;
  /** Whether its win rate there is significantly below a fair share. */
  short: boolean;
}

/** A shortfall smaller than this does not show in the printed figures, so it counts as none. */
const VISIBLE = 5e-5;

/** Each compared strategy's worst case, the best of them first. The variants must differ only in strategies. */
function worstCasesOf(variants: readonly VariantResult<"lcr">[]): WorstCase[] {
  const worst = [...groupBy(variants, ({ contender }) => contender).values()].flatMap((own) => ranked(own).slice(-1));
  return ranked(worst).map((variant) => {
    const [row, { fair = 0 }] = [headlineOf(variant), variant.model.outline.headlines[0]];
    return { variant, short: (row?.exact ?? row?.high ?? fair) < fair - VISIBLE };
  });
}

/** A sweep with more tables than this gets only the usual findings. */
const MOST_TABLES = 8;
/** Seats are in equilibrium if a best reply gains less than this, which is 0.001 percentage points. */
const NEAR_ENOUGH = 1e-5;

const nameOf = ({ variant }: WorstCase): string => `"${variant.contender}"`;
const atWorst = ({ variant }: WorstCase): string =>
  `${headlineText(variant)}, against "${variant.combination.swept.strategy}"`;

/** A fair share is what everyone can expect only if no seat starts with an advantage. */
function isEven(table: Table): boolean {
  const alike = table.seats.map(({ chips }) => ({ ...table.seats[0], chips }));
  return table.first === undefined && !table.lastRoll && periodOf({ ...table, seats: alike }) === 1;
}

function verdictOn(cases: readonly WorstCase[]): string {
  const [best] = cases;
  const table = best.variant.model.job.setup;
  const lead = `${nameOf(best)} holds up best, whichever of these the others play: at worst it wins ${atWorst(best)}.`;
  if (!isEven(table)) return lead;
  const sound = cases.filter(({ short }) => !short).map(nameOf);
  const share = `a fair share of ${percent(1 / table.seats.length)}`;
  if (sound.length === 0) return `${lead} Every strategy can be held below ${share}.`;
  return `${lead} ${sound.length < cases.length ? "Only " : ""}${listed(sound)} never ${sound.length === 1 ? "falls" : "fall"} clearly below ${share}.`;
}

/** The other swept values, in words. */
function tableOf({ combination, model }: VariantResult<"lcr">): string {
  const others = Object.entries(combination.swept).filter(([key]) => key !== "strategy");
  return listed(others.map(([key, value]) => sweptAtTable(model.job.setup, key, value, true) ?? `${key} at ${value}`));
}

/** The findings for a scenario that has both `compare` and a swept `strategy`. */
export function onHoldingUp(variants: readonly VariantResult<"lcr">[]): string[] {
  const [{ contender, combination, model }] = variants;
  if (contender === undefined || model.outline.asked || !("strategy" in combination.swept)) return [];
  if (variants.every((own) => own.combination.swept.strategy === combination.swept.strategy)) return [];
  if (Object.keys(combination.swept).length === 1) {
    const cases = worstCasesOf(variants);
    return [
      verdictOn(cases),
      "Each strategy at its worst:",
      ...cases.map((own) => `  - ${nameOf(own)}: ${atWorst(own)}`),
    ];
  }
  const tables = [...groupBy(variants, tableOf)];
  return tables.length > MOST_TABLES
    ? []
    : tables.map(([where, own]) => `With ${where}, ${verdictOn(worstCasesOf(own))}`);
}

export function onEquilibrium(variants: readonly VariantResult<"lcr">[]): string[] {
  const gains = variants.flatMap((variant) => find(variant, "best_reply_gain")?.exact ?? []);
  if (gains.length === 0) return [];
  const most = Math.max(...gains);
  const where = variants.length > 1 ? "where several seats are optimal, they" : "the optimal seats";
  // Rounded up, since the figure is an upper bound.
  const bound = grouped(Math.max(1, Math.ceil(most * 1e8)) / 1e6, 6);
  return [
    `${capitalised(where)} are ${most < NEAR_ENOUGH ? "in" : "only near an"} equilibrium: none of them could gain more than ${bound} points by its best reply to the rest.`,
  ];
}
