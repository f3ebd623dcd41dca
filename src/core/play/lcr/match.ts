// Who has won a match.
import { sum, times } from "../../base/lists.ts";

export interface SetResult {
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
