// What a set was worth, and who has won a match.
import { sum, times } from "../../../lib/base/lists.ts";
import { resultsFor, type Table, totalChips } from "../rules/table.ts";
import { NOBODY, type State } from "../rules/turn.ts";

export interface SetResult {
  /** A seat, or NOBODY. */
  winner: number;
  chips: number;
}

export interface Champions {
  /** Several, if they share the match. */
  seats: number[];
  /** What each of them won. */
  sets: number;
  chips: number;
  /** Another player won as many sets. */
  levelOnSets: boolean;
}

/** Undefined while play goes on. The winner has their own chips and the pot or, with a stake, every chip. */
export function resultOf(table: Table, { chips, pot, winner }: State): SetResult | undefined {
  if (winner === undefined) return undefined;
  if (winner === NOBODY) return { winner, chips: 0 };
  return { winner, chips: table.stake === undefined ? chips[winner] + pot : totalChips(table) };
}

/** What each seat is up or down after these sets, in cents. */
export function netsAfter(table: Table, results: readonly SetResult[]): number[] {
  const decided = results.filter(({ winner }) => winner !== NOBODY);
  return table.seats.map((_, seat) => {
    const { won, lost } = resultsFor(table, seat);
    return sum(decided.map(({ winner }) => (winner === seat ? won : lost)));
  });
}

/** Most sets, then most chips won, else shared. */
export function championsOf(players: number, results: readonly SetResult[]): Champions {
  const totals = times(players, (seat) => {
    const won = results.filter(({ winner }) => winner === seat);
    return { seat, sets: won.length, chips: sum(won.map(({ chips }) => chips)) };
  });
  const [best] = totals.toSorted((a, b) => b.sets - a.sets || b.chips - a.chips);
  const level = totals.filter(({ sets }) => sets === best.sets);
  const seats = level.filter(({ chips }) => chips === best.chips).map(({ seat }) => seat);
  return { seats, sets: best.sets, chips: best.chips, levelOnSets: level.length > 1 };
}
