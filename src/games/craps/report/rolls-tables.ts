// The tables of a report on a log of rolls, and the formatting of its probabilities.
import { find } from "../../../engine/contract/figures.ts";
import { briefPercent, grouped, percent, roughly } from "../../../lib/base/numbers.ts";
import type { Overview } from "../../../report/words/overview.ts";
import type { Fairness } from "../logs/fairness.ts";
import type { Frequency, RollsResult } from "../logs/result.ts";

/** A chance as words that precede a plural noun: "37% of", "1 in 250". */
export function chanceText(chance: number): string {
  if (chance > 0.995) return chance >= 1 - 1e-9 ? "all" : "over 99% of";
  return chance >= 0.095 ? `${percent(chance, 0)} of` : `1 in ${roughly(1 / chance)}`;
}

/** Rounds a p-value. Near 0.05 and 1, extra digits show which side of the threshold it is on. */
export const rounded = (p: number): number => Number(p.toPrecision((p > 0.04 && p < 0.06) || p > 0.99 ? 4 : 2));

export function pText({ p, isBound }: Pick<Fairness, "p" | "isBound">): string {
  return isBound ? "< 0.0001" : `= ${rounded(p)}`;
}

function countsTable(result: RollsResult, what: string, metric: string, counts: readonly Frequency[]): Overview {
  const decimals = result.rolls < 20_000 ? 1 : 2;
  const share = (own: number | null | undefined): string => percent(own ?? 0, decimals);
  const cells = counts.map(({ value, count, outOf, chance }): [string, number][] => {
    const { low, high } = find(result, metric, String(value)) ?? {};
    return [
      [grouped(count), count],
      [grouped(outOf * chance, 1), chance],
      [`${share(count / outOf)} [${share(low)} to ${share(high)}]`, count],
      [share(chance), chance],
    ];
  });
  return {
    header: [what, "Rolled", "Expected", "Share", "Fair share"],
    rows: counts.map(({ value }, row) => [String(value), ...cells[row].map(([text]) => text)]),
    numbers: cells.map((row) => row.map(([, number]) => number)),
  };
}

export function totalsTable(result: RollsResult): Overview {
  return {
    ...countsTable(result, "Total", "total_rate", result.totals),
    note: `Even with fair dice, one of eleven ${briefPercent(result.confidence)} intervals often misses its fair share.`,
  };
}

export const facesTable = (result: RollsResult): Overview => countsTable(result, "Face", "face_rate", result.faces);

const whole = (value: number): string => grouped(value, Number.isInteger(value) ? 0 : 1);
const twoPlaces = (value: number): string => grouped(value, 2);
const chance = (value: number): string => String(Number(value.toPrecision(3)));

const FIGURES: Record<string, [label: string, show: (value: number) => string]> = {
  rolls: ["Rolls", whole],
  skipped: ["Entries skipped", whole],
  sevens: ["Sevens", whole],
  srr: ["Sevens-to-rolls ratio", twoPlaces],
  fairness_p: ["Test of fairness: p", chance],
  hands: ["Hands that ended in a seven-out", whole],
  rolls_per_hand: ["Rolls a hand", twoPlaces],
  points_made: ["Points made", whole],
  point_rate: ["Share of points made", (value) => percent(value, 1)],
  longest_hand: ["Rolls in the longest hand", whole],
  longest_hand_p: ["Chance of one as long in a fair log", chance],
  rolls_to_show_skill: ["Rolls to show the skill", whole],
};

export function figuresTable(result: RollsResult): Overview {
  const rows = result.rows.filter(({ metric }) => Object.hasOwn(FIGURES, metric));
  return {
    header: ["Figure", "In this log", "With fair dice"],
    rows: rows.map(({ metric, estimate, low, high, exact }) => {
      const [label, show] = FIGURES[metric];
      const range = low === null ? "" : ` [${show(low)} ${high === null ? "or more" : `to ${show(high)}`}]`;
      return [label, (estimate === null ? "–" : show(estimate)) + range, exact === null ? "" : show(exact)];
    }),
    numbers: rows.map(({ estimate, exact }) => [estimate, exact]),
  };
}
