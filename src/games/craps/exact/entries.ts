// Books as a row of numbers, so that they can be weighted by their chances and added.
import type { Books } from "../session/books.ts";

/** In cents. */
export interface Expected {
  bet: string;
  net: number;
  wagered: number;
}

/** Each bet's net, then what each wagered. */
export const entriesOf = ({ net, wagered }: Books): number[] => net.concat(wagered);

/** As `addInto` does with their entries. */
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
