// The sums of products that paired comparisons need. Each is kept in the tally of the earlier variant.
import { type Column, dot } from "./columns.ts";
import { addSum, sumOf, type Tally } from "./tally.ts";

/** One of the paired columns of one of the compared variants. */
export interface ColumnOf {
  variant: number;
  column: number;
}

const productName = (a: ColumnOf, b: ColumnOf): string => `paired.${a.column}*${b.variant}.${b.column}`;
const totalName = (place: ColumnOf): string => `paired.${place.column}`;

export function addProducts(tallies: readonly Tally[], paired: readonly Column[][], count: number): void {
  const places = paired.flatMap((own, variant) => own.map((values, column) => ({ variant, column, values })));
  const ones = new Float64Array(count).fill(1);
  places.forEach((a, index) => {
    addSum(tallies[a.variant], totalName(a), dot(a.values, ones, count));
    for (const b of places.slice(index)) addSum(tallies[a.variant], productName(a, b), dot(a.values, b.values, count));
  });
}

export function totalOf(tallies: readonly Tally[], place: ColumnOf): bigint {
  return sumOf(tallies[place.variant], totalName(place));
}

export function productOf(tallies: readonly Tally[], a: ColumnOf, b: ColumnOf): bigint {
  const inOrder = a.variant < b.variant || (a.variant === b.variant && a.column <= b.column);
  return inOrder ? sumOf(tallies[a.variant], productName(a, b)) : productOf(tallies, b, a);
}
