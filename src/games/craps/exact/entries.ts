// Flattens a session's books into a row of numbers, which chain.ts and distribution.ts weight by chance and add up.

import type { Books } from "../session/books.ts";

/** One bet's means, in cents. */
export interface Expected {
  bet: string;
  net: number;
  wagered: number;
}

/** Every bet's net, followed by every bet's amount wagered. */
export const entriesOf = ({ net, wagered }: Books): number[] => net.concat(wagered);

/** The same as `addInto(total, entriesOf(books), weight)`, without building the row. */
export function addBooks(total: number[], { net, wagered }: Books, weight: number): void {
  for (let bet = 0; bet < net.length; bet++) {
    total[bet] += weight * net[bet];
    total[net.length + bet] += weight * wagered[bet];
  }
}

export function addInto(total: number[] | Float64Array, part: ArrayLike<number>, weight: number): void {
  for (let i = 0; i < part.length; i++) total[i] += weight * part[i];
}

export function expectedOf(bets: readonly string[], entries: ArrayLike<number>): Expected[] {
  return bets.map((bet, index) => ({ bet, net: entries[index], wagered: entries[bets.length + index] }));
}
