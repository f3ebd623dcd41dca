// The sums of products that paired comparisons need. Each is kept in the tally of the earlier variant.

import { groupBy, unique } from "../base/lists.ts";
import { type Column, dot, sumOfColumn } from "./columns.ts";
import { addSum, sumOf, type Tally } from "./tally.ts";

/** The column names of a game's result and of its divisor. Stored tallies use them, so they must never change. */
export const MAIN_COLUMNS: [string, string] = ["0", "1"];

/** One of the paired columns of one of the compared variants. */
export interface ColumnOf {
  variant: number;
  column: string;
}

const productName = (a: ColumnOf, b: ColumnOf): string => `paired.${a.column}*${b.variant}.${b.column}`;
const totalName = (place: ColumnOf): string => `paired.${place.column}`;
const inOrder = (a: ColumnOf, b: ColumnOf): boolean =>
  a.variant < b.variant || (a.variant === b.variant && a.column <= b.column);

/** A column of one variant, with the columns that it is multiplied by. */
export interface Factor extends ColumnOf {
  by: Factor[];
}

/** The products to sum, given `paired[variant][figure]`, a list of columns. A figure of one variant needs none. */
export function factorsOf(paired: readonly (readonly string[][])[]): Factor[] {
  const factors = new Map<string, Factor>();
  const factorAt = (variant: number, column: string): Factor => {
    const key = `${variant} ${column}`;
    const factor = factors.get(key) ?? { variant, column, by: [] };
    factors.set(key, factor);
    return factor;
  };
  const figures = paired.flatMap((own, variant) => own.map((columns) => ({ variant, columns })));
  for (const alike of groupBy(figures, ({ columns }) => columns.join()).values()) {
    if (alike.length < 2) continue;
    const own = alike.flatMap(({ variant, columns }) => columns.map((column) => factorAt(variant, column)));
    for (const a of own) a.by = unique([...a.by, ...own.filter((b) => inOrder(a, b))]);
  }
  return [...factors.values()];
}

export function addProducts(
  tallies: readonly Tally[],
  factors: readonly Factor[],
  valuesOf: (place: ColumnOf) => Column,
  count: number,
): void {
  const columns = new Map(factors.map((factor) => [factor, valuesOf(factor)]));
  for (const [a, values] of columns) {
    const tally = tallies[a.variant];
    addSum(tally, totalName(a), sumOfColumn(values, count));
    for (const b of a.by) addSum(tally, productName(a, b), dot(values, columns.get(b) ?? valuesOf(b), count));
  }
}

export function totalOf(tallies: readonly Tally[], place: ColumnOf): bigint {
  return sumOf(tallies[place.variant], totalName(place));
}

export function productOf(tallies: readonly Tally[], a: ColumnOf, b: ColumnOf): bigint {
  return inOrder(a, b) ? sumOf(tallies[a.variant], productName(a, b)) : productOf(tallies, b, a);
}
